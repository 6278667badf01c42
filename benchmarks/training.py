"""digitpad and its peers, each in turn in its own process: python benchmarks/training.py [book mlp cnn]"""

import sys
from pathlib import Path
from statistics import median

from common import digitpad_train, heading, line, run

SEEDS = (31, 32, 33, 34, 35)  # no recipe was chosen on these
PEERS = Path(__file__).with_name("peers.py")
PYTORCH = {"fastest": "PyTorch, tuned", "lean": "PyTorch, tuned and leaner", "ours": "PyTorch, our recipe"}
CONTESTANTS = {
    preset: {title: (f"{preset}-{name}", 2) for name, title in PYTORCH.items()} for preset in ("mlp", "cnn")
}
CONTESTANTS["mlp"]["scikit-learn `MLPClassifier`"] = "scikit-learn", 2
CONTESTANTS["book"] = {"The literal loop": ("literal", 1)}  # its products are too small for a second thread


def main(presets):
    heading("Run", "Test accuracy", "Epochs, s", "Process, s", "Peak memory, MB", "digitpad's lead")
    for preset in presets:
        ours = f"**digitpad {preset}{' --glyphs 0' * (preset != 'book')}**"
        results = {name: [] for name in (ours, *CONTESTANTS[preset])}
        for seed in SEEDS[: 3 if preset == "book" else None]:
            results[ours].append(digitpad_train(preset, "--glyphs", 0, "--seed", seed))
            for title, (name, threads) in CONTESTANTS[preset].items():
                if name not in ("literal", "scikit-learn") or seed == SEEDS[1]:  # they are slow
                    results[title].append(run(PEERS, name, seed, threads))
            if preset != "book":
                results.setdefault(f"digitpad {preset}", []).append(digitpad_train(preset, "--seed", seed))
        seconds = median(result["train_seconds"] for result in results[ours])
        for title, runs in results.items():
            accuracy, epochs, process, mb = (
                median(each[key] for each in runs) for key in ("accuracy", "train_seconds", "process", "mb")
            )
            lead = "" if "digitpad" in title else f"{epochs / seconds:.1f}x"
            line(title, f"{accuracy:.2%}", f"{epochs:.2f}", f"{process:.1f}", f"{mb:.0f}", lead)


if __name__ == "__main__":
    main(sys.argv[1:] or CONTESTANTS)
