"""Loads the fastest build of the compiled core that this CPU can run.

The environment variable PYCSAMP_CPU (baseline, avx2 or avx512) picks a build instead.
"""

import importlib
import os
from pathlib import Path

from . import _cpu

_builds = Path(_cpu.__file__).with_name("_builds")
levels = tuple(
    name
    for name in ("baseline", "avx2", "avx512")[: _cpu.highest_level + 1]
    if (_builds / name).is_dir()
)
level = os.environ.get("PYCSAMP_CPU") or levels[-1]
if level not in levels:
    raise ImportError(f"PYCSAMP_CPU is {level!r}, but this machine can run only {levels}.")

_module = importlib.import_module(f"{__package__}._builds.{level}._pycsamp")
globals().update({name: item for name, item in vars(_module).items() if name[0] != "_"})
