"""The Inside tab: how the chosen model reached its answer."""
