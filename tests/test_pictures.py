import io
import struct
import zlib

import numpy as np
import pytest
from handwriting import picture
from PIL import Image, ImageDraw, ImageFilter
from scipy import ndimage

from digitpad import DigitpadError, read_image
from digitpad.ink.filters import filled_in


def photographed(image, noise=3):
    """With a shadow's edge across it, blur and grain."""
    values = np.asarray(image.filter(ImageFilter.GaussianBlur(0.8)), float)
    y, x = np.indices(values.shape[:2]) / max(image.size)
    light = 0.85 - 0.3 / (1 + np.exp(-(x + 0.4 * y - 0.55) * 50)) - 0.1 * y
    grain = np.random.default_rng(0).normal(0, noise, values.shape)
    return Image.fromarray((values * light[..., None] + grain).clip(0, 255).astype(np.uint8))


def ruled(image, colour, squared, tilt=0.0, step=45):
    paper = Image.new("RGB", image.size, "white")
    pen, (width, height) = ImageDraw.Draw(paper), image.size
    for place in range(-5 * step + 7, max(image.size) + 5 * step, step):
        pen.line([(0, place), (width, place + tilt * width)], colour, 2)
        if squared:
            pen.line([(place, 0), (place - tilt * height, height)], colour, 2)
    return Image.fromarray(np.minimum(paper, image))


def on_a_desk(image):
    desk = Image.new("RGB", (image.width + 260, image.height + 260), (70, 50, 35))
    page = image.convert("RGBA").rotate(4, expand=True)
    desk.paste(page, (110, 100), page)
    return desk


def cropped(image):
    return image.crop(Image.eval(image.convert("L"), lambda value: 255 - value).getbbox())


KINDS = {
    "plain": picture,
    "light on dark": lambda text: picture(text, "black", "white"),
    "chalk": lambda text: photographed(picture(text, (40, 70, 50), (235, 235, 225))),
    "yellow ink": lambda text: picture(text, ink="yellow"),
    "red on pink": lambda text: picture(text, "pink", "red"),
    "black in alpha": lambda text: picture(text, (0, 0, 0, 0), (0, 0, 0, 255), "RGBA"),
    "white in alpha": lambda text: picture(text, (255, 255, 255, 0), (255, 255, 255, 255), "RGBA"),
    "palette": lambda text: picture(text).quantize(4),
    "one bit": lambda text: picture(text).convert("1"),
    "16-bit": lambda text: Image.fromarray(np.asarray(picture(text, 240, 20, "L")).astype(np.uint16) * 256),
    "hairline": lambda text: picture(text, zoom=5, width=2),
    "marker": lambda text: picture(text, width=22),
    "cropped": lambda text: cropped(picture(text, width=12)),
    "shadow": lambda text: photographed(picture(text, ink="navy")),
    "faint pencil": lambda text: photographed(picture(text, ink=(195, 195, 195), width=4), noise=2),
    "ruled": lambda text: photographed(ruled(picture(text), (90, 110, 190), False, 0.04)),
    "pencil on squares": lambda text: ruled(picture(text, ink=(110, 110, 110)), (150, 160, 190), True, -0.03),
    "desk": lambda text: photographed(on_a_desk(picture(text))),
}


@pytest.mark.parametrize("text", ["7", "2045", "341\n87"])
@pytest.mark.parametrize("kind", KINDS)
def test_kinds_of_picture(kind, text, tmp_path):
    KINDS[kind](text).save(tmp_path / "数字 1.png")
    assert read_image(tmp_path / "数字 1.png").text == text


def test_28_by_28():
    assert (
        read_image(picture("3", width=16, margin=25).resize((28, 28), Image.Resampling.LANCZOS)).text == "3"
    )


def test_exif_rotation_and_boxes_in_a_large_photo(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    picture("42", zoom=8, width=24, margin=700).rotate(90, expand=True).save(tmp_path / "a.JPG", exif=exif)
    reading = read_image(tmp_path / "a.JPG")
    assert reading.text == "42"
    assert reading.glyphs[0].box == pytest.approx((820, 700, 1380, 1500), abs=20)


def test_digits_that_touch_are_parted():
    image = Image.new("L", (330, 270), 255)
    image.paste(picture("2", mode="L"), (0, 0))
    image.paste(0, (90, 0), Image.eval(picture("0", mode="L"), lambda value: 255 - value))
    assert read_image(image).text == "20"


@pytest.mark.parametrize("size", [(1, 1), (28, 28), (3, 900), (800, 600)])
@pytest.mark.parametrize(
    "spoil",
    [lambda image: image, photographed, lambda image: photographed(ruled(image, "skyblue", True, 0.02))],
)
def test_a_blank_page_has_no_digits(size, spoil):
    page = Image.new("RGB", size, "white")
    assert read_image(spoil(page) if min(size) > 100 else photographed(page)).text == ""


def png():
    file = io.BytesIO()
    picture("7").save(file, "PNG")
    return file.getvalue()


def png_that_claims(side):
    header = b"IHDR" + struct.pack(">II", side, side) + png()[24:29]
    return png()[:12] + header + struct.pack(">I", zlib.crc32(header)) + png()[33:]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a picture"),
        (b"<!DOCTYPE html><html>404</html>", "not a picture"),
        (png()[:300], "damaged"),
        (png_that_claims(13_000), "limit"),
        (png_that_claims(100_000), "limit"),
    ],
    ids=["empty", "html", "cut short", "large", "huge"],
)
def test_a_file_that_is_no_picture(content, cause, tmp_path):
    (tmp_path / "a.png").write_bytes(content)
    with pytest.raises(DigitpadError, match=f"a.png: .*{cause}"):
        read_image(tmp_path / "a.png")


@pytest.mark.parametrize("reach", [1, 2, 5, 30])
def test_filling_in_dark_marks_agrees_with_scipy(reach):
    values = np.random.default_rng(reach).integers(0, 256, (17, 23, 3), np.uint8)
    expected = ndimage.grey_closing(values, (2 * reach + 1, 2 * reach + 1, 1), mode="nearest")
    np.testing.assert_array_equal(filled_in(values, reach), expected)
