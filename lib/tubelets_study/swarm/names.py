"""The configurations' names in tables. A bare "filter" is the paper's."""

RAW, GROUPED = "no filter, no grouping", "no filter, grouping"
FILTERED, FILTERED_GROUPED = "filter, no grouping", "filter, grouping"
SVM, SVM_GROUPED = "SVM, no grouping", "SVM, grouping"
ALIGNED, ALIGNED_GROUPED = "aligning filter, no grouping", "aligning filter, grouping"
REFINED, REFINED_GROUPED = "refined, no grouping", "refined, grouping"
GROUPED_FILTERED = "grouping, then filter"

PAPERS_FOUR = [RAW, GROUPED, FILTERED, FILTERED_GROUPED]
OURS = f"{REFINED}, settling"
# The paper's four on the near drives, which begin when the sign is already larger than the cascade's window.
NEAR = {name: f"{name}, near" for name in PAPERS_FOUR}
