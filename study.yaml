# Which study dvc.yaml runs from this folder. benchmarks/ has its own copy of this file.
study: sample
root: .
# The sample is staged from a seed, so it has no data, and this file stands in.
data: study.yaml
