import sys

import numpy as np
import onnx
import pytest
from numerics import run_onnx

import digitpad


def exported_outputs(model, x, path):
    digitpad.export_onnx(model, path)
    onnx.checker.check_model(path, full_check=True)
    return run_onnx(path, input=x.astype(np.float32))


@pytest.mark.parametrize("name", ["book", "mlp", "cnn", "best"])
def test_shipped_models_give_the_same_outputs(mnist, tmp_path, name):
    model, x = digitpad.load_model(name), mnist.test.x[:50].reshape(-1, 1, 28, 28) / 255
    np.testing.assert_allclose(exported_outputs(model, x, tmp_path / "m.onnx"), model.predict(x), atol=1e-4)


def test_models_of_tables_give_the_same_outputs(iris_model, regression_model, tmp_path):
    scaled = digitpad.train("mlp", digitpad.load_dataset("iris"), epochs=2, activation="tanh")
    amounts = digitpad.train("mlp", digitpad.load_dataset("regression"), epochs=2)
    for model in (iris_model, regression_model, scaled, amounts):
        x = np.random.default_rng(0).random((5, *model.shape))
        np.testing.assert_allclose(
            exported_outputs(model, x, tmp_path / "m.onnx"), model.predict(x), atol=1e-4
        )


def test_any_list_of_layers_gives_the_same_outputs(few, tmp_path):
    model = digitpad.train("cnn", few, layers="conv 4 5 stride 2 pad 1, pool 3", batch_norm=True, epochs=1)
    x = few.test.x[:20].reshape(-1, 1, 28, 28) / 255
    np.testing.assert_allclose(exported_outputs(model, x, tmp_path / "m.onnx"), model.predict(x), atol=1e-4)


def test_a_missing_extra_is_explained(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "onnx", None)
    with pytest.raises(digitpad.DigitpadError, match="pip install"):
        digitpad.export_onnx(digitpad.load_model(), tmp_path / "m.onnx")
