"""Sliding-window detection without grouping: a cascade, a bootstrap filter, a swarm of hypotheses, and context.

After Šegvić, Kalafatić and Kovaček (2012). Needs the `video` extra.
"""

from tubelets.swarm.running import detect_signs, track_objects

__all__ = ["detect_signs", "track_objects"]
