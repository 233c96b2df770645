"""The files, records and pasted texts that are being classified, with the decisions on them."""

import os
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from platformdirs import user_data_path

from engine.contents.incoming import warm_up
from engine.contents.query import parse
from engine.corpus.digests import digest_of
from engine.corpus.documents import Change, LabelState
from engine.corpus.headings import heading_key
from engine.errors import Conflict, InvalidInput, NotFound
from engine.features.normalise import normalise
from engine.filing.batch_file import Answer
from engine.filing.classified import ClassifiedDocuments
from engine.filing.explanation import explain
from engine.filing.filing import Filing, usual_label
from engine.filing.items import Item
from engine.filing.lookup import Schedule, find_headings
from engine.filing.neighbour_marks import mark_shared_words
from engine.filing.rows import (
    BatchSummary,
    Choice,
    Explanation,
    Found,
    Heading,
    ModelSummary,
    Query,
    Row,
    RowState,
    SortKey,
    StrangerGroup,
    TrackRecord,
    is_table,
)
from engine.filing.strangers import MOST_GROUPED, group_strangers
from engine.filing.track_record import keep_score, sure_answer, with_threshold
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.schemes.top_level import top_level
from engine.training.evidence import SIMILAR, Evidence, Neighbour
from engine.training.model import Model
from engine.training.model_file import load_model
from engine.training.prediction import Prediction
from engine.training.training import checked_promise

_OPENING = 320  # characters


