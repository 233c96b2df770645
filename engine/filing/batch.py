"""The files, records and pasted texts that are being classified, with the decisions on them."""

import os
import time
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, Self

from platformdirs import user_data_path

from engine.classifiers.table import CLASSIFIERS
from engine.contents.arrivals import Arrival, Arrivals, warm_up
from engine.contents.recognition import Recognition, Scan
from engine.corpus.digests import digest_of
from engine.corpus.documents import Change, LabelState
from engine.errors import ClassmarkError, Conflict, InvalidInput, NotFound
from engine.features.normalise import normalise
from engine.filing.batch_file import BatchFile
from engine.filing.explanation import explain
from engine.filing.filing import Filing
from engine.filing.items import Item, count_terms
from engine.filing.lookup import Schedule, find_headings
from engine.filing.rows import (
    BatchSummary,
    Choice,
    Explanation,
    Found,
    ModelSummary,
    Query,
    Row,
    RowState,
    SortKey,
    is_table,
)
from engine.messages import Message
from engine.progress import SILENT, Progress, Step
from engine.readers import limits
from engine.readers.reading import Reading, Status
from engine.schemes.top_level import top_level
from engine.training.dataset import fingerprints
from engine.training.evidence import Evidence, Neighbour
from engine.training.model import Model
from engine.training.model_file import load_model

_NAME_LENGTH = 40  # of a pasted text, which is named by how it begins


