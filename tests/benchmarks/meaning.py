"""Meaning beside sentence-transformers, with the same model and the same number of tokens: its time and its quality.

    python -m tests.benchmarks.meaning PYTHON CORPUS...

It needs the meaning model. PYTHON is that of another environment, with sentence-transformers, which needs an earlier
`tokenizers` than Classmark does. Quality is the accuracy, on the test folder, of a ridge classifier that knows only the
vectors.
"""

import json
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from sklearn.linear_model import RidgeClassifierCV

from engine.contents.incoming import read_incoming
from engine.features import meaning
from engine.features.words import TextSettings
from tests.benchmarks.datasets import print_table


def documents(folder):
    items = read_incoming([folder], TextSettings(), whole=True).items
    return [meaning.opening(item.reading.text) for item in items], [item.path.parent.name for item in items]


def by_peer(python, texts):
    command = [python, "-m", "tests.benchmarks.peer_scripts", "embeddings", meaning.MODEL]
    return json.loads(subprocess.run(command, input=json.dumps(texts).encode(), stdout=subprocess.PIPE).stdout)


def by_classmark(texts, in_batches):
    meaning.embed(["The model is loaded now."])
    start = time.perf_counter()
    return meaning.embed(texts, in_batches=in_batches), time.perf_counter() - start


def main():
    python, *corpora = sys.argv[1:]
    rows = []
    for corpus in map(Path, corpora):
        (learned, labels), (tested, truth) = documents(corpus / "train"), documents(corpus / "test")
        texts = learned + tested
        sides = {
            "sentence-transformers": by_peer(python, texts),
            "Classmark, in batches": by_classmark(texts, True),
            "Classmark, text by text": by_classmark(texts, False),
        }
        for side, (vectors, seconds) in sides.items():
            X_train, X_test = np.split(np.array(vectors), [len(learned)])
            accuracy = RidgeClassifierCV().fit(X_train, labels).score(X_test, truth)
            rows.append((corpus.name, side, 1000 * seconds / len(texts), 100 * accuracy))
    print_table(("Corpus", "Side", "ms a text", "Accuracy"), rows)


if __name__ == "__main__":
    main()
