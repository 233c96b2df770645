"""A finder for the documents of a corpus, which follows the corpus's changes as far as an update can."""

from functools import cache

import numpy as np

from engine.arrays import Integers
from engine.audit.finder import Finder, Findings
from engine.audit.noise import UNKNOWN
from engine.contents.contents import Contents
from engine.corpus.basis import Basis
from engine.corpus.corpus import Corpus
from engine.corpus.documents import Document, LabelState
from engine.progress import Progress
from engine.training.dataset import Dataset, gather, is_example

_MOST_UPDATES = 12  # beyond this many at once, a new fit is quicker


class Analysis:
    def __init__(self, corpus: Corpus, contents: Contents, semantic: bool, progress: Progress) -> None:
        self._corpus, self._contents = corpus, contents
        self._basis = Basis.of(corpus)
        self._seen, self._texts = self._look(progress)
        self._first_texts, self._text_settings, self._revision = self._texts, contents.text_settings, corpus.revision
        dataset = gather(corpus.documents(), contents, semantic, progress)
        self.keys = np.array([document.key for document in dataset.documents])
        self.places = {document.key: place for place, document in enumerate(dataset.documents)}
        self._class_places = {label: place for place, label in enumerate(dataset.classes)}
        confirmed = np.array([document.state is LabelState.CONFIRMED for document in dataset.documents])
        self.finder = Finder(dataset, self._given(dataset), confirmed, semantic, progress)
        self.current = np.ones(len(self.keys), bool)  # False where a document changed in a way that was not followed
        self.updates = 0
        self._unfollowed: set[int] = set()
        self._findings: Findings | None = None

    @property
    def exact(self) -> bool:
        """Whether all that has changed was followed."""
        return not self._unfollowed and self._text_settings == self._contents.text_settings

    @property
    def superseded(self) -> bool:
        """Whether the classes that it was fitted on have gone, so that it must not answer at all."""
        return Basis.of(self._corpus).supersedes(self._basis)

    def findings(self) -> Findings:
        self._findings = self._findings or self.finder.findings()
        return self._findings

    def follow(self, progress: Progress) -> None:
        if self._revision == self._corpus.revision:
            return
        now, texts = self._look(progress)
        changed = {key for key, old in self._seen.items() if now.get(key) is not old}
        if texts != self._texts:
            changed.update(key for key, _ in texts.items() ^ self._texts.items())
        decisions = []
        for key in changed:
            new = now.get(key)
            if new and self._is_decision(new) and texts[key] == self._first_texts[key]:
                decisions.append(new)
            elif key not in self.places and not (new and is_example(new)):
                self._unfollowed.discard(key)
            else:
                self._unfollowed.add(key)
        self._unfollowed.update(document.key for document in decisions)
        for document in decisions if len(decisions) <= _MOST_UPDATES else ():
            label = self._class_places[str(document.label)]
            self.finder.decide(self.places[document.key], label, document.state is LabelState.CONFIRMED)
            self._unfollowed.discard(document.key)
            self.updates += 1
            self._findings = None
        self.current[:] = True
        self.current[[self.places[key] for key in self._unfollowed if key in self.places]] = False
        self._seen, self._texts, self._revision = now, texts, self._corpus.revision

    def _is_decision(self, document: Document) -> bool:
        return document.key in self.places and is_example(document) and document.label in self._class_places

    def _look(self, progress: Progress) -> tuple[dict[int, Document], dict[int, str]]:
        """The documents and the digests of their texts, by key."""
        documents = {document.key: document for document in self._corpus.documents()}
        return documents, dict(zip(documents, self._contents.text_ids(documents.values(), progress), strict=True))

    def _given(self, dataset: Dataset) -> Integers:
        """Each document's class before the first decision on it, since a correction shows how people misfile."""

        @cache
        def place_of(full_label: str | None) -> int:
            around = self._corpus.classes_around(full_label) if full_label else []
            return next((self._class_places[it] for it in around if it in self._class_places), UNKNOWN)

        given = dataset.document_labels.copy()
        confirmed = {it.key for it in dataset.documents if it.state is LabelState.CONFIRMED}
        given[[self.places[key] for key in confirmed]] = UNKNOWN
        for decision in self._corpus.decisions() if confirmed else ():
            first = (decision.old_state, decision.new_state) == (LabelState.GIVEN, LabelState.CONFIRMED)
            if first and decision.key in confirmed and not decision.undone:
                given[self.places[decision.key]] = place_of(decision.old_label)
        return given
