"""Pages made by code. A seed settles the writing, its size, and the ink, paper, light, tilt and clutter."""

import io
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont
from scipy import ndimage

import digitpad
from digitpad.data.glyph_strokes import written

PAPERS = {
    "white": (255, 255, 255), "cream": (236, 230, 212), "grey": (190, 190, 195), "yellow": (245, 230, 120),
    "blackboard": (38, 58, 48), "black": (0, 0, 0),
}  # fmt: skip
INKS = {"black": (15, 15, 15), "blue": (25, 40, 140), "red": (185, 30, 35), "pencil": (125, 125, 130)}
CHALKS = {"white": (245, 245, 240), "yellow": (240, 225, 110)}
EASY = {
    "printing": "none", "sizes": "even", "second ink": None, "round": "nothing", "clutter": "none", "tilt": 0,
    "turn": 0, "light": "even",
}  # fmt: skip


class Page(NamedTuple):
    image: Image.Image
    text: str
    about: dict  # what was chosen

    @property
    def hardships(self):
        return sum(self.about.get(name, easy) != easy for name, easy in EASY.items())


def legible_digit(label, rng):
    """Strokes one unit tall and at most 0.8 wide, which are read as that digit when they come as strokes."""
    while True:
        strokes = written(label, rng, False)
        points = np.concatenate(strokes)
        width, height = np.ptp(points, axis=0)
        strokes = [(stroke - points.min(axis=0)) / (max(width / 0.8, height), height) for stroke in strokes]
        glyphs = digitpad.read_strokes(strokes).glyphs
        if len(glyphs) == 1 and glyphs[0].outputs[int(label)] > 0.9:
            return strokes


