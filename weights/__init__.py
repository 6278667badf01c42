"""The trained models that ship with digitpad."""
