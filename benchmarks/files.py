"""Reading large files, and every command on a small and a large input: python benchmarks/files.py"""

import os
import sys
import time
from statistics import median

from common import SCRATCH, heading, line, run

COMMANDS = [
    "--version",
    "predict small.png",
    "predict photo.jpg",
    "predict huge.jpg",
    "predict page.png",
    "predict small.csv",
    "predict mnist.csv --model cnn",
    "train mlp --data iris",
    "train mlp --data mnist.csv",
    "evaluate --model book",
    "evaluate",
    "evaluate --model cnn --matrix matrix.png",
    "export best.onnx",
    "runs",
    "lesson learning-rate",
]
TIMED = """
import json, time, {0}
began = time.perf_counter()
{1}
print(json.dumps(dict(seconds=time.perf_counter() - began)))
"""


def make_files():
    import numpy as np
    from PIL import Image

    import digitpad

    mnist = digitpad.load_dataset("mnist")
    table = np.column_stack([mnist.train.y, mnist.train.x])
    np.savetxt("mnist.csv", table, "%d", ",")
    np.savetxt("small.csv", table[:10], "%d", ",")

    def page(down, across, size):
        digits = np.pad(
            mnist.test.x[: down * across].reshape(down, across, 28, 28), ((0, 0), (0, 0), (4, 4), (0, 0))
        )
        ink = np.asarray(
            Image.fromarray(np.pad(np.block([list(row) for row in digits]), 28)).resize(
                size, Image.Resampling.BICUBIC
            )
        )
        light = np.linspace(230, 170, size[0], dtype=np.float32) * (1 - ink / np.float32(320))
        grain = np.random.default_rng(0).integers(0, 12, (*light.shape, 3), np.uint8)
        return Image.fromarray(light.astype(np.uint8)[..., None] + grain)

    page(1, 1, (84, 92)).save("small.png")
    page(2, 5, (4000, 3000)).save("photo.jpg", quality=90)
    page(2, 5, (8660, 5774)).save("huge.jpg", quality=90)
    page(20, 30, (2700, 2300)).save("page.png")


def time_photo():
    from PIL import Image

    import digitpad

    def timed(work):
        began = time.perf_counter()
        work()
        return time.perf_counter() - began

    times = [
        (timed(lambda: Image.open("photo.jpg").load()), timed(lambda: digitpad.read_image("photo.jpg")))
        for _ in range(9)
    ]
    decode, read = map(median, zip(*times))
    heading("12-megapixel JPEG", "Pillow decodes it, ms", "`read_image`, ms", "Ratio")
    line(
        repr(digitpad.read_image("photo.jpg").text),
        f"{decode * 1000:.0f}",
        f"{read * 1000:.0f}",
        f"{read / decode:.1f}x",
    )


def main():
    script = os.path.abspath(__file__)  # noqa: PTH100
    os.chdir(SCRATCH)
    run(script, "make")  # elsewhere, as a child's peak memory starts from that of its parent
    heading("110 MB MNIST CSV", "Seconds", "Peak memory, MB")
    for module, code in (
        ("digitpad", "digitpad.load_dataset('mnist.csv')"),
        ("pandas", "pandas.read_csv('mnist.csv', header=None)"),
    ):
        results = [run("-c", TIMED.format(module, code)) for _ in range(3)]
        line(module, f"{median(each['seconds'] for each in results):.2f}", f"{results[0]['mb']:.0f}")
    heading("Command", "Whole process, s", "Peak memory, MB")
    for command in COMMANDS:
        result = run("-m", "digitpad", *command.split())
        line(f"`{command}`", f"{result['process']:.2f}", f"{result['mb']:.0f}")
    time_photo()


if __name__ == "__main__":
    make_files() if sys.argv[1:] == ["make"] else main()
