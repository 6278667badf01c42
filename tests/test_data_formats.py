import gzip
import io
import pickle
import struct

import numpy as np
import pytest
from handwriting import picture
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

import digitpad
from digitpad import DigitpadError, load_dataset


def idx(array):
    return struct.pack(f">4B{array.ndim}I", 0, 0, 8, array.ndim, *array.shape) + array.astype("u1").tobytes()


def npz(**arrays):
    file = io.BytesIO()
    np.savez(file, **arrays)
    return file.getvalue()


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


@pytest.fixture
def rows(mnist):
    return mnist.train[:30]


@pytest.mark.parametrize(
    ("pattern", "pack"),
    [
        ("{0}-{1}-idx{2}-ubyte", bytes),
        ("{0}-{1}-idx{2}-ubyte.gz", gzip.compress),
        ("{0}-{1}-idx{2}-ubyte.gz", bytes),
        ("{0}-{1}.idx{2}-ubyte", gzip.compress),
        ("{0}-{1}-idx{2}-ubyte/{0}-{1}.idx{2}-ubyte", bytes),
    ],
)
def test_idx_however_it_was_unpacked(rows, tmp_path, pattern, pack):
    for part, count in (("train", 30), ("t10k", 5)):
        images = write(
            tmp_path / pattern.format(part, "images", 3), pack(idx(rows.x[:count].reshape(-1, 28, 28)))
        )
        write(tmp_path / pattern.format(part, "labels", 1), pack(idx(rows.y[:count])))
    whole, alone = load_dataset(tmp_path), load_dataset(images)
    np.testing.assert_array_equal(whole.train.x, rows.x)
    assert whole.test.y.tolist() == rows.y[:5].tolist()
    assert [alone.label_text(alone.train, row) for row in range(5)] == list("50419")


def test_emnist_is_turned_upright_and_named(rows, tmp_path):
    write(tmp_path / "emnist-letters-train-images-idx3-ubyte", idx(rows.x.reshape(-1, 28, 28).swapaxes(1, 2)))
    write(tmp_path / "emnist-letters-train-labels-idx1-ubyte", idx(rows.y % 2 + 1))
    write(tmp_path / "emnist-letters-mapping.txt", b"1 65 97\n2 66 98\n")
    data = load_dataset(tmp_path)
    np.testing.assert_array_equal(data.train.x, rows.x)
    assert data.classes == ("A", "B")
    assert (load_dataset(tmp_path, transpose=False).train.x != rows.x).any()


@pytest.mark.parametrize("folder", ["emnist", "fashion", "mnist"])
def test_only_the_datas_own_files_say_what_it_is(rows, tmp_path, folder):
    place = tmp_path / folder
    place.mkdir()
    write(place / "train-images-idx3-ubyte", idx(rows.x.reshape(-1, 28, 28)))
    write(place / "train-labels-idx1-ubyte", idx(rows.y))
    np.testing.assert_array_equal(load_dataset(place).train.x, rows.x)
    assert load_dataset(place).classes[0] == "0"
    write(place / "train-labels-idx1-ubyte", idx(np.resize([9, 0, 0, 3, 0, 2, 7, 2, 5, 5], len(rows))))
    assert load_dataset(place).classes[-1] == "Ankle boot"


def test_keras_npz(rows, tmp_path):
    x = rows.x.reshape(-1, 28, 28)
    data = load_dataset(
        write(tmp_path / "a.npz", npz(x_train=x, y_train=rows.y, x_test=x[:5], y_test=rows.y[:5]))
    )
    other = load_dataset(write(tmp_path / "b.npz", npz(X=x[..., None] / 255, Y=np.eye(10)[rows.y])))
    assert (len(data.train), len(data.test), other.test) == (30, 5, None)
    np.testing.assert_allclose(other.values(other.train.x), data.values(data.train.x), atol=1e-6)
    assert other.train.y.tolist() == data.train.y.tolist() == rows.y.tolist()


