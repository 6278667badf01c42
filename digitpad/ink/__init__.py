"""Strokes and pictures, turned into the 28x28 pixels that a network reads."""
