"""How far a reviewer who accepts half of the wrong suggestions flatters the figures, and whether the promise holds.

python -m tests.benchmarks.lax_reviewer CORPUS...    each holds train/ and test/, and is only read

The corpus's own labels are taken as right, so every suggestion is wrong. The reviewer reads the likeliest tenth.
"""

import shutil
import sys
import tempfile
from pathlib import Path

import numpy as np

from engine.cli.output import print_table
from engine.workspace import Workspace


def figures(workspace, test):
    shown = workspace.training.train().evaluation.metrics.accuracy
    predictions = [found for found in workspace.training.model().classify([test]) if found.suggestions]
    right = np.array([found.suggestions[0].label == Path(found.id).parent.name for found in predictions])
    sure = np.array([found.sure for found in predictions])
    return shown, float(right.mean()), float(sure.mean()), float(right[sure].mean()) if sure.any() else "none"


def measure(corpus):
    with (
        tempfile.TemporaryDirectory() as scratch,
        Workspace.open(shutil.copytree(corpus / "train", Path(scratch, "train"))) as workspace,
    ):
        yield corpus.name, "before", *figures(workspace, corpus / "test")
        suspects = workspace.review.suspects()
        read = [suspects[place] for place in np.random.default_rng(0).permutation(len(suspects) // 10)]
        workspace.corpus.relabel({suspect.key: suspect.suggested for suspect in read[::2]})
        workspace.corpus.confirm([suspect.key for suspect in read[1::2]])
        yield corpus.name, "after", *figures(workspace, corpus / "test")


if __name__ == "__main__":
    rows = [row for name in sys.argv[1:] for row in measure(Path(name).absolute())]
    print_table(("Corpus", "Review", "Shown accuracy", "On the test set", "Sure", "Right when sure"), rows)
