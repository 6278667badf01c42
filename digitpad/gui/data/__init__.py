"""The Data and Teach tabs: the samples that models learn from."""
