"""The files, records and pasted texts that are being classified, with the decisions on them."""

from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.contents.query import parse
from engine.corpus.documents import Change, LabelState
from engine.corpus.headings import heading_key
from engine.deciding.choices import FixedKeys, usual_label
from engine.deciding.queue import HeadingTick
from engine.deciding.random_check import SMALLEST_PILE
from engine.errors import InvalidInput, MissingExtra, NewerFormat, UnusableModel
from engine.evaluation.metrics import LIKELY
from engine.features.normalise import normalise
from engine.filing.batch_file import Answer, BatchFile
from engine.filing.batch_row import BatchRow
from engine.filing.classified import ClassifiedRows, model_identity
from engine.filing.filing import Filing
from engine.filing.list_only import ListOnly
from engine.filing.lookup import ClassLookup, find_headings
from engine.filing.rows import (
    Assignment,
    BatchQuery,
    Completions,
    MatchKind,
    ModelSummary,
    RowState,
    SortKey,
    TrackRecord,
)
from engine.filing.sorting import Sorting
from engine.filing.track_record import keep_score, sure_answer, with_threshold
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.readers.ocr import ocr_available
from engine.readers.reading import Status
from engine.schemes.top_level import top_level
from engine.training.model import Model
from engine.training.prediction import Prediction

if TYPE_CHECKING:
    from engine.filing.outliers import OutlierGrouper
    from engine.filing.queue import BatchQueue

_SHOWN_HEADINGS = 7  # one for each key that ticks
_WORTH_SHOWING = 0.03  # a heading's probability


