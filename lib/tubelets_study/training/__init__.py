"""Training that only the study does."""
