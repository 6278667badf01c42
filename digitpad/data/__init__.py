"""Data sets, and one reader for each file format."""
