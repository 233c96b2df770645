"""Time and peak memory of the commands, readers included, on made-up corpora of growing size.

python -m tests.benchmarks.scale [DOCUMENTS,CLASSES,WORDS ...]
"""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
import psutil

from engine.cli.output import print_table

SHAPES = ["10000,200,200", "100000,200,200", "20000,1000,200", "200,10,150000"]
VOCABULARY = 500_000
COMMAND = [sys.executable, "-c", "import sys; from engine.cli.main import main; sys.exit(main())"]


def write_corpus(folder, documents, classes, words):
    """Words follow Zipf's law, and a tenth of each document comes from its class's own."""
    random = np.random.default_rng(0)
    letters = random.choice(list("eeetttaaooiinnsshrdlcumwfgypbvk"), (VOCABULARY, 10))
    terms = np.array(
        ["".join(word[:size]) for word, size in zip(letters, random.integers(4, 11, VOCABULARY), strict=True)]
    )
    own = random.integers(1000, 50_000, (classes, 300))
    for label in range(classes):
        (folder / str(label)).mkdir()
    for number in range(documents):
        label, length = number % classes, int(words * random.uniform(0.5, 1.5))
        common = (VOCABULARY ** random.random(length)).astype(int) - 1
        topical = own[label, (300 ** random.random(length)).astype(int) - 1]
        text = " ".join(terms[np.where(random.random(length) < 0.1, topical, common)])
        (folder / str(label) / f"{number}.txt").write_text(text)


def run(*words):
    """Seconds, and the most megabytes that the command and its children held together."""
    start, peak = time.perf_counter(), 0
    process = psutil.Popen([*COMMAND, *map(str, words), "--json"], stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, sum(member.memory_info().rss for member in [process, *process.children()]))
        time.sleep(0.1)
    if process.returncode:
        sys.exit(f"{words[0]} failed")
    return round(time.perf_counter() - start, 1), peak >> 20


def measure(shape):
    with tempfile.TemporaryDirectory() as scratch:
        write_corpus(Path(scratch), *map(int, shape.split(",")))
        figures = [run(command, scratch) for command in ("scan", "scan", "audit", "train")]
    return shape, *(f"{seconds} s, {megabytes} MB" for seconds, megabytes in figures)


if __name__ == "__main__":
    rows = map(measure, sys.argv[1:] or SHAPES)
    print_table(("Documents, classes, words", "First scan", "Second scan", "Audit", "Train"), rows)
