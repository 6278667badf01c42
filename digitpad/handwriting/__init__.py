"""Reading handwriting with a model, and teaching it more."""
