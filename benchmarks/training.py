"""digitpad and its peers, each in turn in its own process: python benchmarks/training.py [book mlp cnn]"""

import sys
import time
from pathlib import Path
from statistics import median

import numpy as np
from common import digitpad_train, heading, line, run
from peers import RECIPES
from threadpoolctl import threadpool_limits

import digitpad
from digitpad.explain.anatomy import stages

SEEDS = (11, 12, 13)  # no recipe was chosen on these
PEERS = Path(__file__).with_name("peers.py")
TARGETS = {"book": 0.97, "mlp": 0.98, "cnn": 0.99}


def peak_flops():
    """Of large float32 matrix products, on two threads."""
    a, times = np.ones((3000, 3000), np.float32), []
    with threadpool_limits(2, "blas"):
        for _ in range(5):
            began = time.perf_counter()
            a @ a
            times.append(time.perf_counter() - began)
    return 2 * len(a) ** 3 / min(times)


def useful_flops(preset):
    """Each layer's product is made three times a row; the first layer's, twice."""
    model = digitpad.load_model(preset)
    products = [
        each.layer.weights.size * each.sums.size // each.units for each in stages(model, np.zeros(784))
    ]
    return 2 * (3 * sum(products) - products[0]) * 60_000 * model.run.settings["epochs"]


def contestants(preset):
    if preset == "book":  # its products are too small for a second thread
        return [("literal", 1)]
    found = [(preset, 1), *((name, 2) for name in RECIPES if name.startswith(preset))]
    return found + [("scikit-learn", 2)] * (preset == "mlp")


def main(presets):
    peak = peak_flops()
    heading("Run", "Threads", "Test accuracy", "Epochs, s", "Process, s", "digitpad's lead")
    for preset in presets:
        ours, theirs = [], {entry: [] for entry in contestants(preset)}
        for seed in SEEDS:
            ours.append(digitpad_train(preset, "--seed", seed))
            for (name, threads), results in theirs.items():
                if preset != "book" or seed == SEEDS[0]:  # a minute each
                    results.append(run(PEERS, name, seed, threads))
        seconds = median(result["train_seconds"] for result in ours)
        for (name, threads), results in {(f"**digitpad {preset}**", ""): ours, **theirs}.items():
            accuracy, epochs, process = (
                median(each[key] for each in results) for key in ("accuracy", "train_seconds", "process")
            )
            lead = f"{epochs / seconds:.1f}x" + " (misses the accuracy)" * (accuracy < TARGETS[preset])
            if results is ours:
                lead = f"{useful_flops(preset) / seconds / peak:.0%} of the peak {peak / 1e9:.0f} GFLOP/s"
            line(name, threads, f"{accuracy:.2%}", f"{epochs:.2f}", f"{process:.1f}", lead)


if __name__ == "__main__":
    main(sys.argv[1:] or TARGETS)
