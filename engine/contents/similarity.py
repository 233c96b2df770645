"""The workspace's one index of its documents' texts, which training, the audits, labelling and explanations share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from engine.arrays import Integers, blocks, row_view
from engine.contents.array_cache import ArrayCache
from engine.contents.contents import Contents
from engine.corpus.corpus import Corpus
from engine.corpus.documents import Document
from engine.features.counts import Counts
from engine.features.matrices import Features
from engine.features.near_copies import fingerprints
from engine.features.neighbours import MOST_VOTERS
from engine.features.text_index import TextIndex
from engine.messages import Message
from engine.progress import Progress
from engine.scores import NO_LABEL, TopK

_STALE_SHARE = 0.002  # of the documents may have changed before a search for one text waits for a new index
_SHARED_FROM = 0.8  # of the corpus. Fewer documents get a graph of their own, or the others would crowd them out.
_TEXTS_A_PART = 4000  # of the graph: about a second's work, which is all that an interruption loses
_COMPARING = Message("Comparing each document with the others")


@dataclass(frozen=True, slots=True)
class Neighbour:
    key: int
    label: str | None
    similarity: float


@dataclass(frozen=True, eq=False)
class NeighbourGraph:
    """The nearest texts of every text, itself among them. Copies share a row, and other documents may have rows too."""

    rows: Integers  # of the documents that it was asked for
    nearest: TopK
    index: Callable[[], TextIndex]  # gives the index that has these rows, which a graph from the cache did not need


class Similarity:
    def __init__(self, corpus: Corpus, contents: Contents) -> None:
        self._corpus, self._contents = corpus, contents
        self._index: TextIndex | None = None
        self._vectors: tuple[list[int], csr_array] | None = None
        self._watch, self._text_settings = corpus.revisions.watch(), contents.text_settings
        self._text_ids: dict[int, str] = {}  # by key, of the documents in the index
        self._outdated: set[int] = set()  # documents that came, went or got another text since it was made

    def index(
        self, progress: Progress, tolerated: float = 0.0, fit: Callable[[], TextIndex] | None = None
    ) -> TextIndex:
        """Return the index of all documents, of which there must be one. The share `tolerated` may be outdated.

        A caller that has their counts in memory gives `fit`, since a second copy of those can take gigabytes.
        """
        if self._index is None or self._count_outdated(progress) > tolerated * len(self._text_ids):
            self._index = self._vectors = None  # so that two are not in memory at once
            documents = self._corpus.documents()
            text_ids, settings = self._text_ids_of(documents, progress), self._contents.text_settings
            if fit:  # in the order of `_fit`, on which the cached graph rests
                self._index = fit().in_order_of(np.array([document.key for document in by_content(documents)]))
            else:
                self._index = self._fit(documents, progress)
            self._text_ids, self._outdated, self._text_settings = text_ids, set(), settings
        self._watch.catch_up()
        return self._index

    def vectors(self, progress: Progress) -> tuple[list[int], csr_array]:
        """Return the keys of all documents, and their TF-IDF rows over the index's vocabulary.

        Latent topics need these. With the index's own vectors, labelling learned more slowly from newsgroup posts.
        """
        vocabulary = self.index(progress).vectorizer.vocabulary
        if self._vectors is None:
            counts = self._contents.counts(self._corpus.documents(), progress)
            self._vectors = list(self._text_ids), Features(vocabulary, counts).tfidf
        return self._vectors

    def nearest(self, key: int, count: int, progress: Progress) -> list[Neighbour]:
        """Return the documents that are most like one of the corpus."""
        return self.like(self._contents.counts([self._corpus.document(key)], progress), key, count, progress)

    def like(self, text: Counts, without: int | None, count: int, progress: Progress) -> list[Neighbour]:
        """Return the documents that are most like one text, with their cosines. `without` is a key to leave out."""
        if not self._corpus.count():
            return []
        index, left_out = self.index(progress, _STALE_SHARE), {without, *self._outdated}
        query = index.vectorizer.transform(text)
        [rows] = index.whole.nearest(query, MOST_VOTERS + count + len(left_out), features=None).labels
        keys = np.flatnonzero(np.isin(index.rows_by_key, rows[rows != NO_LABEL]))
        cosines = np.minimum(index.vectors[index.rows_by_key[keys]] @ query.toarray()[0], 1)
        found = sorted(zip(keys.tolist(), cosines.tolist(), strict=True), key=lambda pair: -pair[1])
        return list(neighbours_of(self._corpus, [pair for pair in found if pair[0] not in left_out][:count]))

    def graph(self, documents: Sequence[Document], name: str, progress: Progress) -> NeighbourGraph:
        """Return a graph that has these documents. `name` tells apart those that are too few to share the corpus's.

        The search is kept on disk part by part, so it goes on after an interruption, and is done again only when a
        text has changed.
        """
        is_shared = len(documents) >= _SHARED_FROM * self._corpus.count()
        searched = self._corpus.documents() if is_shared else documents
        texts = (f"{key} {text_id}" for key, text_id in self._text_ids_of(searched, progress).items())
        name = "neighbours" if is_shared else f"neighbours-{name}"
        kept = ArrayCache(self._corpus.cache_folder, name, self._contents.text_settings, texts)
        indexing, searching = (part.during(_COMPARING) for part in progress.split(1, 5))
        index = cache(lambda: self.index(indexing) if is_shared else self._fit(documents, indexing))
        search = cache(lambda: index().for_all_queries())

        def neighbours(part: slice) -> list[NDArray[Any]]:
            found = search().nearest(row_view(index().vectors, part), MOST_VOTERS, searching)
            return [found.labels, found.values.astype(np.float16)]

        [rows_by_key] = kept.get("rows", lambda: [index().rows_by_key])
        total = rows_by_key.max() + 1
        graph = TopK(np.empty((total, MOST_VOTERS), np.int32), np.empty((total, MOST_VOTERS), np.float32))
        for part in blocks(total, _TEXTS_A_PART):
            searching.advance(part.start / total)
            graph.labels[part], graph.values[part] = kept.get(f"{part.start}-{part.stop}", partial(neighbours, part))
        return NeighbourGraph(rows_by_key[[document.key for document in documents]], graph, index)

    def _fit(self, documents: Sequence[Document], progress: Progress) -> TextIndex:
        ordered = by_content(documents)
        counts = self._contents.counts(ordered, progress)
        with progress.apart():
            _, firsts, copies = np.unique(fingerprints(counts), return_index=True, return_inverse=True)
            firsts, rows = np.unique(firsts[copies], return_inverse=True)  # the same order in every process
            if len(firsts) < len(counts):
                counts = counts.take(firsts)
            return TextIndex.fit(counts, np.array([document.key for document in ordered]), rows, progress)

    def _count_outdated(self, progress: Progress) -> int:
        if self._text_settings != self._contents.text_settings:
            return len(self._text_ids) + 1
        changed = self._watch.changed()
        keys = {*self._text_ids, *self._outdated, *self._corpus.keys()} if changed is None else changed
        now = self._text_ids_of(list(filter(None, map(self._corpus.get, keys))), progress)
        self._outdated = (self._outdated - keys) | {key for key in keys if now.get(key) != self._text_ids.get(key)}
        return len(self._outdated)

    def _text_ids_of(self, documents: Sequence[Document], progress: Progress) -> dict[int, str]:
        keys = (document.key for document in documents)
        return dict(zip(keys, self._contents.text_ids(documents, progress), strict=True))


def by_content(documents: Iterable[Document]) -> list[Document]:
    """Return the documents in an order that is blind to their labels."""
    return sorted(documents, key=lambda document: (document.digest, document.key))


def neighbours_of(corpus: Corpus, similarities: Iterable[tuple[int, float]]) -> tuple[Neighbour, ...]:
    """Return the neighbours with these keys and similarities, less those that have left the corpus."""
    found = ((corpus.get(key), similarity) for key, similarity in similarities)
    return tuple(Neighbour(document.key, document.label, similarity) for document, similarity in found if document)
