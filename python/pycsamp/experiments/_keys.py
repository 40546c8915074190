"""The hashes that seed a trial and find it in the cache.

They are a file format: any change here redraws seeded sweeps and orphans stored trials. A key keeps
most edits of a method apart, but proves nothing; the cache checks by running a trial again.
"""

from __future__ import annotations

import dis
import functools
import hashlib
import inspect
import json
import pickle
import types
from collections.abc import Iterator
from typing import Any

import numpy as np

from .._extras import import_extra

# Our functions are hashed under the modules that held them in version 0.1.0.
_FIRST_MODULES = {
    **dict.fromkeys(["amp", "bamp", "gem_amp"], "pycsamp._amp"),
    **{name: f"pycsamp._{name}" for name in ["gamp", "vamp", "omp", "recover", "prepare", "kde"]},
    **dict.fromkeys(
        ["bamp_threshold", "donoho_tanner", "measurements_needed", "state_evolution"],
        "pycsamp._theory",
    ),
    "denoise": "pycsamp.denoisers",
}
_MUTATORS = {"append", "add", "extend", "update", "pop", "next"}


def _settings(function: types.FunctionType) -> list[Any]:
    """What a function refers to, less the notes that it keeps, which change as it runs."""
    code, cells = function.__code__, function.__closure__ or ()
    steps = list(dis.get_instructions(code))
    used = dict(zip(code.co_freevars, (cell.cell_contents for cell in cells), strict=True))
    used |= {
        step.argval: function.__globals__.get(step.argval)
        for step in steps
        if step.opname == "LOAD_GLOBAL"
    }
    written = {step.argval for step in steps if step.opname in ("STORE_GLOBAL", "STORE_DEREF")}
    keeps_notes = any(step.opname == "STORE_SUBSCR" for step in steps) or not _MUTATORS.isdisjoint(
        code.co_names
    )
    return [
        value
        for name, value in sorted(used.items())
        if name not in written
        and not (keeps_notes and isinstance(value, list | dict | set | Iterator))
    ]


def _identity(value: Any, seen: tuple[Any, ...] = ()) -> Any:
    """What stays the same from one run of a script to the next, but changes when it is edited."""
    if any(value is other for other in seen):
        return None
    if isinstance(value, np.generic | float):
        number = np.asarray(value).item()
        return int(number) if isinstance(number, float) and number.is_integer() else number
    if isinstance(value, set | frozenset):
        return sorted(map(repr, value))
    if isinstance(value, types.ModuleType | type):
        return value.__name__
    if isinstance(value, types.FunctionType):
        module, name = value.__module__, value.__qualname__
        if str(module).partition(".")[0] == "pycsamp":
            return [_FIRST_MODULES.get(name, module), name]
        if "site-packages" in inspect.getfile(value):
            return [module, name]
        parts: Any = value.__code__, value.__defaults__, value.__kwdefaults__, _settings(value)
    elif isinstance(value, types.CodeType):
        parts = value.co_code, value.co_consts, value.co_names
    elif isinstance(value, functools.partial):
        parts = value.func, value.args, value.keywords
    elif isinstance(value, dict):
        parts = sorted(value.items(), key=lambda item: repr(item[0]))
    elif isinstance(value, tuple | list):
        parts = value
    elif hasattr(value, "get_params"):  # An estimator of scikit-learn, whether fitted or not.
        parts = type(value), value.get_params()
    else:
        return value
    return [_identity(part, (*seen, value)) for part in parts]


def fingerprint(*values: Any) -> str:
    def by_content(value: Any) -> Any:
        try:
            return import_extra("joblib", "experiments").hash(value)
        except (pickle.PicklingError, TypeError):  # Such as a lock or an open file.
            return type(value).__name__

    return hashlib.sha256(json.dumps(_identity(values), default=by_content).encode()).hexdigest()[
        :32
    ]
