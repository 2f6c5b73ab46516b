"""Many videos at once: on all cores or on a cluster, and resuming after an interruption."""
