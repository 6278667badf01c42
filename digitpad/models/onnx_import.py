"""Opening an ONNX file as our own layers, so that every view works on it."""

import math
from dataclasses import replace
from pathlib import Path
from typing import Any

from digitpad.base.errors import DigitpadError, blaming
from digitpad.base.words import tr
from digitpad.data.assemble import picture_side
from digitpad.models.foreign import UNIT, adopted, with_scaling_found
from digitpad.models.model import Model
from digitpad.models.onnx_export import onnx_package
from digitpad.models.onnx_layers import OPERATORS, Chain
from digitpad.models.recipe import Recipe
from digitpad.nn.activations import Sigmoid
from digitpad.nn.convolution import Convolution
from digitpad.nn.dense import Dense
from digitpad.nn.layer import MAX_WEIGHTS, check_weights
from digitpad.nn.network import Network
from digitpad.nn.pooling import MaxPool

MAX_NODES = 2000
_ABOUT_SHAPES = {"Shape", "Gather", "Unsqueeze", "Squeeze", "Concat", "Slice", "Cast"}  # to feed a Reshape


def accepts(path: Path) -> bool:
    return path.suffix.lower() == ".onnx"


def read(path: Path) -> Model:
    onnx = onnx_package()
    from google.protobuf.message import DecodeError

    damage = (DecodeError, onnx.checker.ValidationError, ValueError, LookupError, TypeError, ArithmeticError)
    with blaming(path, tr("not an ONNX network, or a damaged one"), *damage):
        if path.stat().st_size > 9 * MAX_WEIGHTS:
            raise DigitpadError(tr("it is over the limit of {0:,} weights"), MAX_WEIGHTS)
        stored = onnx.load(path, format="protobuf", load_external_data=False)
        check_weights(sum(math.prod(each.dims) for each in stored.graph.initializer))
        onnx.load_external_data_for_model(stored, str(path.parent))
        chain, shape = _followed(stored.graph, onnx)
        network = Network(chain.finished())
        model = adopted(network, shape, chain.order.size, _recipe(network), path.stem)
    names = {each.key: each.value for each in stored.metadata_props}
    classes = tuple(names.get(f"class_{i}", name) for i, name in enumerate(model.classes))
    if classes != model.classes:
        model = replace(
            model, classes=classes, run=replace(model.run, recipe=replace(model.run.recipe, source={}))
        )
    model = replace(model, scaling=chain.scaling, origin=str(path.absolute()))
    return with_scaling_found(model, UNIT, is_certain=stored.graph.name == "digitpad")


def _followed(graph: Any, onnx: Any) -> tuple[Chain, tuple[int, ...]]:
    """The one path from the input to the output, and the input's shape."""
    constants = {each.name: onnx.numpy_helper.to_array(each) for each in graph.initializer}
    (given,) = (each for each in graph.input if each.name not in constants)
    sides = tuple(each.dim_value for each in given.type.tensor_type.shape.dim[1:])
    side = picture_side(math.prod(sides))
    if not 0 < math.prod(sides) <= 100_000 or (len(sides) > 1 and not side):
        raise DigitpadError(
            tr("it takes inputs shaped {0}; digitpad gives a square grey picture, or a row"), sides
        )
    if len(graph.node) > MAX_NODES:
        raise DigitpadError(tr("it is over the limit of {0:,} operations"), MAX_NODES)
    known = {*OPERATORS, *_ABOUT_SHAPES, "Constant"}
    if lacking := sorted({node.op_type for node in graph.node} - known):
        raise DigitpadError(tr("digitpad has no layer for the operator {0}"), ", ".join(lacking))

    shape = (side, side) if side else sides
    chain, wire, shapes = Chain(sides, shape), given.name, set[str]()
    for node in graph.node:
        operator, result = node.op_type, node.output[0]
        attributes = {each.name: onnx.helper.get_attribute_value(each) for each in node.attribute}
        others = [constants.get(name) for name in node.input if name != wire]
        if operator == "Constant":
            (value,) = attributes.values()
            constants[result] = onnx.numpy_helper.to_array(value) if "value" in attributes else value
        elif operator == "Shape" or (wire not in node.input and shapes & {*node.input}):
            shapes.add(result)
        elif wire not in node.input and operator in (
            "Identity",
            "Cast",
            "Reshape",
            "Transpose",
            *_ABOUT_SHAPES,
        ):
            if (value := _rearranged(operator, others, attributes)) is None:
                shapes.add(result)
            else:
                constants[result] = value
        elif list(node.input).count(wire) != 1 or {*node.input} - {wire, "", *constants, *shapes}:
            raise DigitpadError(
                tr("its {0} joins two branches; digitpad's networks are one chain of layers"), operator
            )
        elif operator not in OPERATORS or (node.input[0] != wire and operator not in ("Add", "Mul")):
            raise DigitpadError(tr("digitpad has no layer for this use of the operator {0}"), operator)
        else:
            OPERATORS[operator](chain, *others, **attributes)
            wire = result
    if wire != graph.output[0].name:
        raise DigitpadError(tr("it has more than one chain of layers"))
    return chain, shape


def _rearranged(operator: str, inputs: list[Any], attributes: dict[str, Any]) -> Any:
    """Weights may be stored in another shape than they are used in. None if it is not weights."""
    if inputs[0] is None or operator in _ABOUT_SHAPES - {"Cast"}:
        return None
    if operator == "Transpose":
        return inputs[0].transpose(attributes.get("perm"))
    return inputs[0].reshape(inputs[1]) if operator == "Reshape" else inputs[0]


def _recipe(network: Network) -> Recipe:
    """How it is trained further: gently, as it has learned already."""
    plan = []
    for layer in network.layers:
        if isinstance(layer, Convolution):
            options = f" stride {layer.stride}" * (layer.stride > 1) + f" pad {layer.padding}" * (
                layer.padding > 0
            )
            plan.append(f"conv {len(layer.bias)} {len(layer.weights)}{options}")
        elif isinstance(layer, MaxPool | Dense):
            plan.append(f"pool {layer.size}" if isinstance(layer, MaxPool) else f"dense {len(layer.bias)}")
    output = "sigmoid" if isinstance(network.layers[-1], Sigmoid) else "softmax"
    preset = "cnn" if plan[0].startswith("conv") else "mlp"
    layers = ", ".join(plan[:-1]) or "none"
    return Recipe(
        preset,
        output=output,
        scaling="none",
        layers=layers,
        optimiser="adam",
        learning_rate=0.002,
        smoothing=0,
    )
