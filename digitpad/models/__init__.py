"""A model, its recipe, and the files that they are kept in."""
