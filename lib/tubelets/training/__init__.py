"""Fitting each model. The embedder and `stitch` need torch; the linker needs scikit-learn."""