def test_a_folder_of_pictures_for_each_class(tmp_path):
    for digit in "237":
        (tmp_path / "scans" / digit).mkdir(parents=True)
        picture(digit).save(tmp_path / "scans" / digit / "a.PNG")
        picture(digit, "black", "white", zoom=1).save(tmp_path / "scans" / digit / "b.jpg")
        write(tmp_path / "scans" / digit / "Thumbs.db", b"x")
    data = load_dataset(tmp_path / "scans")
    assert (data.classes, len(data.train)) == (("2", "3", "7"), 6)
    assert digitpad.evaluate(digitpad.load_model(), data).accuracy == 1


def test_pictures_of_things_are_learned_and_read_whole(tmp_path):
    for name, box in (("left", (0, 10, 20, 50)), ("right", (40, 10, 60, 50))):
        (tmp_path / name).mkdir()
        for shade in range(10):
            image = Image.new("L", (60, 60))
            image.paste(150 + 10 * shade, box)
            image.save(tmp_path / name / f"{shade}.png")
    model = digitpad.train("cnn", load_dataset(tmp_path), epochs=10)
    assert digitpad.read_image(image, model).text == "right"


def test_small_pictures_train_with_every_picture_preset(mnist, tmp_path):
    x = mnist.train.x[:400].reshape(-1, 28, 28)[:, 2:26, 2:26].reshape(-1, 8, 3, 8, 3).mean(axis=(2, 4)) / 16
    data = load_dataset(write(tmp_path / "a.npz", npz(x=x, y=mnist.train.y[:400])))
    assert (data.shape, data.scale) == ((8, 8), 16)
    for preset in ("book", "mlp", "cnn", "best"):
        model = digitpad.train(preset, data, epochs=5)
        assert model.run.accuracy > 0.3
        assert digitpad.read_strokes([[(0, 0), (0, 9)]], model).guess.isdigit()


PICTURES = idx(np.ones((3, 28, 28)))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("images-idx3-ubyte", PICTURES[:-1], "cut short"),
        ("images-idx3-ubyte", PICTURES[:6], "no rows"),
        ("images-idx3-ubyte", b"", "empty"),
        ("images-idx3-ubyte", PICTURES[:4] + struct.pack(">3I", 4_000_000_000, 28, 28), "limit"),
        ("images-idx3-ubyte.gz", gzip.compress(PICTURES)[:-12], "cut short"),
        ("images-idx3-ubyte.gz", b"<html><body>Not found</body></html>", "web page"),
        ("labels-idx1-ubyte", idx(np.ones(3)), "labels only"),
        ("a.npz", b"", "damaged"),
        ("a.npz", npz(x=np.ones((9, 4)))[:-30], "damaged"),
        ("a.npz", pickle.dumps([1, 2]), "plain arrays"),
        ("a.npz", npz(x=np.array([{}, {}])), "plain arrays"),
        ("a.npz", npz(weights=np.ones(3)), "expected x_train"),
        ("a.npz", npz(x=np.ones((9, 4)), y=np.ones(8)), "9 rows but 8 labels"),
        ("a.npz", npz(x=np.array([[1, 2], [3, np.nan]]), y=np.arange(2)), "row 2 has a NaN"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_files_are_explained(tmp_path, name, content, cause):
    with pytest.raises(DigitpadError, match=f"{name}: .*{cause}"):
        load_dataset(write(tmp_path / name, content))


def test_bad_folders_are_explained(tmp_path):
    with pytest.raises(DigitpadError, match="folder of pictures for each class"):
        load_dataset(tmp_path)
    with pytest.raises(DigitpadError, match="no such file"):
        load_dataset(tmp_path / "missing")
    write(tmp_path / "7" / "bad.png", b"<html>")
    with pytest.raises(DigitpadError, match=r"bad\.png: not a picture"):
        load_dataset(tmp_path)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)
@given(
    st.sampled_from([("a", PICTURES), ("a.npz", npz(x=np.ones((3, 4)), y=np.arange(3)))]),
    st.integers(0, 700),
    st.integers(0, 255),
)
def test_a_changed_byte_is_read_or_explained(tmp_path, file, place, byte):
    name, content = file
    place %= 20 if name == "a" else len(content)
    try:
        assert len(
            load_dataset(write(tmp_path / name, content[:place] + bytes([byte]) + content[place + 1 :])).train
        )
    except DigitpadError as error:
        assert name in str(error)