class Batch(ClassifiedDocuments):
    """With a `Filing`, a decision puts the row into the corpus. Without one, it is kept in the batch's file.

    Every method follows the current model and the corpus by itself.
    """

    def __init__(
        self, model: Callable[[], Model], path: Path | None = None, filing: Filing | None = None, threshold: float = 0
    ) -> None:
        """`model` returns the current model, and must be quick. The batch is kept in `path`, if one is given.

        `threshold` is the least probability of a sure answer, until the batch has a track record of its own.
        """
        super().__init__(path)
        self._model, self.filing = model, filing
        self._track_record = TrackRecord(threshold=threshold)
        self._judged_at: object = None
        self._blocked: set[str] = set()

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

    def model(self) -> Model:
        model, promise = self._model(), self._file.settings.get("promise")
        return replace(model, promise=promise) if isinstance(promise, float) and not self.filing else model

    def set_promise(self, promise: float) -> None:
        if self.filing:
            self.filing.training.set_promise(promise)
        else:
            self._file.save_setting("promise", checked_promise(promise))

    @property
    def collected(self) -> dict[str, list[int]]:
        """The size and time of each file that was added from the inbox, so that it is not added again."""
        return dict(self._file.settings.get("collected", {}))

    @collected.setter
    def collected(self, stamps: dict[str, list[int]]) -> None:
        if stamps != self.collected:
            self._file.save_setting("collected", stamps)

    def add_unlabelled(self, progress: Progress = SILENT) -> list[int]:
        """Add the corpus's own documents that have no class, and return the keys of their rows.

        Deciding on one labels it, and makes no copy.
        """
        assert self.filing
        self.items(progress)
        listed = dict(self.filing.matcher.unlabelled)
        documents = self.filing.unlabelled_documents(set(listed.values()), progress)
        keys = [next(self._keys) for _ in documents]
        self._store(keys, self._counted(documents, progress), progress)
        return [*keys, *listed]

    # Looking

    def model_summary(self, progress: Progress = SILENT, with_changes: bool = True) -> ModelSummary | None:
        """Return None until a model is trained. This also loads its dictionaries, so that the first answer is quick.

        `with_changes` adds what has changed in the corpus since training, which can take a while to find.
        """
        if self.filing and not self.filing.training.has_model():
            return None
        model = self.model()
        warm_up(model.text_settings)
        trade = {
            sureness.promise: (sureness.share, model.sure_rule.partly_sure_share(sureness.promise))
            for sureness in (*model.trade, model.sureness)
            if model.sure_rule
        }
        summary = ModelSummary(
            model.trained,
            tuple(model.classes),
            len(model.headings),
            model.example_count,
            model.promise,
            model.sureness.threshold,
            trade,
            model.accuracy,
            model.needs_examples,
            lost_classes=self.filing.lost_classes(model.classes) if self.filing else frozenset(),
        )
        if self.filing and with_changes:
            return self.filing.with_changes(summary, not self._file.documents, progress)
        return summary

    def summary(self, progress: Progress = SILENT) -> BatchSummary:
        states = {item.key: self._state(item) for item in self.items(progress)}
        undecided = frozenset(key for key, state in states.items() if state < RowState.DECIDED)
        waiting = bool(self._waiting_scans())
        return BatchSummary(
            Counter(states.values()), undecided, self._revision, waiting, self._track_record, self._file.problem
        )

    def items(self, progress: Progress = SILENT) -> Collection[Item]:
        """Return all rows, with the answers of the model as it is now."""
        blocked = set(map(heading_key, self.filing.corpus.blocked_subjects())) if self.filing else set()
        if not blocked >= self._blocked:  # the model left out a heading that is now allowed again
            self._classified_by = None
        self._blocked = blocked
        self._follow_model(progress)
        if self.filing:
            self.filing.matcher.update(self._items, self._file.filed_as, progress)
        now = self._revision, self._file.revision, self.filing and self.filing.corpus.revision
        if self._file.answers and now != self._judged_at:
            waiting = (item.prediction for item in self._items.values() if not self._is_decided(item))
            self._track_record, self._judged_at = keep_score(self._file, self.filing, self.model(), waiting), now
        return self._items.values()

    def find(self, query: Query | None = None, progress: Progress = SILENT) -> list[int]:
        """Return the keys of the rows that fit the query, in its order."""
        query, items = query or Query(), list(self.items(progress))
        if query.state:
            items = [item for item in items if self._state(item) is query.state]
        for part in parse(query.text):
            items = [
                item for item in items if part.is_in(*item.searchable) or part.text in normalise(self._label(item))
            ]
        sort_keys: dict[SortKey | None, Callable[[Item], Any]] = {
            None: lambda item: item.key,
            SortKey.NAME: lambda item: item.document.name.casefold(),
            SortKey.CLASS: lambda item: self._label(item).casefold(),
            SortKey.STATE: lambda item: (self._state(item), item.probability),
        }
        return [item.key for item in sorted(items, key=sort_keys[query.sort], reverse=query.descending)]

    def rows(self, keys: Iterable[int], progress: Progress = SILENT) -> list[Row]:
        """Return the rows with these keys, leaving out any that were removed."""
        self.items(progress)
        return self._rows([self._items[key] for key in keys if key in self._items])

    def schedule(self, language: str = "en") -> Schedule:
        """Return the classes to choose from when there is only the model."""
        model = self.model()
        return Schedule(set(model.classes), model.taxonomy, top_level(model.taxonomy.scheme, language))

    def find_headings(self, typed: str, allow_new: bool = True) -> Found:
        return find_headings(typed, dict.fromkeys(self.model().headings), {}, allow_new)

    def prediction(self, item: Item) -> Prediction:
        """Return the model's prediction, less sure if its answers have been overturned too often."""
        return with_threshold(item.prediction, self._track_record.threshold)

    def headings(self, item: Item) -> list[Heading]:
        """Return the headings to offer for a row: none that is blocked, or that it has already."""
        own = set(map(heading_key, self._own_subjects(item)))
        return item.headings(
            self.choice(item.key), lambda name: (key := heading_key(name)) in own or key in self._blocked
        )

    def choice(self, key: int) -> Choice | None:
        return self.filing.choice(key) if self.filing else self._file.choices.get(key)

    def explain(self, key: int, heading: str | None = None, progress: Progress = SILENT) -> Explanation:
        """Return why a row got its two likeliest classes; or a heading, with the similar documents that have it."""
        (item,), model = self._listed([key], progress), self.model()
        sides = (heading,) if heading else tuple(suggestion.label for suggestion in item.prediction.suggestions[:2])
        unmarked = Evidence(key, item.document.reading.text, sides=sides)
        if not sides:
            return Explanation(unmarked)
        if model.ensemble is not None and len(sides) == 2:
            return explain(model, unmarked, model.counts(self._counted([item.document], progress), progress), progress)
        examples = self.filing.examples(self._neighbours(item, progress), progress) if self.filing else []
        evidence = mark_shared_words(unmarked, examples, model, heading or "")
        having = [example.neighbour for example in examples if heading in example.labels]
        return Explanation(replace(evidence, similar=tuple(having[:SIMILAR])))

    def similar(self, key: int, progress: Progress = SILENT) -> list[Neighbour]:
        """Return the corpus's documents that are most like a row, leaving out its own copy."""
        return self._neighbours(self._listed([key], progress)[0], progress)[:SIMILAR]

    def _neighbours(self, item: Item, progress: Progress) -> list[Neighbour]:
        if not (self.filing and item.is_readable):
            return []
        if self.model().ensemble is None:  # then it has found them itself, in a corpus that may be huge
            return self.filing.still_present(item.key, item.prediction.neighbours)
        return self.filing.similar(item.key, self._counted([item.document], progress).counts, progress)

    def stranger_groups(self, progress: Progress = SILENT) -> list[StrangerGroup]:
        """Return the groups of undecided rows that fit no class and resemble each other."""
        items = [item for item in self.items(progress) if self._state(item) is RowState.STRANGER][:MOST_GROUPED]
        counts = self._counted([item.document for item in items], progress).counts
        groups = group_strangers(counts, self.model().vocabulary)
        return [StrangerGroup(words, self._rows([items[row] for row in rows])) for rows, words in groups]

    def sure_rows(self, progress: Progress = SILENT) -> list[Row]:
        """Return the rows that can be filed unread: sure of a class that still exists, and repeating nothing."""
        assert self.filing
        lost, firsts = self.filing.lost_classes(self.model().classes), dict[int, Item]()
        for item in self.items(progress):
            if self._state(item) is RowState.SURE and item.suggestion not in lost:
                firsts.setdefault(item.fingerprint, item)
        return self._rows(firsts.values())

    # Deciding. Each call is one step, and returns the corpus's change if there is a corpus.

    def decide(self, choices: Mapping[int, Choice], progress: Progress = SILENT) -> Change | None:
        """Confirm what a person chose. Among several rows, one that could not be opened is passed over."""
        items = self._listed(choices, progress)
        if items and not any(item.can_decide for item in items):
            message = Message("“{name}” could not be opened, so it cannot be filed.", name=items[0].document.name)
            raise InvalidInput(message)
        items = [item for item in items if item.can_decide]
        return self._decide({item: choices[item.key] for item in items}, LabelState.CONFIRMED, progress)

    def give_class(self, keys: Iterable[int], label: str, progress: Progress = SILENT) -> Change | None:
        """Confirm one class for several rows, and leave their subjects as they are."""
        self.items(progress)
        return self.decide({key: replace(self.choice(key) or Choice(None), label=label) for key in keys}, progress)

    def accept(self, keys: Iterable[int], progress: Progress = SILENT) -> Change | None:
        """Confirm each readable row's first class and its likely headings. No class that has gone is made again."""
        choices, suggested = {}, set()
        for item in self._listed(keys, progress):
            if item.is_readable:
                known = self._known_label(item.key)
                ticked = tuple(heading.name for heading in self.headings(item) if heading.ticked)
                choices[item] = Choice(known or item.suggestion, ticked)
                suggested.add(None if known else item.suggestion)
        if self.filing and (lost := self.filing.lost_classes(filter(None, suggested))):
            message = Message("“{label}” was renamed, merged or removed after the model was trained.", label=min(lost))
            raise Conflict(message)
        return self._decide(choices, LabelState.CONFIRMED, progress)

    def file_automatically(self, keys: Iterable[int], progress: Progress = SILENT) -> Change | None:
        """File sure rows under their suggestions. They are not learned from until a person confirms them."""
        sure = [item for item in self._listed(keys, progress) if self._state(item) is RowState.SURE]
        return self._decide({item: Choice(item.suggestion) for item in sure}, LabelState.AUTOMATIC, progress)

    def undo_choices(self) -> None:
        """Take back the last decision that was made without a corpus. The others are in the corpus's history."""
        self._file.undo_choices()

    def count_choices(self, keys: Collection[int] | None) -> int:
        """Return how many decisions `remove` would lose, because no corpus holds them."""
        return len(self._file.choices if keys is None else self._file.choices.keys() & keys)

    def _decide(self, choices: Mapping[Item, Choice], state: LabelState, progress: Progress) -> Change | None:
        # A document that the corpus had already says nothing of the promise, for the model may have learned from it.
        sure = {item.key: sure_answer(item.prediction) for item in choices if self._state(item) < RowState.DECIDED}
        change, filed_as = self.filing.file(choices, state, progress) if self.filing else (None, {})
        read, promise = len(choices) == 1 and state is LabelState.CONFIRMED, self.model().promise
        answers = {
            key: Answer(answer.label, answer.probability, promise, read, filed_as.get(key))
            for key, answer in sure.items()
            if answer
        }
        chosen = {} if self.filing else {item.key: choice for item, choice in choices.items()}
        self._file.save_decisions(chosen, filed_as, answers)
        return change

    def _listed(self, keys: Iterable[int], progress: Progress) -> list[Item]:
        self.items(progress)
        try:
            return [self._items[key] for key in keys]
        except KeyError:
            raise NotFound(Message("That document is no longer in the list. Drop it again.")) from None

    def _is_decided(self, item: Item) -> bool:
        return item.key in (self.filing.matcher.matches if self.filing else self._file.choices)

    def _state(self, item: Item) -> RowState:
        if self._is_decided(item):
            return RowState.DECIDED
        if not item.is_readable:
            return RowState.UNREADABLE
        prediction = self.prediction(item)
        return RowState.SURE if prediction.sure else RowState.STRANGER if prediction.stranger else RowState.UNSURE

    def _label(self, item: Item) -> str:
        """Return the class that a row has, or else the one that is suggested."""
        match, choice = self.filing and self.filing.matcher.matches.get(item.key), self.choice(item.key)
        return (usual_label(match.document) if match else choice.label if choice else item.suggestion) or ""

    def _known_label(self, key: int) -> str | None:
        """Return the class that comes before any suggestion, so that accepting never undoes a person's choice."""
        choice = self.choice(key)
        return (choice.label if choice else None) or (self.filing.known_label(key) if self.filing else None)

    def _own_subjects(self, item: Item) -> list[str]:
        record = item.document.record
        given = self.filing.given_subjects(item.key) if self.filing else []
        return given or [subject.name for subject in (record.subjects if record else ())]

    def _rows(self, items: Collection[Item]) -> list[Row]:
        model = self.model() if items else None
        return [self._row(item, model) for item in items if model]

    def _row(self, item: Item, model: Model) -> Row:
        document, filing, prediction = item.document, self.filing, self.prediction(item)
        known = self._known_label(item.key)
        levels = item.levels(sure_answer(prediction), model.taxonomy, filing.corpus.count_under if filing else None)
        return Row(
            key=item.key,
            id=document.id,
            name=document.name,
            opening=" ".join(document.reading.text[:_OPENING].split()).removeprefix(document.name).lstrip(),
            path=(filing.path(item) if filing else document.path) if document.file else None,
            member=document.member,
            is_record=document.record is not None,
            in_table=not document.member and is_table(document.file),
            own_label=document.record.full_label if document.record else None,
            label=self._label(item) or None,
            own_subjects=tuple(self._own_subjects(item)),
            known_label=known,
            prediction=prediction,
            levels=tuple(levels) if known in (None, item.suggestion) else (),
            headings=tuple(self.headings(item)),
            warning=document.reading.warning,
            state=self._state(item),
            can_decide=item.can_decide,
            choice=self.choice(item.key),
            match=filing.matcher.matches.get(item.key) if filing else None,
            is_unlabelled_document=bool(filing and item.key in filing.matcher.unlabelled),
        )
