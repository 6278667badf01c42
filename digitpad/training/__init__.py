"""Presets, the training loop, and scoring."""
