"""Charts: as plain data, which the window paints too, and as files drawn by matplotlib."""
