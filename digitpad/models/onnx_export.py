"""Exporting a model as an ONNX graph."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.files import FileName, atomic_write
from digitpad.base.words import tr
from digitpad.data.encoding import EXTRAS, UNSEEN, Encoding
from digitpad.data.names import GAPS
from digitpad.models.model import Model
from digitpad.nn.dense import Dense, Threshold
from digitpad.nn.layer import Onnx

_OPSET = 17
_IR_VERSION = 8  # the oldest that has this opset, so that old runtimes load the file


class Wire(str):
    """The name of a value in the graph."""


def onnx_package() -> Any:
    try:
        import onnx
    except ImportError:
        raise DigitpadError(tr("ONNX files need the onnx extra; run: pip install onnx")) from None
    return onnx


def export_onnx(model: Model, path: FileName) -> None:
    """It takes float32 (N, 1, height, width) from 0 to 1, or (N, features): as strings, if any is text."""
    onnx = onnx_package()
    TensorProto, helper, numpy_helper = onnx.TensorProto, onnx.helper, onnx.numpy_helper
    nodes: list[Any] = []
    constants = []

    def add(operator: str, *inputs: Any, **attributes: Any) -> Wire:
        """Inputs that are not wires are constants."""
        result, wires = Wire(f"step{len(nodes)}"), []
        for place, each in enumerate(inputs):
            wires.append(each if isinstance(each, Wire) else f"{result}_{place}")
            if not isinstance(each, Wire):
                constants.append(numpy_helper.from_array(_constant(each), wires[-1]))
        domain = "ai.onnx.ml" if operator == "LabelEncoder" else None
        nodes.append(helper.make_node(operator, wires, [result], domain=domain, **attributes))
        return result

    x = _encoded(add, Wire("input"), model.encoding)
    for operator, values, attributes in _operations(model):
        x = add(operator, x, *values, **attributes)
    nodes[-1].output[0] = "output"

    shape = (1, *model.shape) if model.is_picture else model.shape
    kind = TensorProto.STRING if model.categories else TensorProto.FLOAT
    takes = helper.make_tensor_value_info("input", kind, ["N", *shape])
    gives = helper.make_tensor_value_info("output", TensorProto.FLOAT, ["N", len(model.output_names)])
    graph = helper.make_graph(nodes, "digitpad", [takes], [gives], constants)
    opsets = [
        helper.make_opsetid("", _OPSET),
        *[helper.make_opsetid("ai.onnx.ml", 3)] * bool(model.categories),
    ]
    exported = helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION)
    names = {"class": model.classes, "feature": model.features}
    helper.set_model_props(
        exported, {f"{key}_{i}": name for key in names for i, name in enumerate(names[key])}
    )
    with atomic_write(path) as file:
        file.write(exported.SerializeToString())


def _encoded(add: Callable[..., Wire], x: Wire, encoding: Encoding) -> Wire:
    """What `Encoding` does. Numbers and gaps are spelled as in a CSV; a word may be in any usual case."""

    def look_up(cells: Wire, values: dict[str, float], default: float) -> Wire:
        spelled = {
            spell(key): v for spell in (str.upper, str.lower, str.title, str) for key, v in values.items()
        }
        keys, floats = list(spelled), list(map(float, spelled.values()))
        return add(
            "LabelEncoder", cells, keys_strings=keys, values_floats=floats, default_float=float(default)
        )

    columns = []
    for place, words in enumerate(encoding.categories):
        cells, gaps = add("Gather", x, [place], axis=1), dict.fromkeys(GAPS, np.nan)
        if words:
            columns.append(look_up(cells, gaps | {word: code for code, word in enumerate(words)}, UNSEEN))
        else:
            is_gap = add("IsNaN", look_up(cells, gaps, 0))
            columns.append(add("Cast", add("Where", is_gap, ["NaN"], cells), to=1))  # 1 is float32
    x = add("Concat", *columns, axis=1) if columns else x
    x = add("Where", add("IsNaN", x), encoding.fills, x) if encoding.fills else x
    if encoding.extras:
        parts = (add("Gather", x, EXTRAS[name], axis=1) for name in encoding.extras)
        extras = [
            add("ReduceProd", part, axes=[1]) if len(EXTRAS[name]) > 1 else add("Sin", part)
            for name, part in zip(encoding.extras, parts)
        ]
        return add("Concat", x, *extras, axis=1)
    if not columns:
        return x
    sources, codes = encoding.sources
    x = add("Gather", x, sources, axis=1)
    return add("Where", np.isnan(codes), x, add("Cast", add("Equal", x, codes), to=1))


def _operations(model: Model) -> list[Onnx]:
    def per_value(scale: Any) -> list[Any]:
        return [np.broadcast_to(scale, math.prod(model.input_shape)).reshape(model.input_shape)]

    found: list[Onnx] = [
        ("Mul", per_value(model.scaling.factor), {}),
        ("Add", per_value(model.scaling.offset), {}),
    ]
    is_image = model.is_picture
    for layer in [Threshold()] * model.has_threshold_input + model.network.layers:
        if is_image and isinstance(layer, Dense | Threshold):
            # ONNX keeps channels first; our dense weights expect them last.
            found += [("Transpose", [], {"perm": [0, 2, 3, 1]}), ("Flatten", [], {})]
            is_image = False
        found.append(layer.as_onnx())
    if not model.classes:
        target = model.target_scaling
        found += [("Mul", [float(target.factor)], {}), ("Add", [float(target.offset)], {})]
    return found


def _constant(value: Any) -> Array:
    array = np.asarray(value)
    return array.astype({"f": np.float32, "b": bool, "U": object}.get(array.dtype.kind, np.int64))
