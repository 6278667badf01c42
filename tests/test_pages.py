"""Pages, and the files that they come in."""

import io
import json
import struct

import numpy as np
import pytest
from handwriting import picture
from pages import EASY, page
from PIL import Image, ImageDraw

from digitpad import DigitpadError, load_model, read_image
from digitpad.cli import main
from digitpad.handwriting.reading import read_picture
from digitpad.ink.picture import Picture

PLAIN = EASY | {"hand": "written", "height": 50, "pen": 0.07, "leading": 1.6}
HARDSHIPS = [
    {}, {"height": 22}, {"hand": "printed"}, {"paper": "blackboard"}, {"paper": "cream", "ink": "pencil"},
    {"printing": "ruled"}, {"printing": "squared"}, {"printing": "boxes"}, {"printing": "pattern"},
    {"round": "dark"}, {"round": "wood"}, {"round": "window"}, {"clutter": "pen"}, {"clutter": "hand"},
    {"light": "shadow"}, {"light": "dim corners"}, {"tilt": 14, "length": 4},
    {"lines": 3, "leading": 1.2}, {"lines": 2, "sizes": "mixed", "height": 80}, {"lines": 2, "turn": 90},
    {"lines": 2, "paper": "white", "ink": "black", "second ink": "pencil"},
]  # fmt: skip


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize("hardship", HARDSHIPS, ids=str)
def test_a_digit_that_is_read_as_strokes_is_read_on_any_page(hardship, seed):
    made = page([seed, HARDSHIPS.index(hardship)], **PLAIN | hardship)
    assert read_image(made.image).text.replace(" ", "") == made.text, made.about


@pytest.mark.parametrize(
    "seed", [35, 109, 465], ids=["a lit corner on a desk", "a frame beside a number", "print a little askew"]
)
def test_hardships_that_come_together(seed):
    made = page(seed)
    assert read_image(made.image).text.replace(" ", "") == made.text, made.about


def test_boxes_are_in_the_pictures_own_pixels_when_it_was_turned():
    upright = picture("2045\n387")
    reading = read_image(upright.rotate(90, expand=True))
    left, top, right, bottom = read_image(upright).glyphs[0].box
    assert (reading.text, reading.turned) == ("2045\n387", -90)
    assert reading.glyphs[0].box == pytest.approx(
        (top, upright.width - right, bottom, upright.width - left), abs=2
    )


def test_lines_that_touch_are_parted():
    image = picture("2045\n3872", zoom=0.8, width=4)
    ImageDraw.Draw(image).line([(100, 138), (98, 190)], "black", 4)  # the 2's foot runs down into the 3
    assert [len(line) for line in read_image(image).lines] == [4, 4]


def test_a_pen_is_set_aside_and_can_be_taken_back():
    image = Image.new("RGB", (1100, 900), "white")
    image.paste(picture("42"), (0, 200))
    ImageDraw.Draw(image).line([(800, 100), (830, 800)], "navy", 20)
    shown, model = Picture(image), load_model()
    reading = read_picture(shown, model)
    (pen,) = reading.aside
    assert reading.text == "42"
    assert pen.box == pytest.approx((790, 100, 840, 800), abs=3)
    assert len(read_picture(shown, model, kept={pen.mark}).glyphs) == 3


def test_small_writing_on_a_large_photo_is_looked_at_more_closely():
    image = Image.new("L", (4000, 3000), 255)
    image.paste(picture("2045", mode="L", zoom=0.3, width=3), (2000, 1500))
    assert read_image(image).text == "2045"


def test_a_box_reads_just_that_part():
    image = picture("42\n37")
    reading = read_image(image, box=(200, 260, 9000, 9000))
    assert reading.text == "7"
    assert reading.glyphs[0].box == pytest.approx(read_image(image).glyphs[-1].box, abs=1)
    for box in [(5000, 0, 6000, 10), (50, 50, 20, 90)]:
        with pytest.raises(DigitpadError, match="box"):
            read_image(image, box=box)


@pytest.mark.parametrize("name", ["a.tif", "a.pdf"])
def test_every_page_is_read(name, tmp_path):
    picture("42").save(tmp_path / name, save_all=True, append_images=[picture("7"), picture("305")])
    reading = read_image(tmp_path / name)
    assert reading.text == "42\n7\n305"
    assert [line[0].page for line in reading.lines] == [0, 1, 2]


def test_phone_formats(tmp_path, request):
    picture("42").save(tmp_path / "a.avif")
    assert read_image(tmp_path / "a.avif").text == "42"
    assert read_image(request.path.parent / "stored" / "42.heic").text == "42"


def test_a_mistyped_exif_tag_does_no_harm(tmp_path):
    tags = [(0x0112, 3, 1, struct.pack("<HH", 6, 0)), (0x011A, 2, 4, b"72\0\0")]  # a resolution, as text
    exif = b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(tags))
    exif += b"".join(struct.pack("<HHI4s", *tag) for tag in tags) + bytes(4)
    picture("42").rotate(90, expand=True).save(tmp_path / "a.jpg", exif=exif)
    assert read_image(tmp_path / "a.jpg").text == "42"


def test_a_folders_pictures_are_each_read_or_named(tmp_path, capsys):
    folder, whole = tmp_path / "scans", io.BytesIO()
    folder.mkdir()
    picture("45   12").save(whole, "PNG")
    files = {
        "no suffix": whole.getvalue(),
        "a.heic": b"x" * 99,
        "b.pdf": b"%PDF-",
        "c.cr2": b"",
        "notes.doc": b"",
    }
    for name, content in files.items():
        (folder / name).write_bytes(content)
    assert main(["predict", str(folder), "--json", "--out", str(tmp_path / "out.csv")]) == 2
    out, errors = capsys.readouterr()
    numbers = json.loads(out)["text"].split()
    assert all(name in errors for name in list(files)[1:])
    assert "CSV" not in errors
    assert len(numbers) == 2
    assert np.loadtxt(tmp_path / "out.csv", str, delimiter=",", encoding="utf-8").tolist()[1:] == numbers
