"""What differs between Windows, macOS and Linux."""

import csv
import os
import socket
import subprocess
import sys
import threading

import numpy as np
import pytest
from handwriting import picture
from numerics import weights
from threadpoolctl import threadpool_info

import digitpad
from digitpad.base.files import check_writable, write_csv
from digitpad.base.threads import Team, one_blas_thread
from digitpad.cli import main, window

needs_x11 = pytest.mark.skipif(sys.platform != "linux", reason="needs libxcb, the X11 client library")


def start(*words, **options):
    command = [sys.executable, "-m", "digitpad", *words]
    return subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options
    )


def test_blas_is_held_to_one_thread_unless_it_is_apples():
    with one_blas_thread:
        counts = [each["num_threads"] for each in threadpool_info() if "numpy" in each["filepath"]]
    is_apples = np.show_config("dicts")["Build Dependencies"]["blas"]["name"] == "accelerate"
    assert (one_blas_thread.is_possible, counts) == ((False, []) if is_apples else (True, [1]))


def test_where_blas_cannot_be_held_one_thread_trains_the_same_model_and_says_so(few, monkeypatch, capsys):
    shared = digitpad.train("cnn", few, epochs=1, batch_size=256)
    monkeypatch.setattr(one_blas_thread, "is_possible", False)
    assert Team(2).each(lambda member: (member, threading.current_thread())) == [
        (member, threading.current_thread()) for member in (0, 1)
    ]
    np.testing.assert_array_equal(
        weights(digitpad.train("cnn", few, epochs=1, batch_size=256)), weights(shared)
    )
    assert main(["train", "regression"]) == 0
    assert "cannot be held to one thread" in capsys.readouterr().err


def test_wildcards_and_any_letters_through_a_pipe(tmp_path):
    (tmp_path / "[扫描]").mkdir()
    for text, name in (("4", "a.png"), ("7", "数.png"), ("1", "c.jpg")):
        picture(text).save(tmp_path / "[扫描]" / name)
    out, err = start("predict", "[扫描]/*.png", cwd=tmp_path).communicate()
    assert (out.decode().replace("\\", "/").splitlines(), err) == (
        ["[扫描]/a.png: 4", "[扫描]/数.png: 7"],
        b"",
    )


def test_a_pattern_that_matches_nothing_is_named(capsys):
    assert main(["predict", "nowhere/*.png"]) == 2
    assert "nowhere/*.png" in capsys.readouterr().err


def test_a_closed_pipe():
    process = start("predict", "mnist", "--model", "mlp")
    assert process.stdout.readline().strip() == b"mnist, row 1: 7"
    process.stdout.close()
    assert (process.stderr.read(), process.wait(60)) == (b"", 141)


def test_with_no_console(monkeypatch):
    for name in ("stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert (main(["train", "regression"]), main(["predict", "nothing.png"])) == (0, 2)
    assert len(digitpad.list_runs()) == 1


@pytest.mark.parametrize(("name", "start"), [("run", b"run,"), ("训练", b"\xef\xbb\xbf")])
def test_a_csv_is_marked_for_excel_where_that_matters(tmp_path, name, start):
    write_csv(tmp_path / "a.csv", [(name, 1)])
    assert (tmp_path / "a.csv").read_bytes().startswith(start)
    assert list(csv.reader((tmp_path / "a.csv").read_text(encoding="utf-8-sig").splitlines())) == [
        [name, "1"]
    ]


def test_a_folder_that_denies_writing_is_asked_just_once(tmp_path, monkeypatch):
    asked = []

    def deny(path, *_, **__):
        asked.append(path)
        raise PermissionError(13, "Access is denied")

    check_writable(tmp_path)
    assert list(tmp_path.iterdir()) == []
    with monkeypatch.context() as patch, pytest.raises(digitpad.DigitpadError, match="Permission denied"):
        patch.setattr("os.open", deny)
        patch.setattr("pathlib.Path.open", deny)
        check_writable(tmp_path)
    assert len(asked) == 1


@needs_x11
@pytest.mark.parametrize("is_alive", [False, True])
def test_only_a_wayland_display_that_answers_is_trusted(capsys, monkeypatch, tmp_path, is_alive):
    monkeypatch.setattr(os, "environ", {"WAYLAND_DISPLAY": "w", "XDG_RUNTIME_DIR": "."})
    monkeypatch.setattr("digitpad.gui.app.run", lambda file: 0)
    monkeypatch.chdir(tmp_path)
    with socket.socket(socket.AF_UNIX) as server:
        server.bind("w")
        if is_alive:
            server.listen()
        assert (main([]), os.environ.get("QT_QPA_PLATFORM")) == ((0, None) if is_alive else (2, "xcb"))
    assert ("no display" in capsys.readouterr().err) != is_alive


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libxcb-icccm.so.4", "libxcb-icccm4"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libEGL.so.1", "libegl1"),
        ("libdbus-1.so.3", "libdbus-1-3"),
    ],
)
def test_a_missing_library_names_its_package(library, package):
    assert window.missing_library(f"{library}: cannot open shared object file").endswith(
        f"apt install {package}"
    )
