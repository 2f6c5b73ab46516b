# One pipeline for both studies: `dvc repro` here runs the sample, and in benchmarks/ the real one.
vars:
  - study.yaml
  - run: papermill --kernel python3 --log-level WARNING --no-progress-bar

stages:
