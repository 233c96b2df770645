"""A simulated reviewer on planted errors: the time of a decision, the gain of re-ranking, and the estimate's worth.

python -m tests.benchmarks.review CORPUS...    each holds train/ and test/, and is only read
"""

import shutil
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from engine.cli.output import print_table
from engine.evaluation.validation import Kind, Validation
from engine.workspace import Workspace

ERROR_RATE = 0.1
REFITS = 8  # in a whole review; the window refits whenever it is idle
TIMED = 30  # decisions made singly; later ones go in batches, to save the benchmark's time


def plant_errors(folder, random):
    """Moves a tenth of the files to the class that theirs is most confused with. Returns their right classes."""
    with Workspace.open(folder) as workspace:
        confusion, classes = workspace.training.evaluate().confusion, list(workspace.corpus.classes())
    shutil.rmtree(folder / ".classmark")
    nearest = {
        own: max((other for other in classes if other != own), key=lambda other: confusion.get((own, other), 0))
        for own in classes
    }
    paths, truth = sorted(folder.glob("*/*")), {}
    for place in random.permutation(len(paths))[: int(ERROR_RATE * len(paths))]:
        path, own = paths[place], paths[place].parent.name
        path.rename(folder / nearest[own] / path.name)
        truth[f"{nearest[own]}/{path.name}"] = own
    return truth


def review(corpus, scratch):
    folder = shutil.copytree(corpus / "train", scratch / "train")
    planted = plant_errors(folder, np.random.default_rng(0))
    with Workspace.open(folder) as workspace:
        truth = {
            document.key: planted[document.id] for document in workspace.corpus.documents() if document.id in planted
        }
        total, first_ranking = len(truth), [suspect.key in truth for suspect in workspace.review.suspects()]
        rows, read, times = [], 0, []

        def decide(suspects):
            workspace.corpus.relabel({suspect.key: truth.pop(suspect.key, suspect.label) for suspect in suspects})

        for stage in range(REFITS + 1):
            queue = workspace.review.queue(limit=total)
            if stage % 2 == 0:
                test = workspace.training.evaluate(validation=Validation(Kind.TEST_FOLDER, folder=corpus / "test"))
                found = (total - len(truth), sum(first_ranking[:read]))
                rows.append((read, *found, len(truth), round(queue.remaining_errors), test.metrics.accuracy))
            while len(times) < TIMED:
                start = time.perf_counter()
                decide(queue.suspects[:1])
                queue = workspace.review.queue(quick=True)
                times.append(time.perf_counter() - start)
                read += 1
            goal = (stage + 1) * 2 * total // REFITS
            if read < goal and stage < REFITS:
                decide(workspace.review.queue(limit=goal - read).suspects)
                read = goal
    print(f"\n{corpus.name}: {total} planted errors; a decision takes {np.median(times) * 1000:.0f} ms (median)")
    print_table(("Read", "Found", "Found without re-ranking", "Left", "Estimated left", "Test accuracy"), rows)


if __name__ == "__main__":
    for name in sys.argv[1:]:
        with tempfile.TemporaryDirectory() as scratch:
            review(Path(name).absolute(), Path(scratch))
