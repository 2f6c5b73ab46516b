# Which study dvc.yaml runs from this folder.
study: benchmarks
root: ..
data: data
