import csv
import errno
import json
import os
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import digitpad
from digitpad import DigitpadError
from digitpad.base.files import write_csv
from digitpad.explain.timeline import untrained
from digitpad.models import library
from digitpad.models.library import scan
from digitpad.training.prepare import data_of

STORED = Path(__file__).with_name("stored")
AWKWARD_NAMES = ["<b>x</b>", "$x^$", "=1+1", "../x", "_x", "CON", "我的 模型"]


def test_a_model_comes_back_whole(iris_model, regression_model, tmp_path):
    for model in (iris_model, regression_model, digitpad.load_model()):
        digitpad.save_model(model, tmp_path / "模型 1")
        again, values = digitpad.load_model(tmp_path / "模型 1"), np.ones(model.shape)
        np.testing.assert_array_equal(again.predict(values), model.predict(values))
        assert (again.classes, again.features, again.example) == (
            model.classes,
            model.features,
            model.example,
        )
        assert again.run == model.run


@pytest.mark.parametrize("name", ["best", "cnn", "mlp", "book", "iris", "regression"])
def test_models_stored_in_format_1_still_open(name, tmp_path):
    """Never remake these files: they stand for the ones that users have."""
    model = digitpad.load_model(STORED / f"format-1-{name}.npz")
    expected = json.loads((STORED / "format-1-outputs.json").read_text())[name]
    assert model.predict(np.full(model.shape, 0.5))[0] == pytest.approx(expected, abs=1e-5)
    assert (model.run.is_scored, bool(model.run.curve), model.run.recipe.seed) == (True, True, 5)
    shapes = [[array.shape for array in each.network.learned()] for each in (model, untrained(model))]
    assert shapes[0] == shapes[1]
    digitpad.save_model(model, tmp_path / "again.npz")
    assert digitpad.load_model(tmp_path / "again.npz").run == model.run
    further = digitpad.train(name, digitpad.load_dataset(model.run.data), further=model, epochs=1, rows=64)
    assert further.predict(np.full(model.shape, 0.5))[0] != pytest.approx(expected, abs=1e-5)


def test_a_model_stored_in_format_1_keeps_its_test_rows():
    model = digitpad.load_model(STORED / "format-1-mlp.npz")
    further = digitpad.train("mlp", digitpad.load_dataset("iris"), further=model, seed=1, epochs=1)
    assert data_of(model).test.x.sum() == data_of(further).test.x.sum() == pytest.approx(415.3)
    assert digitpad.evaluate(model, data_of(model)).accuracy == model.run.accuracy


def test_a_drawing_stored_in_format_1_still_opens(home):
    (home / "drawings").mkdir(parents=True)
    shutil.copy(STORED / "format-1-drawing.json", home / "drawings")
    (drawing,) = digitpad.list_drawings()
    assert (drawing.label, digitpad.load_model().predict(drawing.pixels / 255).argmax()) == (7, 7)


def test_runs_are_never_overwritten(iris_model):
    names = [digitpad.save_run(iris_model, name).name for name in (None, None, "a", "a", "best")]
    assert names == ["iris-1", "iris-2", "a", "a-2", "best-2"]
    assert digitpad.load_model("best").is_picture
    with pytest.raises(DigitpadError, match="already"):
        digitpad.rename_run("a", "a-2")
    digitpad.rename_run("a", "b")
    digitpad.delete_run("a-2")
    assert {run.name for run in digitpad.list_runs()} == {"iris-1", "iris-2", "b", "best-2"}
    with pytest.raises(DigitpadError, match="no saved run"):
        digitpad.delete_run("best")


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_name_is_only_ever_text(iris_model, home, tmp_path, name):
    saved = digitpad.save_run(iris_model, name)
    assert saved.path.parent == home / "runs"
    assert digitpad.load_model(name).name == name
    runs = {name: saved.run, "other": saved.run}
    digitpad.export_curves(runs, tmp_path / "a.csv")
    with (tmp_path / "a.csv").open(encoding="utf-8-sig") as file:
        assert next(csv.DictReader(file))["run"] == ("'=1+1" if name == "=1+1" else name)


def test_two_runs_never_share_a_name(iris_model, home, monkeypatch):
    first = digitpad.save_run(iris_model, "a")
    shutil.copy(first.path, home / "runs" / f"{first.path.stem} copy.npz")
    save = library.save_model

    def while_another_app_saves(model, path):
        monkeypatch.undo()
        monkeypatch.setenv("DIGITPAD_HOME", str(home))
        digitpad.save_run(iris_model, "b")
        save(model, path)

    monkeypatch.setattr(library, "save_model", while_another_app_saves)
    assert digitpad.save_run(iris_model, "b").name == "b-2"
    names = {run.name for run in digitpad.list_runs()}
    assert names == {"a", f"a ({first.path.stem} copy)", "b", "b-2"}
    assert {digitpad.load_model(name).name for name in names} == names