class Batch:
    """With a `Filing`, a decision puts the row into the corpus. Without one, it is kept in the batch's file.

    Every method follows the current model and the corpus by itself.
    """

    def __init__(self, model: Callable[[], Model], path: Path | None = None, filing: Filing | None = None) -> None:
        """`model` returns the current model, and must be quick. The batch is kept in `path`, if one is given."""
        self.model, self.filing = model, filing
        self._file = BatchFile(path)
        self._items: dict[int, Item] = {}
        self._classified_by: object = None
        self._keys = count(time.time_ns())  # never reused, also after closing
        self._revision = next(self._keys)
        self._recognition = Recognition(self._waiting_scans)

    @classmethod
    def of_model_file(cls, path: Path) -> Self:
        """Open the batch for a model without a corpus. It is found again if the file is moved, or is replaced."""
        model, folder = load_model(path), user_data_path("classmark", appauthor=False) / "batches"
        place, identity = digest_of(os.fsencode(path.resolve()))[:16], f"{model.trained:%Y%m%d%H%M%S%f}"
        kept_in = folder / f"{place}-{identity}.sqlite"
        with suppress(OSError):  # opening the file reports what is wrong
            folder.mkdir(parents=True, exist_ok=True)
            for earlier in [*folder.glob(f"*-{identity}.sqlite"), *folder.glob(f"{place}-*.sqlite")][:1]:
                earlier.rename(kept_in)
        return cls(lambda: model, kept_in)

    def close(self) -> None:
        with suppress(ClassmarkError):
            self._recognition.stop()
        self._file.close()

    # Adding and removing

    def add(
        self,
        paths: Iterable[Path | str],
        as_records: bool | None = None,
        progress: Progress = SILENT,
        ocr: bool = False,
    ) -> list[int]:
        """Classify files and return the rows' keys. Without `ocr`, scans wait for `recognise`.

        The rows replace earlier ones from the same files. One that has not changed keeps its key and its decision.
        """
        incoming = self.model().read(dict.fromkeys(paths), progress, as_records=as_records, ocr=ocr)
        self._recognition.try_again({document.digest for document in incoming.items})
        files, earlier = {document.file for document in incoming.items}, defaultdict[object, deque[int]](deque)
        for key, document in self._file.documents.items():
            if document.file in files:
                earlier[_identity(document)].append(key)
        keys = [
            same.popleft() if (same := earlier.get(_identity(document))) else next(self._keys)
            for document in incoming.items
        ]
        self._store(keys, incoming, progress, removed=[key for left in earlier.values() for key in left])
        return keys

    def add_unlabelled(self, progress: Progress = SILENT) -> list[int]:
        """Add the corpus's own documents that have no class. Deciding on one labels it, and makes no copy."""
        assert self.filing
        return self.add(self.filing.unlabelled_files(), as_records=False, progress=progress)

    def paste(self, text: str, progress: Progress = SILENT) -> int:
        data = text.encode(errors="replace")
        if not text.strip():
            raise InvalidInput(Message("There is no text to classify. Copy some first."))
        if len(data) > limits.MAX_TEXT_BYTES:
            raise InvalidInput(Message("This text is too long to classify. Paste a part of it."))
        text, key = data.decode(), next(self._keys)
        name = " ".join(text.strip().partition("\n")[0][:_NAME_LENGTH].split())
        document = Arrival(name, name, "", None, None, digest_of(data), Reading(Status.OK, text))
        self._store([key], self._counted([document], progress), progress)
        return key

    def recognise(self, stop: bool = False) -> Step | None:
        """Go on recognising scans in the background. Call it now and then, until it returns no step."""
        outcomes = self._recognition.stop() if stop else self._recognition.advance()
        readings = {outcome.digest: outcome.reading() for outcome in outcomes}
        if recognised := {
            key: replace(document, reading=readings[document.digest])
            for key, document in self._file.documents.items()
            if document.digest in readings
        }:
            self._store(list(recognised), self._counted(list(recognised.values()), SILENT), SILENT)
        return self._recognition.step

    def remove(self, keys: Collection[int] | None) -> None:
        """Take some rows off the list, or with None all. No file is deleted, and what was filed stays in the corpus."""
        keys = list(self._file.documents) if keys is None else keys
        self._file.save_documents({}, keys)
        for key in keys:
            self._items.pop(key, None)
        self._revision += 1

    def count_choices(self, keys: Collection[int] | None) -> int:
        """Return how many decisions `remove` would lose, because no corpus holds them."""
        return len(self._file.choices if keys is None else self._file.choices.keys() & keys)

    # Looking

    def model_summary(self, progress: Progress = SILENT) -> ModelSummary | None:
        """Return None until a model is trained. This also loads its dictionaries, so that the first answer is quick."""
        if self.filing and not self.filing.training.has_model():
            return None
        model = self.model()
        warm_up(model.text_settings)
        summary = ModelSummary(
            model.trained,
            tuple(model.ensemble.classes),
            model.ensemble.vocabulary.document_count,
            model.promise,
            model.sureness.threshold,
            any(CLASSIFIERS[name].keeps_examples for name in model.ensemble.method.classifiers),
        )
        return self.filing.with_changes(summary, progress) if self.filing else summary

    def summary(self, progress: Progress = SILENT) -> BatchSummary:
        states = {item.key: self._state(item) for item in self.items(progress)}
        undecided = frozenset(key for key, state in states.items() if state < RowState.DECIDED)
        waiting = bool(self._waiting_scans())
        return BatchSummary(Counter(states.values()), undecided, self._revision, waiting, self._file.problem)

    def items(self, progress: Progress = SILENT) -> Collection[Item]:
        """Return all rows, with the answers of the model as it is now."""
        if documents := self._file.documents:
            model = self.model()
            if self._classified_by != (identity := (model.trained, model.promise)):
                self._items = self._classified(list(documents), self._counted(documents.values(), progress), progress)
                self._classified_by = identity
                self._revision += 1
        if self.filing:
            self.filing.matcher.update(self._items, self._file.filed_as, progress)
        return self._items.values()

    def find(self, query: Query | None = None, progress: Progress = SILENT) -> list[int]:
        """Return the keys of the rows that fit the query, in its order."""
        query, items = query or Query(), list(self.items(progress))
        if query.state:
            items = [item for item in items if self._state(item) is query.state]
        for word in map(normalise, query.text.split()):
            items = [item for item in items if word in item.searchable or word in normalise(self._label(item))]
        sort_keys: dict[SortKey | None, Callable[[Item], Any]] = {
            None: lambda item: item.key,
            SortKey.NAME: lambda item: item.document.name.casefold(),
            SortKey.CLASS: lambda item: self._label(item).casefold(),
            SortKey.PROBABILITY: lambda item: item.probability,
            SortKey.STATE: self._state,
        }
        return [item.key for item in sorted(items, key=sort_keys[query.sort], reverse=query.descending)]

    def rows(self, keys: Iterable[int], progress: Progress = SILENT) -> list[Row]:
        """Return the rows with these keys, leaving out any that were removed."""
        self.items(progress)
        return [self._row(self._items[key]) for key in keys if key in self._items]

    def schedule(self, language: str = "en") -> Schedule:
        """Return the classes to choose from when there is only the model."""
        model = self.model()
        return Schedule(set(model.ensemble.classes), model.taxonomy, top_level(model.taxonomy.scheme, language))

    def find_headings(self, typed: str, allow_new: bool = True) -> Found:
        return find_headings(typed, {}, {}, allow_new)

    def choice(self, key: int) -> Choice | None:
        return self.filing.choice(key) if self.filing else self._file.choices.get(key)

    def explain(self, key: int, progress: Progress = SILENT) -> Explanation:
        (item,), model = self._listed([key], progress), self.model()
        if not item.is_readable:
            return Explanation(Evidence(key, ""))
        sides = tuple(suggestion.label for suggestion in item.prediction.suggestions[:2])
        counts = model.counts(self._counted([item.document], progress), progress)
        return explain(model, Evidence(key, item.document.reading.text, sides=sides), counts, progress)

    def similar(self, key: int, progress: Progress = SILENT) -> list[Neighbour]:
        """Return the corpus's documents that are most like a row, leaving out its own copy."""
        (item,) = self._listed([key], progress)
        counts = self._counted([item.document], progress).counts
        return self.filing.similar(key, counts, progress) if self.filing else []

    def sure_rows(self, progress: Progress = SILENT) -> list[Row]:
        """Return the rows that can be filed unread: sure of a class that still exists, and repeating nothing."""
        assert self.filing
        classes, firsts = self.filing.corpus.classes(), dict[int, Item]()
        for item in self.items(progress):
            if self._state(item) is RowState.SURE and item.suggestion in classes:
                firsts.setdefault(item.fingerprint, item)
        return [self._row(item) for item in firsts.values()]

    # Deciding. Each call is one step, and returns the corpus's change if there is a corpus.

    def decide(self, choices: Mapping[int, Choice], progress: Progress = SILENT) -> Change | None:
        """Confirm what a person chose. Among several rows, one that could not be opened is passed over."""
        items = self._listed(choices, progress)
        if items and not any(item.can_decide for item in items):
            message = Message("“{name}” could not be opened, so it cannot be filed.", name=items[0].document.name)
            raise InvalidInput(message)
        items = [item for item in items if item.can_decide]
        return self._decide({item: choices[item.key] for item in items}, LabelState.CONFIRMED, progress)

    def accept(self, keys: Iterable[int], progress: Progress = SILENT) -> Change | None:
        """Confirm the first suggestion of each row that has one. No class that has gone is made again."""
        choices = {item: Choice(item.suggestion) for item in self._listed(keys, progress) if item.is_readable}
        if self.filing and (lost := {item.suggestion for item in choices} - {*self.filing.corpus.classes()}):
            message = Message("“{label}” was renamed, merged or removed after the model was trained.", label=lost.pop())
            raise Conflict(message)
        return self._decide(choices, LabelState.CONFIRMED, progress)

    def file_automatically(self, keys: Iterable[int], progress: Progress = SILENT) -> Change | None:
        """File sure rows under their suggestions. They are not learned from until a person confirms them."""
        sure = [item for item in self._listed(keys, progress) if self._state(item) is RowState.SURE]
        return self._decide({item: Choice(item.suggestion) for item in sure}, LabelState.AUTOMATIC, progress)

    def undo_choices(self) -> None:
        """Take back the last decision that was made without a corpus. The others are in the corpus's history."""
        self._file.undo_choices()

    def _decide(self, choices: Mapping[Item, Choice], state: LabelState, progress: Progress) -> Change | None:
        if not self.filing:
            self._file.save_choices({item.key: choice for item, choice in choices.items()})
            return None
        change, filed_as = self.filing.file(choices, state, progress)
        self._file.save_filed_as(filed_as)
        return change

    def _listed(self, keys: Iterable[int], progress: Progress) -> list[Item]:
        self.items(progress)
        try:
            return [self._items[key] for key in keys]
        except KeyError:
            raise NotFound(Message("That document is no longer in the list. Drop it again.")) from None

    def _store(self, keys: Sequence[int], incoming: Arrivals, progress: Progress, removed: Sequence[int] = ()) -> None:
        items = self._classified(keys, incoming, progress)
        if not self._file.documents:
            self._classified_by = self.model().trained, self.model().promise
        self._file.save_documents(dict(zip(keys, incoming.items, strict=True)), removed)
        for key in removed:
            self._items.pop(key, None)
        self._items.update(items)
        self._revision += 1

    def _counted(self, documents: Iterable[Arrival], progress: Progress) -> Arrivals:
        return count_terms(list(documents), self.model().text_settings, progress)

    def _classified(self, keys: Sequence[int], incoming: Arrivals, progress: Progress) -> dict[int, Item]:
        if not keys:
            return {}
        predictions, prints = self.model().predict(incoming, progress), fingerprints(incoming.counts).tolist()
        return {parts[0]: Item(*parts) for parts in zip(keys, incoming.items, predictions, prints, strict=True)}

    def _waiting_scans(self) -> list[Scan]:
        return [
            Scan(document.digest, document.file, document.member)
            for document in self._file.documents.values()
            if document.reading.status is Status.NEEDS_OCR
        ]

    def _state(self, item: Item) -> RowState:
        if item.key in (self.filing.matcher.matches if self.filing else self._file.choices):
            return RowState.DECIDED
        if not item.is_readable:
            return RowState.UNREADABLE
        return RowState.SURE if item.prediction.sure else RowState.UNSURE

    def _label(self, item: Item) -> str:
        """Return the class that a row has, or else the one that is suggested."""
        match, choice = self.filing and self.filing.matcher.matches.get(item.key), self.choice(item.key)
        return (match.document.full_label if match else choice.label if choice else item.suggestion) or ""

    def _row(self, item: Item) -> Row:
        document, filing = item.document, self.filing
        return Row(
            key=item.key,
            id=document.id,
            name=document.name,
            path=(filing.path(item) if filing else document.path) if document.file else None,
            in_archive=document.member is not None,
            is_record=document.record is not None,
            in_table=not document.member and is_table(document.file),
            own_label=document.record.full_label if document.record else None,
            label=self._label(item) or None,
            prediction=item.prediction,
            warning=document.reading.warning,
            state=self._state(item),
            can_decide=item.can_decide,
            choice=self.choice(item.key),
            match=filing.matcher.matches.get(item.key) if filing else None,
            is_unlabelled_document=bool(filing and item.key in filing.matcher.unlabelled),
        )


def _identity(document: Arrival) -> object:
    return document.file, document.member, document.record and document.record.id, document.digest
