"""The Results tab: how the chosen model does on test data."""
