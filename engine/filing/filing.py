"""The workspace's part that classifies arrivals with the corpus's model, and files them."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from engine.audit.evidence import Neighbour
from engine.corpus.documents import Change, Document, LabelState
from engine.errors import InvalidInput
from engine.features.words import TextSettings
from engine.filing.entries import Entry, Likeness, Match, ModelFacts
from engine.filing.inbox import Inbox
from engine.filing.intake import new_files, new_records, record_id
from engine.filing.tray import Tray
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.records.sources import refuse_source
from engine.training.dataset import fingerprints

if TYPE_CHECKING:
    from engine.workspace import Workspace

_SIMILAR = 5
_FROM_INBOX_AT_ONCE = 40  # files, so that answers appear while a full inbox is read


@dataclass(frozen=True)
class InboxNews:
    files: tuple[Path, ...]  # that have finished copying
    waiting: int  # the others that are new


class Filing:
    def __init__(self, workspace: "Workspace") -> None:
        self._workspace, self._corpus = workspace, workspace.corpus
        self.tray = Tray(workspace.training.model, lambda path: refuse_source(workspace.corpus, path))
        self._filed: dict[int, int] = {}  # an entry's document, which is absent while its filing is undone
        self._matches: dict[int, Match] = {}
        self._matched_at = (-1, -1)
        self._told: dict[int, Match] = {}
        self._prints: dict[str, int] = {}  # by text id
        self._counted_with: TextSettings | None = None
        self._inbox: Inbox | None = None

    def facts(self, progress: Progress = SILENT) -> ModelFacts | None:
        """None until a model is trained."""
        if (trained := self._workspace.training.status(progress)) is None:
            return None
        return replace(
            self.tray.facts(progress),
            example_count=trained.example_count,  # with copies, which the model counts once
            changed_examples=trained.changed_examples,
            changed_settings=trained.changed_settings,
        )

    def similar(self, number: int, progress: Progress = SILENT) -> list[Neighbour]:
        """The entry's own copy is left out."""
        match = self.matches(progress).get(number)
        own = match.key if match and match.likeness is not Likeness.SAME_TEXT else self._loose([number]).get(number)
        return self._workspace.review.similarity.like(
            self.tray.counted(number, progress).counts, own, _SIMILAR, progress
        )

    def matches(self, progress: Progress = SILENT) -> dict[int, Match]:
        """For each entry that is in the corpus, where. Its own unlabelled files are still to be filed."""
        if self._matched_at != (now := (self._corpus.revision, self.tray.revision)):
            self._matches, self._matched_at = self._find_matches(progress) if self.tray.prints else {}, now
        return self._matches

    def changed_matches(self, afresh: bool = False, progress: Progress = SILENT) -> list[tuple[int, Match | None]]:
        """Those that came, changed or went since the last call; or with `afresh`, all."""
        matches, told = self.matches(progress), {} if afresh else self._told
        self._told = matches
        gone = [(number, None) for number in told.keys() - matches.keys()]
        return [*gone, *((number, it) for number, it in matches.items() if told.get(number) != it)]

    def file(self, labels: Mapping[int, str], progress: Progress = SILENT) -> Change:
        """Copy entries into the classes that a person chose, in one step. One that is there already is relabelled."""
        matches = self.matches(progress)
        held = {n: matches[n].key for n in labels if n in matches and matches[n].likeness is not Likeness.SAME_TEXT}
        return self._file(labels, held, LabelState.CONFIRMED, progress)

    def sure_ones(self, progress: Progress = SILENT) -> list[int]:
        """The entries that can be filed unseen: sure of a class that still exists, and repeating nothing."""
        matches, classes, firsts = self.matches(progress), self._corpus.classes(), dict[int, int]()
        for it in self.tray.entries(progress):
            if it.sure and it.number not in matches and it.suggestions[0][0] in classes:
                firsts.setdefault(self.tray.prints[it.number], it.number)
        return list(firsts.values())

    def file_automatically(self, labels: Mapping[int, str], progress: Progress = SILENT) -> Change:
        """In one step. They are not learned from until a person confirms them."""
        matches = self.matches(progress)
        return self._file({n: it for n, it in labels.items() if n not in matches}, {}, LabelState.AUTOMATIC, progress)

    def look_in_inbox(self, folder: Path, progress: Progress = SILENT) -> InboxNews:
        if self._inbox is None or self._inbox.folder != folder:
            self._inbox = Inbox(folder)
        files = self._inbox.finished(progress)[:_FROM_INBOX_AT_ONCE]
        return InboxNews(tuple(files), self._inbox.waiting - len(files))

    def take_from_inbox(self, news: InboxNews, progress: Progress = SILENT) -> list[Entry]:
        entries = self.tray.add([file for file in news.files if file.exists()], progress=progress)
        if self._inbox:
            self._inbox.take(news.files)
        return entries

    def _file(self, labels: Mapping[int, str], held: dict[int, int], state: LabelState, progress: Progress) -> Change:
        arrivals = {number: self.tray.arrival(number) for number in labels}
        loose = self._loose(labels)
        held = held | loose
        for number, it in arrivals.items():
            if number not in self.tray.prints:
                raise InvalidInput(Message("“{name}” could not be read, so it gets no class.", name=it.name))
        new = [(it, labels[number]) for number, it in arrivals.items() if number not in held]
        # Of several copies of one file, one is enough.
        files = new_files(list({it[0].digest: it for it in new if not it[0].record}.values()), state, progress)
        records = new_records([it for it in new if it[0].record], state, self._corpus)
        moves = {key: labels[number] for number, key in held.items()}
        change = self._corpus.file(files, records, moves, progress, state)
        made = [self._corpus.document(key) for key in change.keys]
        keys = {(it.source and it.id, it.digest): it.key for it in made}
        by_text = {it.digest: it.key for it in made}  # for a record whose id was repeated, and had to be changed
        for number, it in arrivals.items():
            key = keys.get((record_id(it), it.digest)) or by_text.get(it.digest)
            if key is not None and number not in held:
                self._filed[number] = key
        self._filed |= loose
        self._matched_at = (-1, -1)
        return change

    def _loose(self, numbers: Iterable[int]) -> dict[int, int]:
        """The key for each of these entries that is itself an unlabelled file of the corpus."""
        inside, keys = f"{self._corpus.folder}{os.sep}", {}
        for number in numbers:
            it = self.tray.arrival(number)
            if it.file.startswith(inside) and not it.record:
                own = self._corpus.find(it.file.removeprefix(inside).replace(os.sep, "/"))
                if own and own.digest == it.digest and own.label is None and own.state is not LabelState.EXCLUDED:
                    keys[number] = own.key
        return keys

    def _find_matches(self, progress: Progress) -> dict[int, Match]:
        documents = self._corpus.documents()
        present = {it.key for it in documents}
        same = {(it.source and it.id, it.digest): it.key for it in documents}
        same_words = self._by_words(documents, progress)
        matches, loose = {}, self._loose(self.tray.prints)
        for number in self.tray.prints:
            if number in loose:
                continue
            it = self.tray.arrivals[number]
            if (key := self._filed.get(number)) in present:
                matches[number] = Match(key, Likeness.FILED)
            elif (key := same.get((record_id(it), it.digest))) is not None:
                matches[number] = Match(key, Likeness.SAME)
            elif (key := same_words.get(self.tray.prints[number])) is not None:
                matches[number] = Match(key, Likeness.SAME_TEXT)
        return matches

    def _by_words(self, documents: Sequence[Document], progress: Progress) -> dict[int, int]:
        """Keys by the fingerprint of the words, which a PDF shares with the Word file that it was made from."""
        contents = self._workspace.contents
        if self._counted_with != contents.text_settings:
            self._prints, self._counted_with = {}, contents.text_settings
        texts = contents.text_ids(documents, progress)
        if new := {text: it for text, it in zip(texts, documents, strict=True) if text not in self._prints}:
            prints = fingerprints(contents.counts(list(new.values()), progress))
            self._prints.update(zip(new, prints.tolist(), strict=True))
        return {self._prints[text]: it.key for text, it in zip(texts, documents, strict=True) if self._prints[text]}
