import os

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = os.environ["LANG"] = "en_GB.UTF-8"

from dataclasses import replace

import pytest
from hypothesis import settings

import digitpad

settings.register_profile("quick", max_examples=30, deadline=None, derandomize=True, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a folder of its own, whose name has a space and Chinese characters in it."""
    folder = tmp_path / "我的 home"
    monkeypatch.setenv("DIGITPAD_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def mnist():
    return digitpad.load_dataset("mnist")


@pytest.fixture(scope="session")
def few(mnist):
    return replace(mnist, train=mnist.train[:1500], test=mnist.test[:300])


@pytest.fixture(scope="session")
def iris_model():
    return digitpad.train("iris", digitpad.load_dataset("iris"), epochs=60, shuffle=True)


@pytest.fixture(scope="session")
def regression_model():
    return digitpad.train("regression", digitpad.load_dataset("regression"))


@pytest.fixture
def window(qtbot):
    from digitpad.gui import MainWindow
    from digitpad.gui.preferences import remember

    remember("pace", "5")  # full speed
    window = MainWindow()
    qtbot.addWidget(window)
    window.resize(1024, 640)
    with qtbot.waitActive(window):
        window.show()
    return window
