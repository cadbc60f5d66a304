# What only the checks need.
name: animalcule-checks
channels:
  - conda-forge
dependencies:
  - openjdk=17
  - ruff=0.16
  - shellcheck=0.11
