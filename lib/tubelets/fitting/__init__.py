"""Fit the default method to labelled boxes."""
