import json
import os
import shlex
import signal

import numpy as np
import pytest
from handwriting import picture
from numerics import weights
from PIL import Image

import digitpad
from digitpad.cli import main
from digitpad.training.stepper import Stepper


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs a command that must succeed, and returns its output; parsed, if it is JSON."""
    monkeypatch.chdir(tmp_path)

    def run(command):
        words = command.split() if isinstance(command, str) else command
        status, (out, err) = main(words), capsys.readouterr()
        assert (status, err) == (0, "")
        return [json.loads(line) for line in out.splitlines()] if "--json" in words else out

    return run


def test_train_evaluate_and_predict_on_a_table(run):
    (trained,) = run("train mlp --data iris --name flowers --json")
    assert trained["accuracy"] > 0.9
    assert trained["train_seconds"] > 0
    assert run(["evaluate", "--json", "--model", trained["model"]]) == [
        {"accuracy": trained["accuracy"], "rows": 30, "baseline": pytest.approx(1 / 3)}
    ]
    assert run("evaluate --model flowers --data iris --json")[0]["rows"] == 150
    (answer,) = run("predict --values 5.1,3.5,1.4,0.2 --model flowers --json")
    assert (answer["text"], len(answer["outputs"])) == ("setosa", 3)
    assert "virginica" in run("evaluate --model flowers --matrix m.png")
    with Image.open("m.png") as matrix:
        assert matrix.width > 500


def test_the_regression(run):
    assert run("train regression --out r.npz --json")[0]["accuracy"] is None
    assert run("predict --values 0.29,0.47,-3 --model r.npz --json")[0]["outputs"] == pytest.approx(
        [0.31177313899756454]
    )
    assert float(run("predict --values -1,0 --model r.npz")) < 0.4
    (score,) = run("evaluate --model r.npz --json")
    assert (score["accuracy"], score["rows"], score["mean_error"] > 0) == (None, 9, True)


def test_a_runs_command_repeats_it(run):
    run("train mlp --data iris --hidden 9,5 --no-shuffle --epochs 3 --seed 7 --label-column last --name a")
    first = digitpad.load_model("a")
    assert "--seed 7" in run("runs command a")
    run([*first.run.command[1:], "--name", "b"])
    np.testing.assert_array_equal(weights(digitpad.load_model("b")), weights(first))


def test_managing_runs(run, tmp_path):
    assert len(run("lesson symmetry --json --out both.csv")) == 2
    run(["runs", "rename", "equal start", "equal"])
    run("train regression --from equal --name more")
    run("runs curves equal more --out c.svg")
    run("runs save more copy.npz")
    run("runs delete more --yes")
    run("export m.onnx --model copy.npz")
    assert [each["name"] for each in run("runs --json")] == ["random start", "equal"]
    assert all((tmp_path / name).stat().st_size for name in ("both.csv", "c.svg", "m.onnx"))


def test_predict_on_pictures_folders_and_rows(run, mnist, tmp_path):
    (tmp_path / "scans").mkdir()
    picture("42").save("scans/a.png")
    picture("X").save("scans/b.jpg")
    np.savetxt("rows.csv", mnist.test.x[:2], "%d", ",")
    found = run("predict scans rows.csv --json")
    assert [each["text"] for each in found] == ["42", "?", "7", "2"]
    assert found[1]["guess"].isdigit()
    assert found[1]["file"].endswith("b.jpg")


def test_one_bad_file_does_not_stop_the_rest(capsys, tmp_path):
    picture("7").save(tmp_path / "b.png")
    (tmp_path / "a.png").write_text("<html>")
    assert main(["predict", str(tmp_path)]) == 2
    out, err = capsys.readouterr()
    assert out.endswith("b.png: 7\n")
    assert "a.png: not a picture" in err


def test_teach_and_drawings(run, mnist):
    digitpad.add_drawing(mnist.test.x[0].reshape(28, 28) / 255, 7)
    assert run("drawings --out mine.csv").startswith("1 drawings")
    assert run("teach --model mlp --json")[0]["name"] == "mlp taught"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("predict missing.png", "missing.png: No such file"),
        ("predict", "files or --values"),
        ("predict --values 1,2", "takes 784 values"),
        ("predict --values 1,nan", "--values"),
        ("evaluate --model nobody", "nobody: no such file"),
        ("evaluate --data iris", "4 values a row"),
        ("train vgg", "invalid choice"),
        ("train mlp --epochs -1", "epochs must be"),
        ("train mlp --hidden big", "hidden"),
        ("train mlp --out taken.npz", "taken.npz: already exists"),
        ("train mlp --out taken.npz/m.npz", "taken.npz"),
        ("train mlp --data iris --learning-rate 1e6", "learning rate"),
        ("export taken.npz --overwrite", "Use .onnx"),
        ("runs delete nobody", "no saved run"),
        ("trian", "trian: no such file, model or command"),
    ],
)
def test_a_mistake_is_one_line_and_exit_2(capsys, tmp_path, monkeypatch, command, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "taken.npz").write_text("mine")
    assert main(command.split()) == 2
    out, err = capsys.readouterr()
    assert ("Saved" in out, err.count("\n")) == (False, 1)
    assert cause in err
    assert (tmp_path / "taken.npz").read_text() == "mine"


def test_an_unwritable_home_is_found_before_training(capsys, home):
    home.write_text("a file where the folder should be")
    assert main(["train", "best"]) == 2
    assert home.name in capsys.readouterr().err


@pytest.mark.parametrize(("flag", "expected"), [("--version", digitpad.__version__), ("--help", "examples:")])
def test_version_and_help(capsys, flag, expected):
    with pytest.raises(SystemExit):
        main([flag])
    assert expected in capsys.readouterr().out


@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_a_signal_keeps_what_was_learned(run, capsys, monkeypatch, tmp_path, number, status):
    command, step = "train mlp --data iris --epochs 9 --out mine.npz --overwrite", Stepper.step
    run(command)
    whole = weights(digitpad.load_model("mine.npz"))

    def interrupted(stepper):
        step(stepper)
        if stepper.state.run.step == 30:
            signal.raise_signal(number)

    monkeypatch.setattr(Stepper, "step", interrupted)
    before = signal.signal(number, lambda *_: pytest.fail("the signal was not caught"))
    assert main(command.split()) == status
    signal.signal(number, before)
    assert "digitpad resume mlp-1" in capsys.readouterr().out
    np.testing.assert_array_equal(weights(digitpad.load_model("mine.npz")), whole)  # it was not replaced

    monkeypatch.setattr(Stepper, "step", step)
    assert run("resume mlp-1 --json")[0]["name"] == "mlp-1"
    assert [saved.run.stopped for saved in digitpad.list_runs()] == [False]
    np.testing.assert_array_equal(weights(digitpad.load_model("mlp-1")), whole)


def test_a_failed_save_keeps_the_model_elsewhere(capsys, tmp_path):
    (tmp_path / "folder.npz").mkdir()
    assert main(["train", "regression", "--out", str(tmp_path / "folder.npz"), "--overwrite"]) == 2
    (saved,) = digitpad.list_runs()
    assert f"saved at {saved.path} instead" in capsys.readouterr().err


@pytest.mark.parametrize(
    "command",
    [
        "train regression --out a.npz",
        "runs curves mlp --out a.csv",
        "runs save mlp a.npz",
        "drawings --out a.csv",
        "export --model mlp a.onnx",
        "evaluate --model mlp --matrix a.png",
        "lesson regression --out a.csv",
    ],
)
def test_no_command_replaces_a_file_unasked(run, capsys, tmp_path, command):
    digitpad.add_drawing(np.ones((28, 28)), 1)
    path = tmp_path / command.split()[-1]
    path.write_text("mine")
    assert (main(command.split()), path.read_text()) == (2, "mine")
    assert "--overwrite" in capsys.readouterr().err
    run(command + " --overwrite")
    assert path.read_bytes() != b"mine"


def test_the_command_of_a_run_made_from_a_file_works_from_anywhere(run, tmp_path, monkeypatch):
    run("train mlp --data iris --epochs 2 --name other --out first.npz")
    run("train mlp --from first.npz --seed 4 --name a")
    monkeypatch.chdir(tmp_path.parent)
    words = shlex.split(run("runs command a"), posix=os.name != "nt")
    run([*(word.strip('"') for word in words[1:]), "--name", "b"])
    np.testing.assert_array_equal(*(weights(digitpad.load_model(name)) for name in "ab"))
