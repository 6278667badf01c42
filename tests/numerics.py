import importlib.util
from pathlib import Path

import numpy as np

from digitpad.data.dataset import Dataset, Rows


def weights(model):
    """Every learned number of a model, as one vector."""
    return np.concatenate([array.ravel() for array in model.network.learned()])


def numerical_gradient(loss, array):
    slopes = np.empty_like(array)
    for index in np.ndindex(array.shape):
        was = array[index]
        array[index] = was + 1e-6
        above = loss()
        array[index] = was - 1e-6
        slopes[index] = (above - loss()) / 2e-6
        array[index] = was
    return slopes


def tiny(rows, classes="abc", test=None):
    x = np.random.default_rng(1).random((rows, 16))
    y = np.arange(rows) % len(classes) if classes else x.sum(axis=1) * 100
    shape = (4, 4) if classes else (16,)
    return Dataset("tiny", Rows(x, y), test or Rows(x[:3], y[:3]), tuple(classes), shape)


def run_onnx(path, **inputs):
    """With onnxruntime or, on a Python that it has no wheel for, with the reference runtime."""
    if importlib.util.find_spec("onnxruntime"):
        from onnxruntime import InferenceSession as Runtime
    else:
        from onnx.reference import ReferenceEvaluator as Runtime
    return Runtime(Path(path).read_bytes()).run(None, inputs)[0]
