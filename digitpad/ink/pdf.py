"""The pages of a PDF as pictures."""

import threading
from pathlib import Path

from PIL import Image

from digitpad.base.files import FileName

LONGER_SIDE = 2000  # pixels: about 170 to the inch on A4

_pdfium = threading.Lock()  # it must never be used by two threads at once


def drawn(path: FileName, page: int) -> tuple[Image.Image, int]:
    """That page, and how many there are."""
    import pypdfium2

    with _pdfium, Path(path).open("rb") as file, pypdfium2.PdfDocument(file) as document:
        sheet = document[page]
        return sheet.render(scale=LONGER_SIDE / max(sheet.get_size())).to_pil().copy(), len(document)
