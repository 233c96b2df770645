"""The workspace's part that chooses which unlabelled documents are most worth a person's time."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, Integers, one_hot, softmax
from engine.audit.informative import most_informative, themes_of
from engine.audit.similarity import Similarity
from engine.classifiers.inverse import IterativeInverse
from engine.classifiers.kernel import Kernel
from engine.corpus.corpus import Corpus
from engine.corpus.documents import LabelState
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.training.dataset import is_example
from engine.training.model import Suggestion, suggestions

_SUGGESTED = 9
_CHOOSING = Message("Choosing the documents to label")


@dataclass(frozen=True, slots=True)
class Candidate:
    key: int
    suggestions: tuple[Suggestion, ...]  # best first; none until two classes have examples


class Labelling:
    def __init__(self, corpus: Corpus, similarity: Similarity) -> None:
        self._corpus, self._similarity = corpus, similarity
        self._themes: tuple[csr_array, Floats] | None = None

    def queue(self, limit: int = 50, progress: Progress = SILENT) -> list[Candidate]:
        """Readable documents that are unlabelled or were filed automatically, most informative first."""
        keys, vectors = self._similarity.vectors(progress)
        documents = list(map(self._corpus.document, keys))
        readable = np.diff(vectors.indptr) > 0
        learned = np.flatnonzero(readable & np.array([is_example(it) for it in documents], bool))
        waiting = [not is_example(it) and it.state is not LabelState.EXCLUDED for it in documents]
        pool = np.flatnonzero(readable & np.array(waiting, bool))
        if not len(pool):
            return []
        progress.step(_CHOOSING)
        if self._themes is None or self._themes[0] is not vectors:
            self._themes = vectors, themes_of(vectors, progress)
        classes, labels = np.unique([str(documents[row].label) for row in learned], return_inverse=True)
        chances = _chances(vectors[learned], labels, vectors[pool], progress) if len(classes) > 1 else None
        order = most_informative(self._themes[1][pool], self._themes[1][learned], chances, limit, progress)
        return [
            Candidate(keys[pool[it]], () if chances is None else suggestions(classes.tolist(), chances[it], _SUGGESTED))
            for it in order
        ]


def _chances(learned: csr_array, labels: Integers, pool: csr_array, progress: Progress) -> Floats:
    from scipy.sparse import eye_array

    kernel = Kernel([learned], eye_array(learned.shape[1], dtype=np.float32, format="csr"))
    targets = one_hot(labels, int(labels.max()) + 1).toarray()
    duals = IterativeInverse(kernel, np.full(len(labels), 0.5, np.float32)).times(targets, progress)
    return softmax(10 * (pool @ (learned.T @ duals)))
