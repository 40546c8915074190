"""The names under which objects are pickled."""

from __future__ import annotations

import importlib
import sys
import types
from typing import Any

# Pickles of version 0.1.0 name the private module that a class was defined in.
_STORED_NAMES = {
    "_blocked": {"BlockedMatrix": "prepare"},
    "_implicit": {"ImplicitMatrix": "_linear.prepare_stored_operator"},
    "_kde": {"Density": "Density"},
    "_matrix": {"DenseMatrix": "prepare", "SparseMatrix": "prepare"},
    "_theory": {"Evolution": "Evolution"},
}


def publish(module: str) -> None:
    """Makes what a module exports pickle under that module's name, wherever it is defined."""
    exports = sys.modules[module]
    for name in exports.__all__:
        if isinstance(item := getattr(exports, name), type | types.FunctionType):
            item.__module__ = module


def register_stored_names() -> None:
    """Lets `pickle` find what version 0.1.0 wrote."""
    for old_module, names in _STORED_NAMES.items():
        stand_in = types.ModuleType(f"{__package__}.{old_module}")
        for old_name, path in names.items():
            item: Any = importlib.import_module(str(__package__))
            for step in path.split("."):
                item = getattr(item, step)
            setattr(stand_in, old_name, item)
        sys.modules[stand_in.__name__] = stand_in
