"""Opening and saving files from the window: by menu, by dropping them, or by pasting."""

from functools import partial
from pathlib import Path
from typing import Any

from PIL import Image
from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

from digitpad.base.files import write_csv
from digitpad.course.lessons import load_lesson
from digitpad.data import sets
from digitpad.data.drawings import merge_drawings
from digitpad.data.sets import DrawingSet
from digitpad.explain.edits import as_new
from digitpad.gui.jobs import Job
from digitpad.gui.language import in_words
from digitpad.gui.session import Session
from digitpad.gui.widgets.dialogs import ask_folder, ask_open_many, ask_save, may_replace
from digitpad.handwriting.sketch import Sketch
from digitpad.ink.picture import Picture, is_picture_file
from digitpad.models.book_weights import export_weights, files_for, is_book_shaped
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
        """A picture, a model, data, drawings or a lesson, whichever it is."""
        path = Path(name)
        if is_picture_file(path):
            self._opening.start(partial(Picture, name))
        elif path.suffix.lower() == ".toml":
            with self._session.explaining():
                self._session.course.start(load_lesson(path))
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
            self._open_all(files)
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

    def ask_to_open(self) -> None:
        title = self.tr("Open a picture, data, a model, drawings or a lesson")
        if paths := ask_open_many(self._window, title):
            self._open_all(paths)

    def ask_for_folder(self) -> None:
        if path := ask_folder(self._window, self.tr("Open data")):
            self._open_data(path)

    def ask_to_save_model(self) -> None:
        """As ours, as ONNX, or as the book's two matrices: whichever type is chosen."""
        models, title = self._session.models, self.tr("Save model as")
        model = as_new(models.model) if models.edits else models.chosen
        kinds = {"npz": "digitpad", "onnx": "ONNX"}
        kinds |= {"npy": "wih + who", "csv": "wih + who"} if is_book_shaped(model) else {}
        if not (path := ask_save(self._window, title, "model", *kinds, names=kinds)):
            return
        save: Any = {".npz": save_model, ".onnx": export_onnx}.get(Path(path).suffix.lower(), export_weights)
        with self._session.explaining():
            unasked = []
            if save is export_weights:
                named = (
                    Path(path) if "wih" in Path(path).stem else Path(path).with_stem(f"{Path(path).stem}_wih")
                )
                unasked, path = [each for each in files_for(named) if each != Path(path)], str(named)
            if all(may_replace(self._window, title, each) for each in unasked):
                self._session.save(partial(save, model, path), has_edits=bool(models.edits))

    def _open_all(self, files: list[str]) -> None:
        if all(name.lower().endswith(".json") for name in files):
            self.open_sets(files)
            return
        self.open(files[0])
        if len(files) > 1 and not is_model_file(Path(files[0])):  # wih and who come as a pair
            self._session.said.emit(
                self.tr("Only the first file was opened: {0}").format(Path(files[0]).name)
            )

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
            models.add(name if name in SHIPPED else model.origin, model)
            models.pick(models.key)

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
            models.pick(str(path))
            self._session.said.emit(in_words(model.notes))


def _as_picture(image: QImage) -> Picture:
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return Picture(Image.frombytes("RGBA", (image.width(), image.height()), bytes(image.constBits())))
