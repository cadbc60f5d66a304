name: animalcule
channels:
  - conda-forge
dependencies:
  - openjdk=25
  - maven=3.9
  - python=3.13
  - ijava=1.4.0
  - jupyterlab=4.6
  - anywidget=0.11
  - nbclient
