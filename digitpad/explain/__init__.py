"""The arithmetic behind the Inside and Results tabs.

`values` is always one sample as a model takes it: pixels from 0 to 1, or a row of features.
"""

from digitpad.explain.anatomy import Stage, Unit, inspect_unit, stages, strongest_connections, switch_off
from digitpad.explain.backprop import BackpropStep, backprop_step
from digitpad.explain.distortions import DISTORTIONS, robustness
from digitpad.explain.dreams import dream
from digitpad.explain.edits import BIAS, Edits, Link, edited
from digitpad.explain.embedding import Embedding, embed
from digitpad.explain.evidence import heat_map
from digitpad.explain.learned import filters, gradient_sizes

__all__ = [
    "BIAS", "DISTORTIONS", "BackpropStep", "Edits", "Embedding", "Link", "Stage", "Unit", "backprop_step",
    "dream", "edited", "embed",
    "filters", "gradient_sizes", "heat_map", "inspect_unit", "robustness", "stages",
    "strongest_connections", "switch_off",
]  # fmt: skip
