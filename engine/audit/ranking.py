"""What a finder of label errors gives."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from engine.arrays import Floats, Integers
from engine.corpus.documents import Document
from engine.progress import Progress
from engine.scores import NO_LABEL, TopK
from engine.training.evidence import Evidence

NO_TWIN = -1


@dataclass(frozen=True, eq=False)
class Ranking:
    """Arrays with an entry for each example. Those of classes hold places in `names`."""

    names: list[str]
    labels: Integers  # the class in question
    suggested: Integers
    answers: Integers  # the first choice by the text alone, which may be the label
    log_odds: Floats  # of being misfiled
    kinds: Integers  # places in CLASS_KINDS
    scores: Floats  # as in `ReviewItem`
    twins: Integers  # places among the examples
    neighbours: TopK | None = None  # places among the examples, where the finder has them anyway


class Finder(Protocol):
    ranking: Ranking

    def evidence(self, document: Document, place: int | None, sides: Sequence[str], progress: Progress) -> Evidence:
        """Explain a document without the help of its own label. `place` is None for one that is no example."""


def nearest_keys(neighbours: TopK, place: int, documents: Sequence[Document]) -> list[tuple[int, float]]:
    """Return the key and similarity of each neighbour of the example at `place`."""
    found = zip(neighbours.labels[place].tolist(), neighbours.values[place].tolist(), strict=True)
    return [(documents[other].key, min(similarity, 1.0)) for other, similarity in found if other != NO_LABEL]
