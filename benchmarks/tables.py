"""Students' tables beside a linear model and scikit-learn's MLP, and tables of a million rows.

python benchmarks/tables.py [HOMEWORK_FOLDER] [--tuning]

Every contestant gets the same five splits, and the same filled and one-hot inputs. The defaults were
tuned on the files that --tuning takes.
"""

import sys
import time
import warnings
from pathlib import Path

import numpy as np
from common import SCRATCH, digitpad_train, heading, line, run

import digitpad
from digitpad.training.prepare import data_of

TUNING = {"admission.csv": "last", "concrete.csv": "strength", "penguins.csv": "species"}
TUNING |= {"startups.csv": "Profit", "wisconsin.data": "last", "xor.csv": "Z"}
OTHERS = {"boston.csv": "medv", "mpg.csv": "mpg", "mushrooms.csv": "type"}
OTHERS |= {"power_plant.xlsx": "PE", "titanic.csv": "survived"}
MIXED = """
import sys, numpy as np
rng, rows = np.random.default_rng(0), int(sys.argv[2])
with open(sys.argv[1], "w") as file:
    file.write("id,name,age,income,city,member,label\\n")
    for i, (age, income, city, gap) in enumerate(rng.random((rows, 4)).tolist()):
        cells = f"{age * 80:.0f}" * (gap > 0.1), f"{income * 9e4:.2f}", f"city {city * 12:.0f}", gap > 0.5
        print(i * 7, f'"Doe, {i}"', *cells, "yes" if income + city > 1 else "no", sep=",", file=file)
"""


def peers(model, seed):
    """The score of each, and the seconds that the MLP took."""
    from sklearn import linear_model, neural_network, preprocessing

    data, has_classes = data_of(model), bool(model.classes)
    scaler = preprocessing.StandardScaler().fit(model.encoding(data.train.x))
    x, test = (scaler.transform(model.encoding(rows.x)) for rows in (data.train, data.test))
    y = data.train.y
    mean, spread = (0, 1) if has_classes else (y.mean(), y.std())
    linear = (
        linear_model.LogisticRegression(max_iter=1000) if has_classes else linear_model.LinearRegression()
    )
    mlp = neural_network.MLPClassifier if has_classes else neural_network.MLPRegressor
    scores = []
    for peer in (linear, mlp(max_iter=1000, random_state=seed)):
        began = time.perf_counter()
        peer.fit(x, y if has_classes else (y - mean) / spread)
        seconds, answers = time.perf_counter() - began, peer.predict(test) * spread + mean
        scores.append(
            np.mean(answers == data.test.y) if has_classes else np.abs(answers - data.test.y).mean()
        )
    return [*scores, seconds]


def homework(folder, labels):
    heading("File", "Baseline", "digitpad", "Linear", "scikit-learn's MLP", "digitpad, s", "That MLP, s")
    for name, label in labels.items():
        ignore = ["alive"] if name == "titanic.csv" else []  # it gives the label away
        data, found = digitpad.load_dataset(folder / name, label_column=label, ignore=ignore), []
        for seed in range(5):
            model = digitpad.train("mlp", data, seed=seed)
            score = model.run.accuracy if model.classes else model.run.mean_error
            found.append([model.run.baseline, score, model.run.seconds, *peers(model, seed)])
        baseline, ours, seconds, linear, mlp, theirs = np.mean(found, axis=0)
        scores = (
            f"{each:.1%}" if data.classes else f"±{each:,.4g}" for each in (baseline, ours, linear, mlp)
        )
        line(name, *scores, f"{seconds:.2f}", f"{theirs:.2f}")


def many_rows():
    heading("Rows of mixed columns", "File, MB", "`digitpad train mlp`, s", "Peak memory, MB", "Accuracy")
    for rows in (10_000, 100_000, 1_000_000):
        run("-c", MIXED, path := Path(SCRATCH, "mixed.csv"), rows)
        result = digitpad_train("mlp", "--data", path)
        figures = f"{result['process']:.1f}", f"{result['mb']:.0f}", f"{result['accuracy']:.1%}"
        line(f"{rows:,}", f"{path.stat().st_size / 1e6:.0f}", *figures)


if __name__ == "__main__":
    warnings.simplefilter("ignore")  # that the MLP has not converged
    if "--tuning" not in sys.argv:
        many_rows()  # first: a child's peak memory starts from that of its parent
    if sys.argv[1:]:
        homework(Path(sys.argv[1]), TUNING | ({} if "--tuning" in sys.argv else OTHERS))
