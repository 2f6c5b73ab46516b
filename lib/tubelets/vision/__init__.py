"""Everything that touches pixels. Needs the `video` extra."""
