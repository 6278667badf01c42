"""The left side of the window: the canvas, the answer and the bars."""
