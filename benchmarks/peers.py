"""The peers' training runs. `python peers.py NAME SEED THREADS` prints one line of JSON.

They start from ready float arrays, and PyTorch gets channels-last images, a fused optimiser and
warm-up steps that are not timed.
"""

import json
import math
import sys
import time

import numpy as np

import digitpad
from digitpad.nn.optimisers import warm_up_and_decay

# name: (convolutions as (filters, size), batch norm, epochs, batch size, optimiser, learning rate)
RECIPES = {
    "mlp": ((), False, 2, 256, "momentum", 1.0),  # digitpad's own
    "mlp-plain": ((), False, 3, 128, "momentum", 0.3),  # the usual recipe, on pixels that are not centred
    "cnn": (((8, 6), (24, 4)), False, 2, 128, "adam", 0.016),  # digitpad's own
    "cnn-batch-256": (((8, 6), (32, 4)), False, 2, 256, "adam", 0.02),
    "cnn-one-epoch": (((16, 6), (32, 4)), True, 1, 128, "adam", 0.014),
    "cnn-plain": (((16, 6), (32, 4)), False, 2, 64, "momentum", 0.1),
}


def pytorch(data, recipe, seed, threads, hidden=None):
    import torch
    from torch import nn

    convolutions, batch_norm, epochs, batch_size, optimiser, rate = (
        RECIPES[recipe] if isinstance(recipe, str) else recipe
    )
    torch.set_num_threads(threads)
    torch.manual_seed(seed)
    x, test = (torch.tensor(data.values(rows.x)) for rows in (data.train, data.test))
    y = torch.tensor(data.train.y)
    if convolutions:
        x, test = (each.view(-1, 28, 28, 1).permute(0, 3, 1, 2) for each in (x, test))
    elif recipe != "mlp-plain":
        x, test = x - x.mean(0), test - x.mean(0)

    def build():
        layers, channels, side = [], 1, 28
        for filters, size in convolutions:
            layers += [
                nn.Conv2d(channels, filters, size, 2),
                *[nn.BatchNorm2d(filters)] * batch_norm,
                nn.ReLU(True),
            ]
            channels, side = filters, (side - size) // 2 + 1
        layers, width = [*layers, nn.Flatten()], channels * side * side
        for units in hidden or [128 if convolutions else 200]:
            layers += [nn.Linear(width, units), *[nn.BatchNorm1d(units)] * batch_norm, nn.ReLU(True)]
            width = units
        network = nn.Sequential(*layers, nn.Linear(width, 10))
        for layer in network:
            if isinstance(layer, nn.Linear | nn.Conv2d):
                nn.init.kaiming_normal_(layer.weight, nonlinearity="linear")
                nn.init.zeros_(layer.bias)
        return network.to(memory_format=torch.channels_last)

    def fit(network, rows, epochs):
        if optimiser == "adam":
            stepper = torch.optim.AdamW(network.parameters(), rate, (0.9, 0.99), weight_decay=0.1, fused=True)
        else:
            stepper = torch.optim.SGD(network.parameters(), rate, 0.9, fused=True)
        step, steps, began = 0, epochs * math.ceil(rows / batch_size), time.perf_counter()
        for _ in range(epochs):
            for batch in torch.randperm(rows).split(batch_size):
                step += 1
                stepper.param_groups[0]["lr"] = rate * warm_up_and_decay((step - 0.5) / steps)
                stepper.zero_grad()
                nn.functional.cross_entropy(
                    network(x.index_select(0, batch)), y[batch], label_smoothing=0.1
                ).backward()
                stepper.step()
        return time.perf_counter() - began

    fit(build(), 5 * batch_size, 1)
    network = build()
    seconds = fit(network, len(x), epochs)
    with torch.no_grad():
        return seconds, network.eval()(test).argmax(1).numpy()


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
    return time.perf_counter() - began, (s(test @ wih.T) @ who.T).argmax(1)


def scikit_learn(data, seed):
    from sklearn.neural_network import MLPClassifier

    x, began = data.values(data.train.x), time.perf_counter()
    network = MLPClassifier((200,), learning_rate_init=0.002, max_iter=10, random_state=seed).fit(
        x, data.train.y
    )
    return time.perf_counter() - began, network.predict(data.values(data.test.x))


if __name__ == "__main__":
    from threadpoolctl import threadpool_limits

    name, seed, threads = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
    mnist = digitpad.load_dataset("mnist")
    if name in RECIPES:
        seconds, answers = pytorch(mnist, name, seed, threads)
    else:
        with threadpool_limits(threads, "blas"):
            seconds, answers = {"literal": literal_loop, "scikit-learn": scikit_learn}[name](mnist, seed)
    print(json.dumps({"train_seconds": seconds, "accuracy": float((answers == mnist.test.y).mean())}))
