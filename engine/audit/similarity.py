"""The documents most like one, by the cosine of their TF-IDF vectors. Labels play no part."""

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, top
from engine.audit.evidence import Neighbour
from engine.contents.contents import Contents
from engine.corpus.corpus import Corpus
from engine.features.counts import Counts
from engine.features.matrices import Features
from engine.features.vocabulary import Vocabulary
from engine.progress import Progress

_STALE_SHARE = 0.002  # of the documents


class Similarity:
    def __init__(self, corpus: Corpus, contents: Contents) -> None:
        self._corpus, self._contents = corpus, contents
        self._revision = -1
        self._basis: object = None
        self._keys: list[int] = []
        self._vectors = csr_array((0, 0), dtype=np.float32)
        self._vocabulary: Vocabulary | None = None

    def vectors(self, progress: Progress) -> tuple[list[int], csr_array]:
        """The keys of all documents, and a unit row for each (an empty one if it has no text)."""
        if self._revision != self._corpus.revision:
            documents = self._corpus.documents()
            keys = [document.key for document in documents]
            basis = (keys, self._contents.text_ids(documents, progress), self._contents.text_settings)
            if basis != self._basis:
                counts = self._contents.counts(documents, progress)
                vocabulary = Vocabulary.fit(counts)
                self._keys, self._vectors = keys, Features(vocabulary, counts).tfidf
                self._vocabulary = vocabulary
            self._revision, self._basis = self._corpus.revision, basis
        return self._keys, self._vectors

    def nearest(self, key: int, count: int, progress: Progress) -> list[Neighbour]:
        keys, vectors = self.vectors(progress)
        row = keys.index(self._corpus.document(key).key)
        cosines = vectors @ vectors[[row]].toarray()[0]
        cosines[row] = 0
        return self._best(cosines, count)

    def like(self, text: Counts, without: int | None, count: int, progress: Progress) -> list[Neighbour]:
        """For one text from outside. Filing one document after another does not wait for new vectors each time."""
        present = {document.key for document in self._corpus.documents()}
        if self._vocabulary is None or len(present.symmetric_difference(self._keys)) > len(present) * _STALE_SHARE:
            self.vectors(progress)
        assert self._vocabulary
        cosines = self._vectors @ Features(self._vocabulary, text).tfidf.toarray()[0]
        return self._best(cosines * [key in present and key != without for key in self._keys], count)

    def _best(self, cosines: Floats, count: int) -> list[Neighbour]:
        keys = self._keys
        found = [(self._corpus.document(keys[it]), float(cosines[it])) for it in top(cosines, count) if cosines[it] > 0]
        return [Neighbour(document.key, document.label, min(cosine, 1.0)) for document, cosine in found]
