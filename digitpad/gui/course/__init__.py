"""The course, in a panel at the side of the window."""
