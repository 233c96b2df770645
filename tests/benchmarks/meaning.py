"""Meaning beside sentence-transformers, with the same model and the same number of tokens: its time and its quality.

    python -m tests.benchmarks.meaning CORPUS...

It needs the meaning model, and `pip install sentence-transformers`. Quality is the accuracy, on the test folder, of a
ridge classifier that knows only the vectors.
"""

import sys
import time
from functools import partial
from pathlib import Path

from sentence_transformers import SentenceTransformer
from sklearn.linear_model import RidgeClassifierCV

from engine.contents.incoming import read_incoming
from engine.features import meaning
from engine.features.words import TextSettings
from tests.benchmarks.datasets import print_table


def documents(folder):
    items = read_incoming([folder], TextSettings(), whole=True).items
    return [meaning.opening(item.reading.text) for item in items], [item.path.parent.name for item in items]


def measure(embed, train, test):
    embed(["The model is loaded now."])
    start = time.perf_counter()
    learned, tested = embed(train[0]), embed(test[0])
    milliseconds = 1000 * (time.perf_counter() - start) / (len(learned) + len(tested))
    return milliseconds, 100 * RidgeClassifierCV().fit(learned, train[1]).score(tested, test[1])


def main():
    peer, rows = SentenceTransformer(meaning.MODEL, device="cpu"), []
    sides = partial(peer.encode, normalize_embeddings=True), partial(meaning.embed, in_batches=True)
    for corpus in map(Path, sys.argv[1:]):
        train, test = documents(corpus / "train"), documents(corpus / "test")
        rows.append((corpus.name, *(figure for embed in sides for figure in measure(embed, train, test))))
    print_table(("Corpus", "Peer: ms a text", "Accuracy", "Classmark: ms a text", "Accuracy"), rows)


if __name__ == "__main__":
    main()