def page(seed, **fixed):
    rng, about = np.random.default_rng(seed), {}

    def choose(name, *options):
        about[name] = fixed.get(name, options[rng.integers(len(options))])
        return about[name]

    paper = choose("paper", *PAPERS, "white", "cream")
    inks = CHALKS if max(PAPERS[paper]) < 100 else INKS
    lines = choose("lines", 1, 1, 2, 3, 4)
    length = choose("length", 1, 2, 4, 6) if lines == 1 else choose("length", 3, 4, 6)
    text = ["".join(map(str, rng.integers(10, size=length))) for _ in range(lines)]
    height = choose("height", 22, 32, 50, 80)
    hand = choose("hand", "written", "written", "written", "written", "printed")
    printing = choose("printing", "none", "none", "none", "ruled", "squared", "boxes", "pattern")
    sizes = choose("sizes", "even", "even", "even", "mixed") if printing != "boxes" else "even"
    leading = choose("leading", 1.2, 1.6, 2.2) if printing != "boxes" else 1.8
    first, second = choose("ink", *inks), choose("second ink", None, None, None, *inks)
    pen = max(height * choose("pen", 0.04, 0.07, 0.11), 1.6)

    # All is drawn at twice its size, and then shrunk, so that its edges are soft.
    size = np.array([max(9 * height + 200, 760), max(lines * leading * height * 1.3 + 220, 560)]).astype(int)
    sheet = Image.new("RGB", tuple(2 * size), PAPERS[paper])
    draw, printed = ImageDraw.Draw(sheet), tuple((np.add(PAPERS[paper], (110, 130, 190)) // 2).tolist())
    _print(draw, printing, 2 * size, 2 * max(height * 0.8, 26), printed, rng)
    x0, y = 2 * rng.uniform(60, 110, 2)
    for number, line in enumerate(text):
        tall = 2 * height * (0.5 if sizes == "mixed" and number % 2 and height > 40 else 1)
        x, colour = x0, inks[second if second and number % 2 else first]
        for label in line:
            if printing == "boxes":
                draw.rectangle(
                    [x - 0.3 * tall, y - 0.25 * tall, x + 1.1 * tall, y + 1.25 * tall], None, colour, 3
                )
            wide = _write(
                draw, label, hand, (x, y), tall, colour, round(2 * pen * (tall / height / 2) ** 0.5), rng
            )
            x += 1.4 * tall if printing == "boxes" else wide + 2 * pen + tall * rng.uniform(0.1, 0.3)
        y += tall * leading + 2 * pen
    image = _surrounded(sheet.reduce(2), choose("round", "nothing", "nothing", "dark", "wood", "window"), rng)
    _lay_on(image, choose("clutter", "none", "none", "none", "pen", "hand"), rng)
    tilt = choose("tilt", 0, 0, 3, -5, 14 if length > 2 and printing in ("none", "pattern") else 2)
    turn = choose("turn", *[0] * 7, 90) if lines * length > 5 else 0
    image = Image.fromarray(ndimage.rotate(image, tilt, reshape=False, order=1, mode="nearest"))
    image = image.rotate(turn, expand=True)
    return Page(
        _lit(image, choose("light", "even", "even", "dim corners", "shadow"), rng), "\n".join(text), about
    )


def _write(draw, label, hand, corner, tall, colour, pen, rng):
    """Returns its width."""
    if hand == "printed":
        font = ImageFont.load_default(tall * 1.4)
        draw.text((corner[0], corner[1] + tall), label, colour, font, "ls")
        return font.getlength(label) - 0.15 * tall - pen
    strokes = legible_digit(label, rng)
    wide = np.concatenate(strokes)[:, 0].max()
    for stroke in strokes:
        points = stroke * tall + corner
        draw.line([tuple(point) for point in points], colour, pen, "curve")
    return tall * wide


def _print(draw, printing, size, step, colour, rng):
    places = np.arange(rng.uniform(0, step), size.max(), step)
    if printing in ("ruled", "squared"):
        for place in places:
            draw.line([(0, place), (size[0], place)], colour, 2)
    if printing == "squared":
        for place in places:
            draw.line([(place, 0), (place, size[1])], colour, 2)
    if printing == "pattern":
        x = np.arange(0, size[0], 8)
        for place in np.arange(-20, size[1] + 20, 11):
            draw.line(list(zip(x, place + 14 * np.sin(x / 45 + place / 90))), colour, 1)


def _surrounded(sheet, kind, rng):
    if kind == "nothing":
        return sheet
    if kind == "window":
        image = Image.new("RGB", (sheet.width + 24, sheet.height + 80), (225, 228, 235))
        draw = ImageDraw.Draw(image)
        draw.text((14, 30), "File   Edit   View   Help", (70, 70, 70), font_size=13)
        draw.rectangle([10, 66, sheet.width + 13, sheet.height + 69], (90, 90, 100))
        image.paste(sheet, (12, 68))
        return image
    width, height = (np.array(sheet.size) * rng.uniform(1.2, 1.6)).astype(int)
    grain = ndimage.gaussian_filter(rng.normal(size=(height // 2, width // 30)), 1) * (kind == "wood")
    grain = np.asarray(Image.fromarray(grain).resize((width, height), Image.Resampling.BICUBIC))
    colour = (150, 100, 55) if kind == "wood" or np.asarray(sheet).mean() < 100 else (40, 36, 38)
    image = Image.fromarray(((1 + 0.4 * grain[..., None]) * colour).clip(0, 255).astype(np.uint8))
    image.paste(
        sheet, tuple(((np.array([width, height]) - sheet.size) * rng.uniform(0.3, 0.7, 2)).astype(int))
    )
    return image


def _lay_on(image, clutter, rng):
    draw, (width, height) = ImageDraw.Draw(image), image.size
    x = width * rng.uniform(0.84, 0.9)
    if clutter == "pen":
        draw.line([(x, height * 0.2), (x + rng.uniform(-20, 40), height * 0.85)], (20, 25, 60), 18)
    if clutter == "hand":
        for finger in range(3):
            left = x - 70 + 52 * finger
            draw.rounded_rectangle(
                [left, height - 130 + 20 * finger, left + 48, height + 50], 24, (200, 145, 115)
            )


def _lit(image, light, rng):
    if light == "even":
        return image
    y, x = np.indices(image.size[::-1], np.float32) / max(image.size)
    if light == "shadow":
        bright = 0.95 - 0.4 / (1 + np.exp(-(x + 0.4 * y - rng.uniform(0.3, 0.7)) * 70))
    else:
        bright = 0.9 - 1.1 * ((x - x.mean()) ** 2 + (y - y.mean()) ** 2)
    values = np.asarray(image.filter(ImageFilter.GaussianBlur(0.6))) * bright[..., None]
    file = io.BytesIO()
    grain = 3 * rng.standard_normal(values.shape, np.float32)
    Image.fromarray((values + grain).clip(0, 255).astype(np.uint8)).save(file, "JPEG", quality=80)
    return Image.open(file)
