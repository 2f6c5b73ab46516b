"""`stitch` on a video that is still happening. Each frame's boxes are linked once, as they arrive."""
