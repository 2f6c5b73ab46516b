# Every setting and seed of the study, by stage.
# Write `{sample: a, benchmarks: b}` where the two studies differ. Write 0.005, not 5e-3, which YAML reads as text.
