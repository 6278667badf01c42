"""Opening and saving files from the window: by menu, by dropping them, or by pasting."""

from functools import partial
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

from digitpad.base.files import write_csv
from digitpad.data import sets
from digitpad.data.drawings import merge_drawings
from digitpad.data.sets import DrawingSet
from digitpad.gui.jobs import Job
from digitpad.gui.language import in_words
from digitpad.gui.session import Session
from digitpad.gui.widgets.dialogs import ask_folder, ask_open, ask_open_many, ask_save, may_replace
from digitpad.handwriting.sketch import Sketch
from digitpad.ink.picture import SUFFIXES, Picture, is_picture_file
from digitpad.models.book_weights import export_weights, files_for
from digitpad.models.file import is_model_file, save_model
from digitpad.models.library import SHIPPED, load_model, save_run
from digitpad.models.model import Model
from digitpad.models.onnx_export import export_onnx


class FileActions(QObject):
    data_opened = Signal()
    merged = Signal(bool)  # whether they were digits, and not symbols

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._window = session, window
        self._opening = Job(self, self._opened, session.complained.emit)
        self._merging = Job(self, self._merge, session.complained.emit)

    def open(self, name: str) -> None:
        """A picture, a model or data, whichever it is."""
        path = Path(name)
        if is_picture_file(path):
            self._opening.start(partial(Picture, name))
        elif path.is_file() and sets.accepts(path):
            self.open_sets([name])
        elif not path.exists() or is_model_file(path):
            self._open_model(name)
        else:
            self._open_data(name)

    def open_sets(self, names: list[str]) -> None:
        def work() -> tuple[DrawingSet, int, int]:
            others, skipped = sets.open_sets(map(Path, names))
            return others, skipped, merge_drawings(others) if others.is_digits else 0

        self._merging.start_next(work)

    def accepts(self, content: QMimeData) -> bool:
        return content.hasImage() or any(url.isLocalFile() for url in content.urls())

    def take(self, content: QMimeData) -> None:
        """What was dropped on the window, or pasted."""
        if files := [url.toLocalFile() for url in content.urls() if url.isLocalFile()]:
            are_sets = all(name.lower().endswith(".json") for name in files)
            self.open_sets(files) if are_sets else self.open(files[0])
        elif content.hasImage() and not (image := QImage(content.imageData())).isNull():
            self._opening.start(partial(_as_picture, image))
        else:
            self._session.said.emit(self.tr("There is no picture on the clipboard."))

    def paste(self) -> None:
        self.take(QApplication.clipboard().mimeData() or QMimeData())

    def copy_text(self) -> None:
        if text := self._session.subject.reading.text:
            QApplication.clipboard().setText(text)
        self._session.said.emit(self.tr("Copied.") if text else self.tr("Nothing has been read."))

    def ask_to_save_numbers(self) -> None:
        if not (numbers := self._session.subject.reading.numbers):
            self._session.said.emit(self.tr("Nothing has been read."))
        elif path := ask_save(self._window, self.tr("Save the numbers as CSV"), "numbers", "csv"):
            self._session.save(partial(write_csv, path, numbers))

    def ask_for_picture(self) -> None:
        kinds = self.tr("Pictures ({0});;All files (*)").format(" ".join(f"*{suffix}" for suffix in SUFFIXES))
        if path := ask_open(self._window, self.tr("Open picture"), kinds):
            self._opening.start(partial(Picture, path))

    def ask_for_model(self) -> None:
        if path := ask_open(
            self._window,
            self.tr("Open model"),
            self.tr("Models ({0});;All files (*)").format("*.npz *.onnx *.npy *.csv *.txt"),
        ):
            self._open_model(path)

    def ask_for_sets(self) -> None:
        if paths := ask_open_many(self._window, self.tr("Merge drawings"), "JSON (*.json)"):
            self.open_sets(paths)

    def ask_for_data(self, is_folder: bool) -> None:
        if path := (ask_folder if is_folder else ask_open)(self._window, self.tr("Open data")):
            self._open_data(path)

    def ask_to_save_model(self) -> None:
        if path := ask_save(self._window, self.tr("Save model as"), "model", "npz"):
            self._session.save(partial(save_model, self._session.models.chosen, path))

    def ask_to_export(self) -> None:
        if path := ask_save(self._window, self.tr("Export as ONNX"), "model", "onnx"):
            self._session.save(partial(export_onnx, self._session.models.chosen, path))

    def ask_to_export_weights(self) -> None:
        if path := ask_save(self._window, self.tr("Export as wih and who"), "wih", "npy", "csv", "npz"):
            with self._session.explaining():
                partner = files_for(path)[-1]
                if partner == Path(path) or may_replace(
                    self._window, self.tr("Export as wih and who"), partner
                ):
                    self._session.save(partial(export_weights, self._session.models.chosen, path))

    def _merge(self, found: tuple[DrawingSet, int, int]) -> None:
        others, skipped, new = found
        if others.is_digits:
            self._session.drawings_changed.emit()
        else:
            new = self._session.symbols.merge(others)
        self.merged.emit(others.is_digits)
        words = self.tr("Added {0:,} drawings, and skipped {1:,} duplicates.")
        self._session.said.emit(words.format(new, skipped + len(others.examples) - new))

    def _open_model(self, name: str) -> None:
        self._opening.start(lambda: (name, load_model(name)))

    def _open_data(self, path: str) -> None:
        self._session.data.choose(str(Path(path).absolute()))
        self.data_opened.emit()

    def _opened(self, found: Picture | tuple[str, Model]) -> None:
        models = self._session.models
        if isinstance(found, Picture):
            if not models.model.is_picture:
                models.choose(SHIPPED[0])
            self._session.subject.commit(Sketch(picture=found))
        elif found[1].notes:
            self._adopt(found[1])
        else:
            name, model = found
            models.add(str(Path(name).absolute()) if Path(name).exists() else name, model)

    def _adopt(self, model: Model) -> None:
        """Somebody else's network becomes a run, so that it can be trained further like any other."""
        models = self._session.models
        with self._session.explaining():
            same = (
                run for run in models.runs if (run.name, run.run.accuracy) == (model.name, model.run.accuracy)
            )
            saved = next(same, None) if model.run.is_scored else None
            path = (saved or save_run(model, model.name)).path
            models.rescan()
            models.choose(str(path))
            self._session.said.emit(in_words(model.notes))


def _as_picture(image: QImage) -> Picture:
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return Picture(Image.frombytes("RGBA", (image.width(), image.height()), bytes(image.constBits())))
