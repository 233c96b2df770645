"""Finding the rows of a batch that the corpus already has. The cost follows what has changed on either side."""

import os
from collections.abc import Collection, Mapping

import numpy as np

from engine.arrays import Integers
from engine.contents.contents import Contents
from engine.corpus.corpus import Corpus
from engine.corpus.documents import Document, LabelState
from engine.features.words import TextSettings
from engine.filing.items import Item
from engine.filing.rows import Match, MatchKind
from engine.progress import Progress
from engine.training.dataset import fingerprints

_CONTENT, _WORDS = 0, 1


class Matcher:
    def __init__(self, corpus: Corpus, contents: Contents) -> None:
        self._corpus, self._contents = corpus, contents
        self.matches: dict[int, Match] = {}
        self.unlabelled: dict[int, int] = {}  # the document's key, for rows that are unlabelled documents of the corpus
        self._matched: dict[int, Item] = {}
        self._hashes: Integers = np.zeros((2, 0), np.int64)  # of each document's content and words, by its key
        self._revision = -1
        self._text_settings: TextSettings | None = None

    def update(self, items: Mapping[int, Item], filed_as: Mapping[int, int], progress: Progress) -> None:
        """Bring `matches` and `unlabelled` up to date. `filed_as` gives the document that each filed row became."""
        if items and self._revision != self._corpus.revision:
            keys, hashes = self._follow_corpus(progress)
            self._matched = {
                key: item
                for key, item in self._matched.items()
                if not (filed_as.get(key) in keys or item.fingerprint in hashes or _content_hash(item) in hashes)
            }
        stale = [item for key, item in items.items() if self._matched.get(key) is not item]
        for key in {*self.matches, *self.unlabelled}.difference(items).union(item.key for item in stale):
            self.matches.pop(key, None)
            self.unlabelled.pop(key, None)
        if stale:
            self._match([item for item in stale if item.can_decide], filed_as)
        self._matched = dict(items)

    def _follow_corpus(self, progress: Progress) -> tuple[set[int], set[int]]:
        """Hash the documents that have changed. Return their keys, and the hashes that they had and now have."""
        corpus, settings = self._corpus, self._contents.text_settings
        changed = corpus.changed_since(self._revision) if settings == self._text_settings else None
        documents = corpus.documents() if changed is None else list(filter(None, map(corpus.get, changed)))
        keys = [document.key for document in documents]
        new: tuple[list[int], Integers | list[int]] = (
            [hash((document.source and document.id, document.digest)) for document in documents],
            fingerprints(self._contents.counts(documents, progress)) if documents else [],
        )
        self._revision, self._text_settings = corpus.revision, settings
        if changed is None:
            self._hashes, self._matched = np.zeros((2, max(keys, default=0) + 1), np.int64), {}
            self._hashes[:, keys] = new
            return set(), set()
        if (lacking := max(changed, default=0) + 1 - self._hashes.shape[1]) > 0:
            self._hashes = np.pad(self._hashes, ((0, 0), (0, lacking)))
        old = self._hashes[:, list(changed)]
        self._hashes[:, list(changed)] = 0
        self._hashes[:, keys] = new
        return changed, {*old.ravel().tolist(), *self._hashes[:, keys].ravel().tolist()} - {0}

    def _match(self, items: list[Item], filed_as: Mapping[int, int]) -> None:
        same = self._documents_with(_CONTENT, {_content_hash(item) for item in items})
        by_content = {(document.source and document.id, document.digest): document for document in same}
        by_path = {self._path_of(document): document for document in same if document.source is None}
        same_words = self._documents_with(_WORDS, {item.fingerprint for item in items} - {0})
        by_words = {int(self._hashes[_WORDS, document.key]): document for document in same_words}
        for item in items:
            incoming = item.document
            copy = by_content.get((item.record_id, incoming.digest))
            own = copy if incoming.record else None if incoming.member else by_path.get(incoming.file)
            copy = own or copy
            if own and _awaits_decision(own):
                self.unlabelled[item.key] = own.key
            elif item.key in filed_as and (filed := self._corpus.get(filed_as[item.key])):
                self.matches[item.key] = Match(filed, MatchKind.FILED)
            elif copy and (item.is_readable or copy.name == incoming.name):  # all empty files have the same bytes
                self.matches[item.key] = Match(copy, MatchKind.SAME)
            elif twin := by_words.get(item.fingerprint):
                self.matches[item.key] = Match(twin, MatchKind.SAME_TEXT)

    def _documents_with(self, kind: int, hashes: Collection[int]) -> list[Document]:
        keys = np.flatnonzero(np.isin(self._hashes[kind], np.fromiter(hashes, np.int64)))
        return [self._corpus.document(key) for key in keys.tolist()]

    def _path_of(self, document: Document) -> str:
        return f"{self._corpus.folder}{os.sep}{document.id.replace('/', os.sep)}"


def _awaits_decision(document: Document) -> bool:
    confirmed = any(subject.state is LabelState.CONFIRMED for subject in document.subjects)
    return document.label is None and document.state is not LabelState.EXCLUDED and not confirmed


def _content_hash(item: Item) -> int:
    return hash((item.record_id, item.document.digest))
