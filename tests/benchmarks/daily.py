"""What a cataloguer waits for in an open corpus, through `engine`. `growth` runs it on a corpus that it has made."""

import json
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median

from engine.parallel import leave_threads_to_engine

REPEATS = 9
WORDS = "analysis energy history network theory water design market cell law"


def timed(action, repeats=1):
    """Return the median wall-clock and CPU seconds."""
    runs = []
    for _ in range(repeats):
        wall, cpu = time.perf_counter(), time.process_time()
        action()
        runs.append((time.perf_counter() - wall, time.process_time() - cpu))
    return list(map(median, zip(*runs, strict=True)))


def daily_work(folder, inputs):
    """Yield the name and times of each thing."""
    from engine.audit.items import Mode, QueueRequest
    from engine.records.choice import ImportChoice
    from engine.workspace import Workspace
    from engine.workspace.browsing import Query

    opened, words = [], iter(WORDS.split())
    yield "opening", timed(lambda: opened.append(Workspace.open(folder)))
    with opened[0] as workspace:
        corpus, training, review = workspace.corpus, workspace.training, workspace.review

        def classify():
            training.model().classify([inputs / "dropped.csv"], as_records=True)

        def decide():
            review.accept(queue.pop(), Mode.DOUBTS)
            review.queue(QueueRequest())

        yield "sorting by title", timed(partial(workspace.browsing.documents, Query(order="name")))
        yield "excluding all", timed(lambda: corpus.exclude(corpus.keys()))
        yield "undoing that", timed(corpus.undo)
        yield "first search", timed(lambda: workspace.search.find(next(words)))
        yield "a search", timed(lambda: workspace.search.find(next(words)), REPEATS)
        yield "first dropped record", timed(classify)
        yield "a dropped record", timed(classify, REPEATS)
        yield "opening Results", timed(workspace.results.summary)
        yield "fitting Review", timed(review.refit)
        queue = review.queue(QueueRequest()).items
        yield "a decision", timed(decide, min(REPEATS, len(queue)))
        choice = ImportChoice(label_field="Class", subject_fields=("Subjects",))
        yield "importing 200", timed(partial(workspace.records.import_file, inputs / "new.csv", choice))
        yield "taking them in", timed(training.update)
        yield "a batch", timed(partial(workspace.batch.add, [inputs / "batch.csv"], True))
        yield "a report", timed(partial(workspace.results.export, folder.with_name("report.html")))


if __name__ == "__main__":
    leave_threads_to_engine()
    print(json.dumps(dict(daily_work(*map(Path, sys.argv[1:])))))
