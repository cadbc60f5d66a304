# What only the checks need.
name: animalcule-checks
channels:
  - conda-forge
dependencies:
  - ffmpeg=9
  - nodejs=26
  - openjdk=17
  - ruff=0.16
  - shellcheck=0.11
