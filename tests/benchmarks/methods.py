"""Every selector, classifier, wrapper and voter, with its defaults, on one corpus.

python -m tests.benchmarks.methods CORPUS [--floor 70] [--only PATTERN]

CORPUS holds train/<class>/ and test/<class>/. Times are CPU seconds and leave out reading. "Longest pause" is the
most CPU time that passed between two chances to cancel. With --floor, it fails if an accuracy is below that per cent.
"""

import argparse
import re
import sys
import time
from importlib import import_module
from itertools import pairwise
from pathlib import Path

from engine.classifiers.table import CLASSIFIERS
from engine.features.selectors import SELECTORS
from engine.progress import Progress
from engine.training.method import DEFAULT_ROUNDS, Method
from engine.voters.table import VOTERS
from tests.benchmarks.datasets import figures, split_of


def methods():
    for name in SELECTORS:
        yield f"knn, {name}", Method(("knn",), "none", name)
    for name in CLASSIFIERS:
        yield name, Method((name,), "none")
    for name in [voter for voter in VOTERS if voter != "none"]:
        yield f"{name} voter", Method(voter=name)
    for wrapper in ("bagging", "boosting"):
        for name in CLASSIFIERS:
            yield f"{name}, {wrapper}", Method((name,), "none", **{wrapper: DEFAULT_ROUNDS})


def watched(method, learned, tested):
    moments = [time.process_time()]
    found = figures(method, learned, tested, Progress(cancelled=lambda: moments.append(time.process_time())))
    return found, max(later - earlier for earlier, later in pairwise([*moments, time.process_time()]))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--floor", type=float, default=0)
    parser.add_argument("--only", default="", metavar="PATTERN", help="the methods whose names match this")
    options = parser.parse_args()
    learned, tested = split_of(options.corpus)
    import_module("sklearn.svm")  # or the first method to need it would pay for it
    print(f"{'':<26}{'accuracy':>10}{'macro F1':>10}{'learn':>8}{'classify':>10}{'longest pause':>15}")
    below = []
    for name, method in methods():
        if re.search(options.only, name):
            found, pause = watched(method, learned, tested)
            times = f"{found.learning:>8.2f}{found.classifying:>10.2f}{pause:>15.2f}"
            print(f"{name:<26}{found.accuracy:>10.1f}{found.macro_f1:>10.1f}{times}", flush=True)
            below += [name] * (found.accuracy < options.floor)
    if below:
        sys.exit(f"Below the floor: {'; '.join(below)}")


if __name__ == "__main__":
    main()
