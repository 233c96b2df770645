"""The telling words of a document, from a few examples of two classes, where no classifier has weights to show."""

from collections.abc import Sequence

import numpy as np

from engine.arrays import Floats
from engine.contents.contents import Contents
from engine.corpus.documents import Document
from engine.progress import Progress

EXAMPLES_A_SIDE = 60
_LEAST_RATIO = 1.0  # among so few examples, a smaller one is often chance
_USUAL_SHARE = 0.05  # added to both sides, so that a word in one example says little


def leanings(
    document: Document, first: Sequence[Document], second: Sequence[Document], contents: Contents, progress: Progress
) -> dict[str, float]:
    """Return for the telling words of the document the log ratio of the shares of the two groups that have it."""
    counts = contents.counts([document, *first, *second], progress)
    words = counts.matrix[[0]].indices
    has_word = (counts.matrix[1:, words] > 0).toarray()

    def shares(rows: slice) -> Floats:
        found: Floats = has_word[rows].sum(axis=0) / (len(has_word[rows]) + 2) + _USUAL_SHARE
        return found

    ratios = np.log(shares(slice(len(first))) / shares(slice(len(first), None)))
    return {counts.terms[words[place]]: float(ratios[place]) for place in np.flatnonzero(abs(ratios) >= _LEAST_RATIO)}
