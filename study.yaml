# Which study dvc.yaml runs from this folder. benchmarks/ has its own copy of this file.
study: sample
root: .
# The sample is staged from a seed, so its data is the code that stages it.
data: lib/tubelets_study/datasets/sample.py
