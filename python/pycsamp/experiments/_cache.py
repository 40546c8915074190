"""Finished trials on disk: one line of JSON each, appended as they come.

A key cannot tell whether a method still does what it did. So each line also names an edition,
which is shared by the trials that one behaviour of the method gave, and an edition is used only
after one of its trials has come out the same again.
"""

from __future__ import annotations

import contextlib
import json
import math
import os
from pathlib import Path
from typing import Any, NamedTuple

FILE_NAME = "trials-v1.jsonl"

# Two errors, as norms relative to that of x, are the same within 0.001 dB, or if they differ by
# less than -200 dB: an exact recovery leaves only rounding, which depends on the machine.
_SAME_ERROR = {"rel_tol": 1e-4, "abs_tol": 1e-10}

Record = dict[str, Any]


class Stored(NamedTuple):
    edition: str
    record: Record


def relative_error(record: Record) -> float:
    return math.sqrt(record["squared_error"] / (record["energy"] or 1))


def reproduces(fresh: Record, stored: Record) -> bool:
    return (
        all(fresh[name] == stored[name] for name in ("failure", "iterations", "converged"))
        and math.isclose(fresh["energy"], stored["energy"])
        and math.isclose(relative_error(fresh), relative_error(stored), **_SAME_ERROR)
    )


def _parse(line: bytes) -> tuple[str, Stored]:
    """Raises ValueError for anything but a finished trial."""
    match json.loads(line):
        case [
            str(key),
            {
                "squared_error": float(error),
                "iterations": int() | None,
                "converged": bool() | None,
                "failure": None,
                "energy": float(energy),
                "seconds": float(seconds),
            } as record,
        ] if error >= 0 and energy >= 0 and seconds >= 0:
            return key, Stored(str(record.pop("edition", "")), record)  # 0.1.0 wrote no editions.
    raise ValueError("not a trial")


class Cache:
    """With no folder, it holds nothing. Of two lines with one key, the later counts."""

    def __init__(self, folder: str | os.PathLike[str] | None) -> None:
        self.path = None if folder is None else Path(folder) / FILE_NAME
        self.stored: dict[str, Stored] = {}
        if self.path is None:
            return
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.touch()
        for line in self.path.read_bytes().splitlines():
            with contextlib.suppress(ValueError, RecursionError):  # Damaged, or cut off by a kill.
                key, stored = _parse(line)
                self.stored[key] = stored

    def add(self, key: str, edition: str, record: Record) -> None:
        if self.path is not None:
            with self.path.open("a") as file:
                file.write("\n" + json.dumps([key, record | {"edition": edition}]))
