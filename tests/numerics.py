import numpy as np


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
