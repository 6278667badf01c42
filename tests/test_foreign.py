"""Other people's networks: the book's two matrices, and ONNX."""

import pickle

import numpy as np
import onnx
import pytest
from handwriting import draw
from numerics import run_onnx
from onnx import TensorProto, helper, numpy_helper
from scipy.special import softmax

import digitpad
from digitpad import DigitpadError, explain, load_model
from digitpad.cli import main
from digitpad.models.foreign import SCALINGS

WIH, WHO = (layer.weights.T for _, layer in load_model("book").network.weighted_layers())
SAVED = {
    "wih.npy": lambda: (np.save("wih.npy", WIH), np.save("who.npy", WHO)),
    "saved_who.npy": lambda: (np.save("saved_wih.npy", WIH.T), np.save("saved_who.npy", WHO.T)),
    "WIH_200.csv": lambda: (
        np.savetxt("WIH_200.csv", WIH, "%.7f", ","),
        np.savetxt("WHO_200.csv", WHO, "%.7f", ","),
    ),
    "who.txt": lambda: (np.savetxt("wih.txt", WIH.T, "%.7e"), np.savetxt("who.txt", WHO, "%.7e")),
    "both.npz": lambda: np.savez("both.npz", WHO, WIH.T),
}


@pytest.fixture(autouse=True)
def _here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", SAVED)
def test_the_books_weights_however_they_were_saved(name, mnist):
    SAVED[name]()
    model, book = load_model(name), load_model("book")
    np.testing.assert_allclose(
        model.predict(mnist.test.x[:9], 255), book.predict(mnist.test.x[:9], 255), atol=1e-4
    )
    assert model.run.accuracy == pytest.approx(book.run.accuracy, abs=3e-4)
    assert "from 0.01 to 1" in str(model.notes[0])


def test_they_train_further_and_go_back_out(few, capsys):
    SAVED["wih.npy"]()
    digitpad.save_model(digitpad.train("book", few, further=load_model("wih.npy"), epochs=1), "more.npz")
    assert main(["export", "wih.npy", "--model", "more.npz"]) == 2
    assert main(["export", "new_wih.csv", "--model", "more.npz"]) == 0
    change = np.loadtxt("new_who.csv", delimiter=",") - WHO
    assert 0 < np.abs(change).max() < 0.5
    assert main(["export", "a.npz", "--model", "cnn"]) == 2
    assert "not like the book's" in capsys.readouterr().err


@pytest.mark.parametrize("sizes", [(784, 10, 10), (4, 6, 3)])
def test_a_book_network_is_saved_as_a_model(sizes):
    network, x = digitpad.BookNetwork(*sizes, learning_rate=0.3, seed=0), np.linspace(0, 1, sizes[0])
    digitpad.save_model(network, "mine.npz")
    model = load_model("mine.npz")
    np.testing.assert_allclose(
        model.predict(x)[0], network.query(x * 0.99 + 0.01 if model.is_picture else x), atol=1e-5
    )
    assert model.run.recipe.learning_rate == 0.3


class Bomb:
    def __reduce__(self):
        return pytest.fail, ("it was unpickled",)


@pytest.mark.parametrize(
    ("name", "save", "cause"),
    [
        ("net.pkl", lambda file: pickle.dump(Bomb(), file), "numpy.save"),
        ("wih.npy", lambda file: np.save(file, np.array([Bomb()])), "numpy.save"),
        ("wih.npy", lambda file: np.save(file, WIH), "partner who.npy"),
        ("wih.npy", lambda file: file.write(b"\x93NUMPY"), "damaged"),
        ("a.npz", lambda file: np.savez(file, WIH, WHO[:, :7]), "share no hidden layer"),
        ("a.onnx", lambda file: file.write(b"<html>" * 9), "damaged"),
        ("a.onnx", lambda file: file.truncate(300_000_000), "limit"),
    ],
)
def test_what_cannot_be_opened_is_explained(tmp_path, name, save, cause):
    with (tmp_path / name).open("wb") as file:
        save(file)
    with pytest.raises(DigitpadError, match=cause):
        load_model(name)


def graph(shape, *steps):
    """A step is an operator, its constants (a tuple is the shape of random ones), and its attributes."""
    rng, nodes, constants = np.random.default_rng(0), [], []
    for number, (operator, values, attributes) in enumerate(steps):
        for place, value in enumerate(values):
            is_variance = operator == "BatchNormalization" and place == 3
            random = isinstance(value, tuple) and (rng.normal(0, 0.15, value) + is_variance).astype(
                np.float32
            )
            constants.append(
                numpy_helper.from_array(np.array(value) if random is False else random, f"{number}.{place}")
            )
        inputs = [f"x{number}", *(f"{number}.{place}" for place in range(len(values)))]
        nodes.append(helper.make_node(operator, inputs, [f"x{number + 1}"], **attributes))
    ends = [
        helper.make_tensor_value_info(f"x{n}", TensorProto.FLOAT, s)
        for n, s in ((0, ["N", *shape]), (len(steps), None))
    ]
    made = helper.make_graph(nodes, "theirs", ends[:1], ends[1:], constants)
    onnx.save(helper.make_model(made, opset_imports=[helper.make_opsetid("", 17)], ir_version=8), "a.onnx")


