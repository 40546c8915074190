"""Prints the benchmarks as Markdown. Usage: python benchmarks/run.py [suite ...]"""

import importlib
import sys

import memory
from harness import HEADER, measure, row

SUITES = ["dense", "matrices", "transforms", "channels", "papers", "pursuit", "density"]


def main(names: list[str]) -> None:
    print(HEADER)
    for name in names or SUITES:
        for contest in importlib.import_module(name).contests():
            ours = measure(contest.ours, contest.truth)
            for peer, call in contest.peers.items():
                print(row(contest, ours, peer, measure(call, contest.truth)), flush=True)
    if not names:
        print()
        memory.report()


if __name__ == "__main__":
    main(sys.argv[1:])
