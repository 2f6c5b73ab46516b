"""What only the drawing stages import: the look of figures, tables and the report."""