def test_what_a_killed_save_left_is_swept_up(home):
    (home / "runs").mkdir(parents=True)
    old, new, other = (home / "runs" / f".{stem}.partial" for stem in ("a" * 32, "b" * 32, "notes"))
    for path in (old, new, other):
        path.touch()
    for path in (old, other):
        os.utime(path, (0, 0))
    scan()
    assert set((home / "runs").iterdir()) == {new, other}


def test_numbers_are_exported_as_numbers_and_formulas_as_text(tmp_path):
    write_csv(tmp_path / "a.csv", [["-1", "+2.5", "-1e-3", -4, "-1+1", "-A1", " @x", "=1"]])
    assert (tmp_path / "a.csv").read_text().strip() == "-1,+2.5,-1e-3,-4,'-1+1,'-A1,' @x,'=1"


def test_charts_are_saved_from_several_threads_at_once(tmp_path):
    code = """if True:
        import digitpad
        from concurrent.futures import ThreadPoolExecutor
        runs = {"a": digitpad.load_model("mlp").run}
        list(ThreadPoolExecutor(3).map(lambda n: digitpad.export_curves(runs, f"{n}.png"), range(3)))"""
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)
    assert len({(tmp_path / f"{n}.png").read_bytes() for n in range(3)}) == 1


def test_charts_show_names_as_text(iris_model, tmp_path):
    digitpad.export_curves(dict.fromkeys(AWKWARD_NAMES, iris_model.run), tmp_path / "a.svg")
    assert all(name in (tmp_path / "a.svg").read_text(encoding="utf-8") for name in ("$x^$", "_x"))


@pytest.mark.parametrize("mishap", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
def test_a_failed_save_loses_nothing(iris_model, monkeypatch, mishap):
    saved = digitpad.save_run(iris_model, "kept")

    def fail(descriptor):
        raise mishap

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises((DigitpadError, KeyboardInterrupt)):
        digitpad.rename_run("kept", "new")
    assert list(saved.path.parent.iterdir()) == [saved.path]
    assert digitpad.load_model("kept").classes == iris_model.classes


def test_a_damaged_file_affects_no_other_run(iris_model, home):
    saved = digitpad.save_run(iris_model)
    (home / "runs" / "cut.npz").write_bytes(saved.path.read_bytes()[:500])
    (home / "runs" / ".killed.partial").write_bytes(b"PK")
    runs, (problem,) = scan()
    assert [run.name for run in runs] == [saved.name]
    assert "cut.npz" in str(problem)


def edited(change):
    def spoil(path):
        with np.load(path) as archive:
            arrays = dict(archive)
        about = json.loads(arrays.pop("about").item())
        change(about, arrays)
        np.savez(path, about=np.bytes_(json.dumps(about)), **arrays)

    return spoil


class Bomb:
    def __reduce__(self):
        return pytest.fail, ("a model file was unpickled",)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b""), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-100]), "damaged"),
        (lambda path: path.write_bytes(pickle.dumps(Bomb())), "not a digitpad model"),
        (lambda path: np.savez(path, x=np.ones(3)), "not a digitpad model"),
        (edited(lambda about, arrays: arrays.update({"0.bias": np.array([Bomb()])})), "not a digitpad model"),
        (edited(lambda about, arrays: about.update(format=99)), "newer format"),
        (edited(lambda about, arrays: arrays.update({"2.weights": np.ones((7, 3))})), "shapes"),
        (edited(lambda about, arrays: arrays.update({"0.bias": np.ones(1)})), "shapes"),
        (edited(lambda about, arrays: about.update(classes=["a", "b"])), "shapes"),
        (edited(lambda about, arrays: arrays["0.weights"].fill(np.nan)), "not finite"),
        (edited(lambda about, arrays: about["layers"][1].update(kind="Wormhole")), "damaged"),
        (edited(lambda about, arrays: about["run"].update(seconds="soon")), "damaged"),
    ],
)
def test_bad_model_files_are_explained(iris_model, tmp_path, spoil, cause):
    digitpad.save_model(iris_model, tmp_path / "m.npz")
    spoil(tmp_path / "m.npz")
    with pytest.raises(DigitpadError, match=f"m.npz: .*{cause}"):
        digitpad.load_model(tmp_path / "m.npz")


def test_drawings(mnist, home, tmp_path):
    kept = [digitpad.add_drawing(mnist.test.x[row].reshape(28, 28) / 255, 3) for row in range(3)]
    digitpad.relabel_drawing(kept[0], 7)
    digitpad.delete_drawing(kept[1])
    (home / "drawings" / "damaged.json").write_text('{"format": 1, "lab')
    assert [drawing.label for drawing in digitpad.list_drawings()] == [7, 3]
    digitpad.export_drawings(tmp_path / "mine.csv")
    exported = np.loadtxt(tmp_path / "mine.csv", delimiter=",")
    np.testing.assert_array_equal(exported, np.column_stack([[7, 3], mnist.test.x[[0, 2]]]))
    assert digitpad.evaluate(digitpad.load_model(), digitpad.load_dataset("drawings")).accuracy == 0.5
