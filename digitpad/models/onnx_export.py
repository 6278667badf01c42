"""Exporting a model as an ONNX graph."""

import math
from typing import Any

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.files import FileName, atomic_write
from digitpad.models.model import Model
from digitpad.nn.dense import Dense, Threshold
from digitpad.nn.layer import Onnx

_OPSET = 17
_IR_VERSION = 8  # the oldest that has this opset, so that old runtimes load the file


def export_onnx(model: Model, path: FileName) -> None:
    """The graph takes float32 (N, 1, height, width) from 0 to 1, or (N, features)."""
    try:
        from onnx import TensorProto, helper, numpy_helper
    except ImportError:
        raise DigitpadError("exporting needs the onnx extra; run: pip install onnx") from None

    operations = _operations(model)
    names = ["input", *(f"step{i}" for i in range(1, len(operations))), "output"]
    nodes, constants = [], []
    for (operator, values, attributes), source, result in zip(operations, names, names[1:]):
        own = [numpy_helper.from_array(_constant(value), f"{result}_{i}") for i, value in enumerate(values)]
        nodes.append(
            helper.make_node(operator, [source, *(each.name for each in own)], [result], **attributes)
        )
        constants += own
    shape = (1, *model.shape) if model.is_picture else model.shape
    takes = helper.make_tensor_value_info("input", TensorProto.FLOAT, ["N", *shape])
    gives = helper.make_tensor_value_info("output", TensorProto.FLOAT, ["N", len(model.output_names)])
    graph = helper.make_graph(nodes, "digitpad", [takes], [gives], constants)
    exported = helper.make_model(
        graph, opset_imports=[helper.make_opsetid("", _OPSET)], ir_version=_IR_VERSION
    )
    helper.set_model_props(exported, {f"class_{i}": name for i, name in enumerate(model.classes)})
    with atomic_write(path) as file:
        file.write(exported.SerializeToString())


def _operations(model: Model) -> list[Onnx]:
    def per_value(scale: Any) -> list[Any]:
        return [np.broadcast_to(scale, math.prod(model.shape)).reshape(model.shape)]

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
    return array.astype(np.float32 if array.dtype.kind == "f" else np.int64)
