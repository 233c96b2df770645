"""Whether probabilities and sure answers hold on a test set, and how quickly one dropped file is answered.

python -m tests.benchmarks.trust [--semantic] CORPUS...    each holds train/ and test/, and is only read
"""

import shutil
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from engine.cli.output import print_table
from engine.training.method import Method
from engine.workspace import Workspace

BINS = 15


def measure(corpus, method):
    with tempfile.TemporaryDirectory() as scratch:
        with Workspace.open(shutil.copytree(corpus / "train", Path(scratch, "train"))) as workspace:
            trained, model = workspace.training.train(method), workspace.training.model()
        predictions = [prediction for prediction in model.classify([corpus / "test"]) if prediction.suggestions]
    right = np.array([prediction.suggestions[0].label == Path(prediction.id).parent.name for prediction in predictions])
    chances = np.array([prediction.suggestions[0].probability for prediction in predictions])
    sure = np.array([prediction.sure for prediction in predictions])
    calibration_error = np.abs(np.bincount((chances * BINS).astype(int), right - chances)).sum() / len(right)
    times = []
    for prediction in predictions[:21]:
        start = time.perf_counter()
        model.classify([prediction.id])
        times.append(time.perf_counter() - start)
    figures = (right.mean(), calibration_error, trained.sureness.share, sure.mean(), right[sure].mean())
    return corpus.name, *map(float, figures), round(np.median(times) * 1000)


if __name__ == "__main__":
    method = Method(semantic="--semantic" in sys.argv)
    rows = [measure(Path(name).absolute(), method) for name in sys.argv[1:] if name != "--semantic"]
    print_table(("Corpus", "Accuracy", "ECE", "Sure (foretold)", "Sure", "Right when sure", "One file, ms"), rows)
