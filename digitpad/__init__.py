"""Draw a digit, watch a neural network read it, and retrain it in seconds."""

from digitpad.base.errors import DigitpadError
from digitpad.charts.export import export_curves
from digitpad.course.experiments import run_lesson
from digitpad.data.dataset import Dataset
from digitpad.data.drawings import (
    add_drawing,
    delete_drawing,
    export_drawings,
    list_drawings,
    relabel_drawing,
)
from digitpad.data.load import load_dataset
from digitpad.handwriting.reading import Glyph, Reading, read_image, read_strokes
from digitpad.handwriting.symbols import learn_symbols
from digitpad.handwriting.teaching import teach
from digitpad.models.book_weights import export_weights
from digitpad.models.file import save_model
from digitpad.models.library import delete_run, list_runs, load_model, rename_run, save_run
from digitpad.models.model import Model
from digitpad.models.onnx_export import export_onnx
from digitpad.nn.book_network import BookNetwork
from digitpad.training.evaluation import Evaluation, evaluate, predict
from digitpad.training.loop import resume, train

__version__ = "2.0.0"

__all__ = [
    "BookNetwork", "Dataset", "DigitpadError", "Evaluation", "Glyph", "Model", "Reading", "add_drawing",
    "delete_drawing", "delete_run", "evaluate", "export_curves", "export_drawings", "export_onnx",
    "export_weights", "learn_symbols",
    "list_drawings", "list_runs", "load_dataset", "load_model", "predict", "read_image", "read_strokes",
    "relabel_drawing", "rename_run", "resume", "run_lesson", "save_model", "save_run", "teach", "train",
]  # fmt: skip
