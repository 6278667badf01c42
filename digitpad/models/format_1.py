"""Bringing a format-1 model file up to date. It named its preset, and left the rest to that."""

import re
from typing import Any

_BOOK = {"rule": "book", "output": "sigmoid"}
_PRESETS: dict[str, dict[str, Any]] = {
    "book": _BOOK | {"scaling": "book"},
    "mlp": {},
    "cnn": {"scaling": "none"},
    "best": {"scaling": "none", "batch_norm": True},
    "iris": _BOOK | {"scaling": "course"},
    "regression": {"rule": "thresholds", "output": "sigmoid", "scaling": "course", "for_amounts": True},
}


def upgrade(about: dict[str, Any], arrays: Any) -> None:
    run, plan = about["run"], []
    for index, layer in enumerate(about["layers"]):
        if layer["kind"] == "Dense":
            plan.append(f"dense {len(arrays[f'{index}.bias'])}")
        elif layer["kind"] == "Convolution":
            size, _, _, filters = arrays[f"{index}.weights"].shape
            stride, pad = layer["stride"], layer["padding"]
            plan.append(
                f"conv {filters} {size}" + f" stride {stride}" * (stride > 1) + f" pad {pad}" * (pad > 0)
            )

    settings = run["settings"]
    settings.pop("hidden", None)
    settings |= _PRESETS[settings["preset"]] | {"layers": ", ".join(plan[:-1])}
    is_course = settings.get("scaling") == "course"
    settings["split"] = {"share": 0} if is_course else {"seed": settings["seed"], "by_place": True}
    if len(about["shape"]) == 2 and re.search(
        r"\.(csv|tsv|txt|npz)(\.gz)?$", run["source"].get("source", ""), re.I
    ):
        run["source"] = {"invert": False, "transpose": False} | run["source"]  # it learned them as they were
    run |= {"step": 0, "digest": 0}
