"""Crops, scenes and clips for the study: real ones from folders, and staged ones from a seed."""
