"""The files, records and pasted texts that have been classified. It needs a model, and no corpus."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from engine.audit.evidence import Evidence
from engine.contents.arrivals import Arrival, Arrivals, warm_up
from engine.contents.recognition import Recognition, Scan
from engine.contents.table import CountTable
from engine.contents.tally import Tallier
from engine.corpus.digests import digest_of
from engine.corpus.documents import NewRecord
from engine.errors import ClassmarkError, InvalidInput, NotFound
from engine.export.marc import MarcReport, export_marc_batch, is_marc
from engine.export.records import Outcome, suggestion_table
from engine.export.tables import write_tables
from engine.filing.entries import Entry, ModelFacts
from engine.filing.explanation import Explanation, explain
from engine.messages import Message
from engine.progress import SILENT, Progress, Step
from engine.readers import limits
from engine.readers.reading import Reading, Status
from engine.training.dataset import fingerprints
from engine.training.model import Model, Prediction

_NAME_LENGTH = 40  # of a pasted text, which is named by how it begins
_TOTALS_ONLY = {"tfidf-nb", "multinomial-nb", "bernoulli-nb", "ef-mnb", "centroid"}


class Tray:
    def __init__(self, model: Callable[[], Model], check_target: Callable[[Path], None] = lambda path: None) -> None:
        """`model` gives the current one, and must be quick. `check_target` may refuse an export's path."""
        self._model, self._check_target = model, check_target
        self.arrivals: dict[int, Arrival] = {}
        self.prints: dict[int, int] = {}  # the fingerprint of the words, for those that could be read
        self.revision = 0  # rises when entries come or go
        self._predictions: dict[int, Prediction] = {}
        self._answered_by: dict[int, object] = {}
        self._recognition = Recognition(self._waiting_scans)
        self._numbers = count(time.time_ns())  # so that a number from a lost tray names nothing in this one

    def facts(self, progress: Progress = SILENT) -> ModelFacts:
        """This also loads the model and its dictionaries, so that the first text is answered as fast as any."""
        progress.check()
        model = self._model()
        warm_up(model.text_settings)
        learned, vocabulary = model.ensemble, model.ensemble.vocabulary
        return ModelFacts(
            model.trained,
            tuple(learned.classes),
            vocabulary.document_count,
            len(learned.familiarity.common.union(vocabulary.terms)),
            model.promise,
            model.sureness.threshold,
            not _TOTALS_ONLY.issuperset(learned.method.classifiers),
        )

    def add(
        self, paths: Iterable[Path | str], as_records: bool | None = None, progress: Progress = SILENT
    ) -> list[Entry]:
        """The new entries. They replace earlier ones from the same files. Scans wait for `recognise`."""
        model = self._model()
        arrivals = model.read(dict.fromkeys(paths), progress, as_records=as_records, ocr=False)
        self._recognition.try_again({it.digest for it in arrivals.items})
        return self._take(model, arrivals, progress)

    def recognise(self, stop: bool = False, progress: Progress = SILENT) -> tuple[list[Entry], Step | None]:
        """Go on recognising scans in the background. Gives the entries that changed, and a step until all are done."""
        outcomes = self._recognition.stop() if stop else self._recognition.advance()
        readings = {it.digest: it.reading() for it in outcomes}
        read = {n: replace(it, reading=readings[it.digest]) for n, it in self.arrivals.items() if it.digest in readings}
        if read:  # they are delivered only once, so this is not to be cancelled
            model = self._model()
            self._answer(model, list(read), _counted(list(read.values()), model, SILENT), SILENT)
            self.arrivals.update(read)
            self.revision += 1
        return list(map(self._entry, read)), self._recognition.step

    def close(self) -> None:
        with suppress(ClassmarkError):
            self._recognition.stop()

    def paste(self, text: str, progress: Progress = SILENT) -> list[Entry]:
        data = text.encode(errors="replace")
        if not text.strip():
            raise InvalidInput(Message("There is no text to classify. Copy some first."))
        if len(data) > limits.MAX_TEXT_BYTES:
            raise InvalidInput(Message("This text is too long to classify. Paste a part of it."))
        text = data.decode()
        name = " ".join(text.strip().partition("\n")[0][:_NAME_LENGTH].split())
        model, arrival = self._model(), Arrival(name, name, "", None, None, digest_of(data), Reading(Status.OK, text))
        return self._take(model, _counted([arrival], model, progress), progress)

    def remove(self, numbers: Iterable[int], progress: Progress = SILENT) -> None:
        """From the tray only."""
        for number in numbers:
            for held in (self.arrivals, self.prints, self._predictions, self._answered_by):
                held.pop(number, None)
        self.revision += 1

    def entries(self, progress: Progress = SILENT) -> list[Entry]:
        """All of them, with the answers of the model as it is now."""
        if self.arrivals:
            model = self._model()
            stale = [number for number, it in self._answered_by.items() if it != _identity(model)]
            self._answer(model, stale, _counted([self.arrivals[it] for it in stale], model, progress), progress)
        return [self._entry(number) for number in self.arrivals]

    def arrival(self, number: int) -> Arrival:
        if number not in self.arrivals:
            raise NotFound(Message("That document is no longer in the list. Drop it again."))
        return self.arrivals[number]

    def counted(self, number: int, progress: Progress = SILENT) -> Arrivals:
        return _counted([self.arrival(number)], self._model(), progress)

    def explain(self, number: int, progress: Progress = SILENT) -> Explanation:
        reading, model = self.arrival(number).reading, self._model()
        if reading.status is not Status.OK:
            return Explanation(Evidence(number, ""))
        texts, (first, second, *_) = (
            model.counts(self.counted(number, progress), progress),
            self._entry(number).suggestions,
        )
        return explain(model, Evidence(number, reading.text, sides=(first[0], second[0])), texts, progress)

    def export(
        self,
        path: Path,
        confirmed: Mapping[int, str],
        captions: Mapping[str, str],
        words: Mapping[str, str],
        progress: Progress = SILENT,
    ) -> int:
        """As XLSX or CSV. `words` translate the table's own. Gives the number of rows."""
        outcomes = [self._outcome(number, confirmed.get(number)) for number in self.arrivals]
        table = suggestion_table(outcomes, captions)
        self._check_target(path)
        sources = map(Path, {it.file for it in self.arrivals.values()} - {""})
        write_tables(path, [table], sources, lambda template: words.get(template, template), progress)
        return len(outcomes)

    def export_marc(
        self, source: Path, target: Path, confirmed: Mapping[int, str], progress: Progress = SILENT
    ) -> MarcReport:
        """A copy of a dropped MARC file, with the confirmed numbers."""
        outcomes = [self._outcome(n, confirmed.get(n)) for n, it in self.arrivals.items() if it.file == str(source)]
        self._check_target(target)
        return export_marc_batch(source, target, outcomes, self._model().taxonomy.scheme, progress)

    def _waiting_scans(self) -> list[Scan]:
        return [
            Scan(it.digest, it.file, it.member)
            for it in self.arrivals.values()
            if it.reading.status is Status.NEEDS_OCR
        ]

    def _outcome(self, number: int, confirmed: str | None) -> Outcome:
        it, entry = self.arrivals[number], self._entry(number)
        record = it.record or NewRecord(it.id, it.name, "", None, "")
        return Outcome(
            record, entry.suggestions, entry.sure, confirmed, entry.broader and entry.broader[0], entry.reason
        )

    def _take(self, model: Model, arrivals: Arrivals, progress: Progress) -> list[Entry]:
        numbers = [next(self._numbers) for _ in arrivals.items]
        self._answer(model, numbers, arrivals, progress)
        files = {it.file for it in arrivals.items} - {""}
        self.remove([number for number, it in self.arrivals.items() if it.file in files])
        self.arrivals.update(zip(numbers, arrivals.items, strict=True))
        return [self._entry(number) for number in numbers]

    def _answer(self, model: Model, numbers: Sequence[int], arrivals: Arrivals, progress: Progress) -> None:
        self._predictions.update(zip(numbers, model.predict(arrivals, progress), strict=True))
        prints = zip(numbers, fingerprints(arrivals.counts).tolist(), arrivals.items, strict=True)
        self.prints.update((number, mark) for number, mark, it in prints if it.reading.status is Status.OK)
        self._answered_by.update(dict.fromkeys(numbers, _identity(model)))

    def _entry(self, number: int) -> Entry:
        it, answer = self.arrivals[number], self._predictions[number]
        return Entry(
            number,
            it.id,
            it.name,
            it.file,
            it.member is not None,
            it.record is not None,
            it.record is not None and is_marc(it.record),
            it.record.full_label if it.record else None,
            answer.status,
            tuple((one.label, one.probability) for one in answer.suggestions),
            answer.sure,
            answer.reason,
            (answer.broader.label, answer.broader.probability) if answer.broader else None,
        )


def table_words() -> list[Message]:
    """For the window to translate: all that an exported table says, apart from the entries' reasons."""
    blank = NewRecord(None, "", "", None, "")
    table = suggestion_table([Outcome(blank, (), sure) for sure in (True, False)], {"": ""})
    return [cell for cell in (table.title, *table.header, *table.rows[0], *table.rows[1]) if isinstance(cell, Message)]


def _identity(model: Model) -> object:
    return model.trained, model.promise


def _counted(arrivals: list[Arrival], model: Model, progress: Progress) -> Arrivals:
    """Count texts that were read before, as this model counts."""
    tallier, table = Tallier(model.text_settings), CountTable(model.text_settings.stop_words)
    ids = [str(place) for place in range(len(arrivals))]
    for done, (id, arrival) in enumerate(zip(ids, arrivals, strict=True)):
        if done % 500 == 0:
            progress.step(Message("Counting words"), done, len(ids))
        tallier.add(id, arrival.reading.text, progress)
    table.add(ids, [tally] if (tally := tallier.take()) else [], progress)
    return Arrivals(arrivals, table.counts(ids))