class Batch:
    """`rows` has the documents and the model's answers, and `destination` takes the decisions.

    What it says of a row holds as of the last call of `follow`.
    """

    def __init__(
        self, model: Callable[[], Model], path: Path | None = None, filing: Filing | None = None, threshold: float = 0
    ) -> None:
        """`model` returns the current model, and must be quick. The batch is kept in `path`, if one is given.

        `threshold` is the least probability of a sure answer, until the batch has a track record of its own.
        """
        self.file = BatchFile(path)
        self.destination = filing or ListOnly(self.file, model)
        self.rows = ClassifiedRows(self.file, self.destination)
        self.sorting = Sorting(self)
        self.model_summary: ModelSummary | None = None
        self.track_record = TrackRecord(threshold=threshold)
        self.lost_classes = self.blocked = frozenset[str]()
        self.number_keys: FixedKeys = ()
        self._summarised: object = None
        self._followed: object = None

    def close(self) -> None:
        self.rows.close()
        self.file.close()

    def add(
        self,
        paths: Iterable[Path | str],
        as_records: bool | None = None,
        progress: Progress = SILENT,
        ocr: bool = False,
    ) -> list[int]:
        """As `ClassifiedRows.add`, but a corpus without a model is trained first, and the keys are in their order."""
        self.destination.ensure_model(progress)
        return self._taken_in(self.rows.add(paths, as_records, progress, ocr), progress)

    def add_unlabelled(self, progress: Progress = SILENT) -> list[int]:
        assert isinstance(self.destination, Filing)
        return self._taken_in(self.destination.add_unlabelled(self.rows, progress), progress)

    def paste(self, text: str, progress: Progress = SILENT, as_title: bool = False) -> int:
        self.destination.ensure_model(progress)
        return self.rows.paste(text, progress, as_title)

    def learn(self, progress: Progress = SILENT, at_once: bool = False) -> None:
        """On a small corpus, learn from the decisions and the undecided rows, and find those most worth deciding.

        With `at_once`, even the row that is being read gets its new answer.
        """
        if self.destination.learns:
            self.follow(progress)
            self.destination.relearn(progress)
            self.follow(progress)
            self.sorting.rank(progress)
        if at_once:
            self.rows.forget_earlier_answers()

    def _taken_in(self, keys: list[int], progress: Progress) -> list[int]:
        """A pile changes the answers so much that nobody should see them before it is learned."""
        if len(keys) < SMALLEST_PILE:
            return keys
        self.learn(progress)
        added = set(keys)
        return [key for key in self.sorting.order() if key in added]

    def follow(self, progress: Progress = SILENT) -> Collection[BatchRow]:
        """Catch up with the model and the corpus, and return all rows. Without a model there are none."""
        destination = self.destination
        if not destination.has_model():
            return ()
        model = destination.model()
        self.rows.follow_model(progress)
        if self._summarised != model_identity(model):
            self.model_summary, self._summarised = _summary_of(model), model_identity(model)
        if self._followed != (self.rows.revision, self.file.revision, destination.revision):
            self.number_keys, self.blocked = destination.number_keys(), model.blocked
            self.lost_classes = destination.lost_classes(model.classes)
            destination.follow(self.rows, progress)
            if self.file.answers:
                waiting = (row.prediction for row in self.rows.by_key.values() if not destination.is_decided(row.key))
                self.track_record = keep_score(self.file, destination, waiting)
            self._followed = self.rows.revision, self.file.revision, destination.revision
        return self.rows.by_key.values()

    def queue(self, query: BatchQuery | None = None) -> "BatchQueue":
        from engine.filing.queue import BatchQueue  # which builds on this module

        return BatchQueue(self, query)

    @cached_property
    def grouping(self) -> "OutlierGrouper":
        from engine.filing.outliers import OutlierGrouper

        return OutlierGrouper(self)

    def schedule(self, language: str = "en") -> ClassLookup:
        """Return the classes to choose from when there is only the model."""
        model = self.destination.model()
        return ClassLookup(set(model.classes), model.taxonomy, top_level(model.taxonomy.scheme, language))

    def find_headings(self, typed: str, allow_new: bool = True) -> Completions:
        return find_headings(typed, dict.fromkeys(self.destination.model().headings), {}, allow_new)

    # The rows

    def find(
        self, query: BatchQuery, in_view: Collection[int] | None = None, read: BatchRow | None = None
    ) -> list[int]:
        """Return the keys of the rows that fit the query, in its order. `read` is the row being read, as shown."""
        places = {key: place for place, key in enumerate(self.sorting.order(in_view))}
        shown = self.rows.by_key | ({read.key: read} if read else {})
        rows = [row for row in shown.values() if not query.state or self.state(row) is query.state]
        for part in parse(query.text):
            rows = [row for row in rows if part.is_in(*row.searchable) or part.text in normalise(self.label(row) or "")]
        sort_keys: dict[SortKey | None, Callable[[BatchRow], Any]] = {
            None: lambda row: places[row.key],
            SortKey.ADDED: lambda row: row.key,
            SortKey.NAME: lambda row: row.document.name.casefold(),
            SortKey.CLASS: lambda row: (self.label(row) or "").casefold(),
            SortKey.STATE: lambda row: (self.state(row), row.probabilities.get(row.suggestion or "", 0)),
        }
        return [row.key for row in sorted(rows, key=sort_keys[query.sort], reverse=query.descending)]

    def prediction(self, row: BatchRow) -> Prediction:
        """Return the model's prediction, less sure if its answers have been overturned too often."""
        return with_threshold(row.prediction, self.track_record.threshold)

    def state(self, row: BatchRow) -> RowState:
        if self.destination.is_decided(row.key):
            return RowState.DECIDED
        if not row.is_readable:
            is_waiting = row.document.reading.status is Status.NEEDS_OCR and ocr_available()
            return RowState.WAITING if is_waiting else RowState.UNREADABLE
        if row.own_label and not self.destination.taxonomy.is_within(row.own_label, row.suggestion or ""):
            return RowState.OWN_CLASS
        prediction = self.prediction(row)
        if prediction.sure:
            return RowState.SURE
        return RowState.OUTLIER if prediction.stranger else RowState.PARTLY if prediction.broader else RowState.UNSURE

    def known_label(self, row: BatchRow) -> str | None:
        """Return the class that a person chose for a row, or under which the corpus had it or its text already."""
        choice, match = self.destination.assignment(row.key), self.destination.match(row.key)
        if choice and choice.label:
            return choice.label
        is_known = match and match.kind is not MatchKind.FILED and match.document.state.is_trusted
        return usual_label(match.document) if match and is_known else None

    def proposal(self, row: BatchRow) -> str | None:
        """Return the class that accepting gives. A suggestion never replaces one that a person gave."""
        return self.known_label(row) or row.own_label or row.suggestion

    def label(self, row: BatchRow) -> str | None:
        """Return the class that a row has, or else the one that is proposed."""
        match = self.destination.match(row.key)
        return usual_label(match.document) if match else self.proposal(row)

    def own_subjects(self, row: BatchRow) -> list[str]:
        record = row.document.record
        return self.destination.given_subjects(row.key) or [one.name for one in (record.subjects if record else ())]

    def headings(self, row: BatchRow) -> list[HeadingTick]:
        """Return the headings to offer, ticked where likely; or, after a decision, as they were chosen.

        None is blocked, or one that the row has already.
        """
        unwanted = self.blocked.union(map(heading_key, self.own_subjects(row)))
        likely = (one for one in row.prediction.subjects if one.probability >= _WORTH_SHOWING)
        shown = [one for one in likely if heading_key(one.label) not in unwanted][:_SHOWN_HEADINGS]
        suggested, choice = {one.label: one.probability for one in shown}, self.destination.assignment(row.key)
        chosen = choice.subjects if choice else [name for name in suggested if suggested[name] >= LIKELY]
        return [HeadingTick(name, suggested.get(name), name in chosen) for name in dict.fromkeys([*suggested, *chosen])]

    # Deciding

    def decide(
        self,
        choices: Mapping[BatchRow, Assignment],
        state: LabelState,
        progress: Progress = SILENT,
        settings: Mapping[str, Any] = {},
    ) -> Change | None:
        """Make one step, leaving out rows that could not be opened. Return the corpus's change, if there is one."""
        if choices and not any(row.can_decide for row in choices):
            name = next(iter(choices)).document.name
            raise InvalidInput(Message("“{name}” could not be opened, so it cannot be filed.", name=name))
        choices = {row: choice for row, choice in choices.items() if row.can_decide}
        # A document that the corpus had already says nothing of the answers, for the model may have learned from it.
        sure = {row: sure_answer(row.prediction) for row in choices if not self.destination.is_decided(row.key)}
        change, filed_as = self.destination.file(choices, state, progress, settings)
        self.rows.by_key.update({row.key: row for row in choices})  # with the answers that were shown
        read, target = len(choices) == 1 and state is LabelState.CONFIRMED, self.destination.model().promise
        answers = {
            row.key: Answer(one.label, one.probability, target, read, filed_as.get(row.key), None, row.document.digest)
            for row, one in sure.items()
            if one
        }
        self.file.save_step(filed_as, answers, {row.key: choice for row, choice in choices.items()})
        return change

    def count_outside(self, progress: Progress = SILENT) -> int:
        """Return how many rows the corpus does not hold, with a class or without."""
        with suppress(UnusableModel, NewerFormat, MissingExtra):  # then there are no rows
            held = self.destination.is_decided, self.destination.document_key
            return sum(not any(test(row.key) for test in held) for row in self.follow(progress))
        return 0

    def count_choices(self, keys: Collection[int] | None) -> int:
        """Return how many decisions removing these rows would lose, because no corpus holds them."""
        return len(self.file.choices if keys is None else self.file.choices.keys() & keys)


def _summary_of(model: Model) -> ModelSummary:
    sure_shares = {
        sureness.promise: (sureness.share, model.sure_rule.partly_sure_share(sureness.promise))
        for sureness in (*model.trade, model.sureness)
        if model.sure_rule
    }
    return ModelSummary(
        trained=model.trained,
        has_classes=bool(model.classes),
        has_subjects=bool(model.headings),
        example_count=model.example_count,
        target_precision=model.promise,
        threshold=model.sureness.threshold,
        sure_shares=sure_shares,
        accuracy=model.accuracy,
        accuracy_range=model.accuracy_range,
        needed=model.sureness.needed,
        needs_examples=model.needs_examples,
    )