def op(operator, *values, **attributes):
    return operator, values, attributes


HALVE = {"kernel_shape": [2, 2], "strides": [2, 2]}
TUTORIALS = {
    "PyTorch": [
        (1, 28, 28),
        op("Conv", (4, 1, 5, 5), (4,)),
        op("MaxPool", **HALVE),
        op("Relu"),
        op("Conv", (6, 4, 3, 3), pads=[1] * 4),
        op("BatchNormalization", *[(6,)] * 4, epsilon=0.1),
        op("Dropout"),
        op("LeakyRelu", alpha=0.2),
        op("AveragePool", **HALVE),
        op("Flatten"),
        op("Gemm", (20, 216), (20,), transB=1),
        op("Tanh"),
        op("Gemm", (10, 20), (10,), transB=1),
        op("LogSoftmax"),
    ],
    "Keras": [
        (28, 28, 1),
        op("Reshape", [-1, 1, 28, 28]),
        op("Conv", (4, 1, 3, 3), (4,), strides=[2, 2], auto_pad="SAME_UPPER"),
        op("Elu"),
        op("Mul", (1, 4, 1, 1)),
        op("Add", (1, 4, 1, 1)),
        op("MaxPool", **HALVE),
        op("Transpose", perm=[0, 2, 3, 1]),
        op("Reshape", [-1, 196]),
        op("MatMul", (196, 10)),
        op("Add", (10,)),
    ],
    "flat": [(784,), op("Sub", (784,)), op("MatMul", (784, 9)), op("MatMul", (9, 10))],
    "all convolutions": [
        (28, 28),
        op("Unsqueeze", [1]),
        op("Pad", [0, 0, 1, 2, 0, 0, 1, 0]),
        op("Conv", (10, 1, 3, 3), dilations=[2, 2]),
        op("Sigmoid"),
        op("GlobalAveragePool"),
        op("Flatten"),
    ],
}


@pytest.mark.parametrize("name", TUTORIALS)
def test_a_tutorials_network_opens_as_our_layers(name, few):
    graph(*TUTORIALS[name])
    model, pixels = load_model("a.onnx"), few.test.x[:5] / 255
    scaling = SCALINGS[model.notes[0].values[0].template]
    x = (pixels * scaling.factor + scaling.offset).astype(np.float32).reshape(5, *TUTORIALS[name][0])
    scores = run_onnx("a.onnx", x0=x)
    np.testing.assert_allclose(model.predict(pixels), softmax(scores, axis=1), atol=1e-3)
    assert explain.stages(model, pixels[0])[-1].function == "softmax"
    further = digitpad.train(model.run.recipe.preset, few, further=model, epochs=1)
    digitpad.save_model(further, "more.npz")
    assert len(load_model("more.npz").network.layers) == len(model.network.layers)


@pytest.mark.parametrize("words", ["from 0 to 255", "from -1 to 1", "from 0 to 1, dark on white"])
def test_the_scaling_that_fits_is_found(words):
    cnn, scaling = load_model("cnn"), SCALINGS[words]
    digitpad.export_onnx(
        digitpad.Model(
            cnn.network,
            cnn.shape,
            cnn.classes,
            type(scaling)(1 / scaling.factor, -scaling.offset / scaling.factor),
        ),
        "a.onnx",
    )
    stored = onnx.load("a.onnx")
    stored.graph.name = "theirs"
    onnx.save(stored, "a.onnx")
    assert f"pixels {words}." in str(load_model("a.onnx").notes[0])


@pytest.mark.parametrize("name", ["book", "mlp", "cnn", "best"])
def test_export_then_open_gives_the_same_outputs(name, few):
    digitpad.export_onnx(load_model(name), "a.onnx")
    np.testing.assert_allclose(
        digitpad.predict(load_model("a.onnx"), few), digitpad.predict(load_model(name), few), atol=1e-4
    )


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (op("LSTM"), "operator LSTM"),
        (op("MaxPool", kernel_shape=[3, 3]), "MaxPool whose tiles overlap"),
        (op("Conv", (2, 3, 3, 3)), "damaged"),
    ],
)
def test_what_we_lack_is_refused_by_name(step, cause):
    graph((1, 28, 28), step)
    with pytest.raises(DigitpadError, match=cause):
        load_model("a.onnx")


@pytest.mark.parametrize("name", ["who.txt", "a.onnx"])
def test_the_window_opens_them_says_what_it_assumed_and_every_view_works(name, window, qtbot):
    SAVED["who.txt"]() if name == "who.txt" else graph(*TUTORIALS["PyTorch"])
    window.files.open(name)
    qtbot.waitUntil(lambda: "on MNIST's test digits" in window.banner.message.text(), timeout=20_000)
    assert window.session.models.key == str(digitpad.list_runs()[0].path)
    draw(window, "7")
    window.open_tab(1)
    pages = window.tabs.currentWidget().content
    for view in range(pages.bar.count()):
        pages.bar.setCurrentIndex(view)
        assert not pages.grab().isNull()
    assert window.session.subject.outputs.shape == (10,)
