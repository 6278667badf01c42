"""Marks text outside the window's package that the window shows, and so must translate."""


def tr(text: str) -> str:
    """Qt Linguist collects the text of calls with this name. It needs no Qt, and changes nothing."""
    return text
