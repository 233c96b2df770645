"""The documents most like one, by the cosine of their TF-IDF vectors. Labels play no part."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import top
from engine.contents.contents import Contents
from engine.corpus.corpus import Corpus
from engine.corpus.documents import Document
from engine.features.counts import Counts
from engine.features.matrices import Features
from engine.features.vocabulary import Vocabulary
from engine.progress import Progress

_STALE_SHARE = 0.002  # of the documents


@dataclass(frozen=True, slots=True)
class Neighbour:
    key: int
    label: str | None
    similarity: float


class Similarity:
    def __init__(self, corpus: Corpus, contents: Contents) -> None:
        self._corpus, self._contents = corpus, contents
        self._revision = -1
        self._text_ids: dict[int, str] = {}  # by key, in the order of the rows
        self._keys: list[int] = []
        self._outdated: set[int] = set()  # documents that came, went or got another text since the vectors were made
        self._text_settings = contents.text_settings
        self._vectors = csr_array((0, 0), dtype=np.float32)
        self._vocabulary: Vocabulary | None = None

    def vectors(self, progress: Progress, tolerated: float = 0.0) -> tuple[list[int], csr_array]:
        """Return the keys of all documents, and a unit row for each (an empty one if it has no text).

        The share `tolerated` of the documents may be outdated.
        """
        if self._vocabulary is None or self._count_outdated(progress) > tolerated * len(self._keys):
            documents = self._corpus.documents()
            counts, text_ids = self._contents.counts(documents, progress), self._text_ids_of(documents, progress)
            vocabulary = Vocabulary.fit(counts)
            self._vectors, self._vocabulary = Features(vocabulary, counts).tfidf, vocabulary
            self._text_ids, self._keys, self._outdated = text_ids, list(text_ids), set()
            self._text_settings = self._contents.text_settings
        self._revision = self._corpus.revision
        return self._keys, self._vectors

    def nearest(self, key: int, count: int, progress: Progress) -> list[Neighbour]:
        return self.like(self._contents.counts([self._corpus.document(key)], progress), key, count, progress)

    def like(self, text: Counts, without: int | None, count: int, progress: Progress) -> list[Neighbour]:
        """Return the neighbours of one text. Filing one document after another does not wait for new vectors."""
        keys, vectors = self.vectors(progress, _STALE_SHARE)
        assert self._vocabulary
        cosines = vectors @ Features(self._vocabulary, text).tfidf.toarray()[0]
        found = []
        for row in top(cosines, count + len(self._outdated) + 1).tolist():
            if cosines[row] > 0 and keys[row] != without and keys[row] not in self._outdated:
                found.append(Neighbour(keys[row], self._corpus.document(keys[row]).label, min(float(cosines[row]), 1)))
        return found[:count]

    def _count_outdated(self, progress: Progress) -> int:
        if self._text_settings != self._contents.text_settings:
            return len(self._keys) + 1
        changed = self._corpus.changed_since(self._revision)
        keys = {*self._keys, *self._outdated, *self._corpus.keys()} if changed is None else changed
        now = self._text_ids_of(list(filter(None, map(self._corpus.get, keys))), progress)
        self._outdated = (self._outdated - keys) | {key for key in keys if now.get(key) != self._text_ids.get(key)}
        return len(self._outdated)

    def _text_ids_of(self, documents: list[Document], progress: Progress) -> dict[int, str]:
        keys = (document.key for document in documents)
        return dict(zip(keys, self._contents.text_ids(documents, progress), strict=True))


def neighbours_of(corpus: Corpus, similarities: Iterable[tuple[int, float]]) -> tuple[Neighbour, ...]:
    """Return the neighbours with these keys and similarities, less those that have left the corpus."""
    found = ((corpus.get(key), similarity) for key, similarity in similarities)
    return tuple(Neighbour(document.key, document.label, similarity) for document, similarity in found if document)
