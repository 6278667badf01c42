"""The peers' training runs. `python peers.py NAME SEED THREADS` prints one line of JSON.

PyTorch starts from ready float arrays, centred for dense networks, and gets channels-last images, a
fused optimiser and warm-up steps that are not timed.
"""

import json
import math
import sys
import time
from dataclasses import replace

import numpy as np

import digitpad
from digitpad.models.recipe import Recipe
from digitpad.nn import optimisers
from digitpad.nn.fast.pieces import UNITS
from digitpad.nn.plan import read_plan
from digitpad.training.components import basis_for
from digitpad.training.presets import settings_for

_MLP = Recipe(epochs=2, learning_rate=1.0, batch_size=256)
_CNN = Recipe(optimiser="adam", learning_rate=0.014, weight_decay=0.1, batch_norm=True)
# With PyTorch's usual optimisers: the fastest recipes found that reach 98.0% and 99.0% on a validation
# split, and leaner ones that fall just short there.
RECIPES = {
    "mlp-fastest": replace(_MLP, layers="dense 200"),
    "mlp-lean": replace(_MLP, layers="dense 160"),
    "cnn-fastest": replace(_CNN, layers="conv 16 6 stride 2, conv 32 4 stride 2, dense 128"),
    "cnn-lean": replace(_CNN, layers="conv 16 6 stride 2, conv 16 4 stride 2, dense 128"),
    "mlp-ours": settings_for("mlp", glyphs=0),
    "cnn-ours": settings_for("cnn", glyphs=0),
}


def pytorch(data, recipe, threads):
    """Returns the seconds that its epochs took, and its accuracy."""
    import torch
    from torch import nn

    torch.set_num_threads(threads)
    torch.manual_seed(recipe.seed)
    plan = read_plan(recipe.layers)
    x, test = (torch.tensor(data.values(rows.x)) for rows in (data.train, data.test))
    y = torch.tensor(data.train.y)
    if plan[0].kind.__name__ == "Convolution":
        x, test = (each.view(-1, 28, 28, 1).permute(0, 3, 1, 2) for each in (x, test))
    else:
        x, test = x - x.mean(0), test - x.mean(0)

    began = time.perf_counter()
    if recipe.components:
        basis = torch.tensor(basis_for(x[::20].numpy(), recipe.components))
        x, test = x @ basis, test @ basis
    projecting = time.perf_counter() - began

    def build():
        layers = []
        for kind, numbers, options in plan:
            if kind.__name__ == "Convolution":
                layers += [nn.LazyConv2d(*numbers, options.get("stride", 1), options.get("pad", 0))]
                layers += [nn.BatchNorm2d(numbers[0])] * recipe.batch_norm + [nn.ReLU(True)]
            elif kind.__name__ == "MaxPool":
                layers += [nn.MaxPool2d(*numbers)]
            else:
                layers += [nn.Flatten(), nn.LazyLinear(*numbers)]
                layers += [nn.BatchNorm1d(*numbers)] * recipe.batch_norm + [nn.ReLU(True)]
        network = nn.Sequential(*layers, nn.Flatten(), nn.LazyLinear(10))
        network(x[:8])
        for layer in network:
            if isinstance(layer, nn.Linear | nn.Conv2d):
                nn.init.kaiming_normal_(layer.weight, nonlinearity="linear")
                nn.init.zeros_(layer.bias)
        return network.to(memory_format=torch.channels_last)

    def fit(network, rows, epochs):
        weights = list(network.parameters())
        matrices = {w: torch.zeros_like(w) for w in weights[:-2] if w.ndim > 1 and recipe.optimiser == "muon"}
        rest, share = [w for w in weights if w not in matrices], optimisers.HELPERS_RATE if matrices else 1
        if recipe.optimiser == "momentum":
            stepper = torch.optim.SGD(rest, 1, 0.9, weight_decay=recipe.weight_decay, fused=True)
        else:
            stepper = torch.optim.AdamW(rest, 1, (0.9, 0.99), weight_decay=recipe.weight_decay, fused=True)
        step, steps, began = 0, epochs * math.ceil(rows / recipe.batch_size), time.perf_counter()
        for _ in range(epochs):
            for batch in torch.randperm(rows).split(recipe.batch_size):
                step += 1
                rate = recipe.learning_rate * optimisers.warm_up_and_decay((step - 0.5) / steps)
                stepper.param_groups[0]["lr"] = rate * share
                network.zero_grad()
                scores = network(x.index_select(0, batch))
                nn.functional.cross_entropy(scores, y[batch], label_smoothing=recipe.smoothing).backward()
                stepper.step()
                for w, velocity in matrices.items():
                    muon(w.data.mul_(1 - rate * recipe.weight_decay), w.grad, rate, velocity)
        return time.perf_counter() - began

    def muon(w, g, rate, velocity):
        velocity.mul_(optimisers.MUON_BETA).add_(g)
        for part, step in zip(w.split(UNITS), velocity.split(UNITS)):
            step = step.reshape(len(step), -1)
            G = step @ step.T
            size = float(G.trace()) + 1e-16
            G, product = G / size, torch.eye(len(G)) * size**-0.5
            for more in (True, True, False):
                factor = torch.addmm(G, G, G, beta=-4.775, alpha=2.0315)
                factor.diagonal().add_(3.4445)
                product, G = factor @ product, factor @ G @ factor if more else G
            part.sub_((product @ step).view(part.shape), alpha=rate)

    fit(build(), 5 * recipe.batch_size, 1)
    network = build()
    seconds = projecting + fit(network, len(x), recipe.epochs)
    with torch.no_grad():
        return seconds, float((network.eval()(test).argmax(1).numpy() == data.test.y).mean())


def literal_loop(data, seed):
    """The book's network, a row at a time."""
    from scipy.special import expit as s

    x, test = (rows.x / 255 * 0.99 + 0.01 for rows in (data.train, data.test))
    targets = np.eye(10)[data.train.y] * 0.98 + 0.01
    start = digitpad.BookNetwork(784, 200, 10, seed=seed)
    wih, who, began = start.wih, start.who, time.perf_counter()
    for _ in range(5):
        for row, t in zip(x, targets):
            h = s(wih @ row)
            o = s(who @ h)
            e = t - o
            eh = who.T @ e
            who += 0.1 * np.outer(e * o * (1 - o), h)
            wih += 0.1 * np.outer(eh * h * (1 - h), row)
    return time.perf_counter() - began, np.mean((s(test @ wih.T) @ who.T).argmax(1) == data.test.y)


def scikit_learn(data, seed):
    from sklearn.neural_network import MLPClassifier

    x, began = data.values(data.train.x), time.perf_counter()
    network = MLPClassifier((200,), learning_rate_init=0.002, max_iter=10, random_state=seed).fit(
        x, data.train.y
    )
    return time.perf_counter() - began, network.score(data.values(data.test.x), data.test.y)


if __name__ == "__main__":
    from threadpoolctl import threadpool_limits

    name, seed, threads = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
    mnist = digitpad.load_dataset("mnist")
    if name in RECIPES:
        seconds, accuracy = pytorch(mnist, replace(RECIPES[name], seed=seed), threads)
    else:
        with threadpool_limits(threads, "blas"):
            seconds, accuracy = {"literal": literal_loop, "scikit-learn": scikit_learn}[name](mnist, seed)
    print(json.dumps({"train_seconds": seconds, "accuracy": float(accuracy)}))
