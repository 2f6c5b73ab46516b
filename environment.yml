# conda env create -f environment.yml && conda activate tubelets && dvc repro
# The dependencies are listed once, in pyproject.toml, and their versions in constraints.txt.
name: tubelets
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11.4,<3.12
  - pip
  - git
  # Stands in for both of OpenCV's wheels, so that pip installs neither and no libGL is needed.
  - py-opencv=4.13.*=headless*
  - pip:
      - --constraint constraints.txt
      - --editable .[study]
