"""The texts and word counts of an open corpus. Each content is read once, wherever its file is moved or copied."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from engine.contents import settings
from engine.contents.cache import Cache
from engine.contents.job import UNOPENED, Item, Job, Outcome, Text
from engine.contents.pool import Finished, Run
from engine.contents.processes import IDLE
from engine.contents.readings import Entry, Readings
from engine.contents.recognition import Recognition, Scan
from engine.contents.tallies import Tallies
from engine.contents.tally import Tally
from engine.corpus.corpus import Corpus
from engine.corpus.digests import digest_of
from engine.corpus.documents import Document
from engine.errors import ClassmarkError
from engine.features.words import TextSettings
from engine.messages import Message
from engine.progress import SILENT, Progress, Step
from engine.readers.formats import ocr_available
from engine.readers.reading import Reading, ReadOptions, Status, refusal

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from engine.contents.embeddings import Embeddings
    from engine.contents.table import CountTable
    from engine.features.counts import Counts

_READING = Message("Reading documents")
_COUNTING = Message("Counting words")
_EMPTY_RECORD = refusal(Status.EMPTY, Message("This record has no text. Import it again with a title or a summary."))
_NO_TEXT = digest_of(b"")
_STATUSES = {status.value: status for status in Status}
_WITH_OCR, _WITHOUT_OCR = "with ocr", "without ocr"
_TEXTS_AT_ONCE = 25_000  # bounds the memory of counting records or cached texts


@dataclass(frozen=True, slots=True)
class Skipped:
    key: int
    id: str
    status: Status
    reason: Message


class Contents:
    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._cache = Cache(corpus.cache_folder)
        self._readings = Readings(self._cache)
        # By key, for files that do not have the digest that the corpus gave them: the one they have, or "" if unopened.
        self._found: dict[int, str] = {}
        self._revision = -1
        self._options = settings.read_options(corpus)
        self._encodings = settings.file_encodings(corpus)
        self._text_settings = settings.text_settings(corpus)
        self._table: CountTable | None = None
        self._embeddings: Embeddings | None = None
        self._recognition = Recognition(self._waiting_scans)
        self._meanwhile: Callable[[], object] | None = None
        self._forget_outdated()

    def close(self) -> None:
        with suppress(ClassmarkError):
            self.recognise(stop=True)
        self._cache.close()
        IDLE.close()

    # Reading

    def refresh(
        self, progress: Progress = SILENT, *, ocr: bool = True, meanwhile: Callable[[], object] | None = None
    ) -> None:
        """Scan the folder and read what is new.

        Without `ocr`, scans stay NEEDS_OCR until `recognise` or a later refresh. `meanwhile` is called once the
        readers are busy, if they have anything to do: the time for slow imports.
        """
        self._follow_settings()
        entries = self._readings.entries
        waiting = [digest for digest, entry in entries.items() if entry.basis == _WITHOUT_OCR] if ocr else []
        self._start_over(waiting if waiting and ocr_available() else [])
        self._meanwhile = meanwhile
        try:
            self._corpus.scan(lambda paths: self._read(paths, progress, ocr), progress)
            self._catch_up(progress, ocr)
        finally:
            self._meanwhile = None
        self._erase_removed(progress)

    def _erase_removed(self, progress: Progress) -> None:
        """Leave nothing in the cache of a file that was deleted or edited: no text, words or embedding."""
        documents = self._corpus.documents()
        digests = {document.digest for document in documents} | set(self._found.values())
        if self._readings.has_stale(digests):
            from engine.contents import embeddings

            text_ids = set(self.text_ids(documents))
            Tallies(self._cache, self._text_settings).prune(text_ids, progress)
            embeddings.prune(self._cache, text_ids)
            self._readings.prune(digests)  # last, since it is the sign that the others are due

    def status(self, document: Document) -> Status:
        if document.source is not None:
            return Status.EMPTY if document.digest == _NO_TEXT else Status.OK
        self._catch_up(SILENT)
        return _STATUSES[entry.status] if (entry := self._entry(document)) else UNOPENED.status

    def reading(self, key: int, progress: Progress = SILENT) -> Reading:
        document = self._corpus.document(key)
        text = next(self.texts([document], progress))[1]
        return replace(self._without_text(document), text=text)

    def texts(self, documents: Iterable[Document], progress: Progress = SILENT) -> Iterator[tuple[Document, str]]:
        """Each document with its text ("" if it has none), in the order that is quickest to fetch."""
        self._catch_up(progress)
        files = []
        for document in documents:
            if document.source is None:
                files.append(document)
            else:
                yield document, self._corpus.record_texts([document.key])[0]
        for last_try in (False, True):
            lost = []
            for document in sorted(files, key=lambda it: entry.batch if (entry := self._entry(it)) else 0):
                text = self._readings.text(entry) if (entry := self._entry(document)) else ""
                if text is None and not last_try:
                    lost.append(document)
                else:
                    yield document, text or ""
            if files := lost:
                self._readings.forget(self._found.get(it.key, it.digest) for it in lost)
                self._read_known(lost, progress, ocr=True)

    def skipped(self, progress: Progress = SILENT) -> list[Skipped]:
        self._catch_up(progress)
        unread = [(it, self._without_text(it)) for it in self._corpus.documents() if self.status(it) is not Status.OK]
        return [Skipped(it.key, it.id, why.status, why.reason) for it, why in unread if why.reason]

    def incomplete(self, progress: Progress = SILENT) -> list[Skipped]:
        """The documents that were read in part, each with what is missing."""
        self._catch_up(progress)
        entries = ((document, self._entry(document)) for document in self._corpus.documents())
        return [
            Skipped(document.key, document.id, Status.OK, reason)
            for document, entry in entries
            if entry and entry.reason and entry.status == Status.OK and (reason := entry.reading().reason)
        ]

    def retry(self, keys: Iterable[int], progress: Progress = SILENT) -> None:
        """Read these files again. Scans among them wait for `recognise`."""
        documents = [self._corpus.document(key) for key in keys]
        digests = [self._found.get(it.key, it.digest) for it in documents]
        self._start_over(digests)
        self._recognition.try_again(set(digests))
        self._follow_settings()
        if not all(it.digest for it in documents):
            self._corpus.scan(lambda paths: self._read(paths, progress, ocr=False), progress)
        self._catch_up(progress)

    def recognise(self, stop: bool = False) -> Step | None:
        """Go on recognising scans in the background. Call it now and then, until it gives no step."""
        if outcomes := self._recognition.stop() if stop else self._recognition.advance():
            self._readings.add((self._basis_of(it, with_ocr=True), it) for it in outcomes)
            self._corpus.revision += 1
        return self._recognition.step

    def has_waiting_scans(self) -> bool:
        return ocr_available() and any(self._waiting_scans())

    def _waiting_scans(self) -> Iterator[Scan]:
        waiting = {digest for digest, entry in self._readings.entries.items() if entry.basis == _WITHOUT_OCR}
        for document in self._corpus.documents() if waiting else ():
            if document.digest in waiting and document.source is None:
                waiting.remove(document.digest)  # one of its copies is enough
                with suppress(ClassmarkError, OSError):
                    yield Scan(document.digest, str(self._corpus.path(document)))

    def _start_over(self, digests: list[str]) -> None:
        """With these contents, and with the files that could not be opened."""
        if digests or "" in self._found.values():
            self._corpus.revision += 1  # so that whatever was worked out from the old readings is worked out again
        self._readings.forget(digests)
        self._found.clear()
        self._revision = -1

    def _entry(self, document: Document) -> Entry | None:
        entries = self._readings.entries
        return entries.get(document.digest) or entries.get(self._found.get(document.key, ""))

    def _without_text(self, document: Document) -> Reading:
        if document.source is not None:
            return Reading(Status.OK) if self.status(document) is Status.OK else _EMPTY_RECORD
        return entry.reading() if (entry := self._entry(document)) else UNOPENED

    def _catch_up(self, progress: Progress, ocr: bool = False) -> None:
        """Read the files that the corpus knows and the cache does not. OCR is slow, so it waits to be asked for."""
        if self._revision == self._corpus.revision:
            return
        self._follow_settings()
        known = self._readings.entries
        unknown = [it for it in self._corpus.documents() if it.digest not in known and it.source is None]
        unread = [it for it in unknown if it.digest and self._found.get(it.key) != "" and not self._entry(it)]
        self._read_known(unread, progress, ocr)
        self._revision = self._corpus.revision

    def _read_known(self, documents: Sequence[Document], progress: Progress, ocr: bool) -> None:
        self._revision = -1  # in case this is cancelled
        paths = {}
        for document in documents:
            progress.check()
            try:
                paths[document] = str(self._corpus.path(document))
            except (ClassmarkError, OSError):
                self._found[document.key] = ""
        for document, digest in zip(paths, self._read(list(paths.values()), progress, ocr), strict=True):
            if digest != document.digest:
                self._found[document.key] = digest or ""

    def _read(self, paths: Sequence[str], progress: Progress, ocr: bool) -> list[str | None]:
        """Read and count the files whose content is new, and give the digests of all."""
        if not paths:
            return []
        job = Job(
            self._text_settings, replace(self._options, ocr=ocr), self._encodings, frozenset(self._readings.entries)
        )
        digests: list[str | None] = [None] * len(paths)
        for positions, (outcomes, _) in self._run(job, paths, _READING, progress):
            for position, outcome in zip(positions, outcomes, strict=True):
                digests[position] = outcome.digest or None
            with_ocr = any(it.paged for it in outcomes) and ocr_available()
            self._readings.add((self._basis_of(it, with_ocr), it) for it in outcomes if it.digest and it.status)
        return digests

    def _run(self, job: Job, items: Sequence[Item], phase: Message, progress: Progress) -> Iterator[Finished]:
        tallies = Tallies(self._cache, self._text_settings)
        with Run(job, items, len(items)) as run:
            if run.in_background and (meanwhile := self._meanwhile):
                self._meanwhile = None
                meanwhile()
            for positions, result in run.results(phase, progress):
                if result.tally:
                    tallies.put(result.tally)
                yield positions, result

    # Settings

    @property
    def text_settings(self) -> TextSettings:
        self._follow_settings()
        return self._text_settings

    @property
    def read_options(self) -> ReadOptions:
        """For reading arrivals as the corpus was read. A legacy encoding chosen for the corpus does not carry over."""
        self._follow_settings()
        return replace(self._options, encoding=None)

    def set_text_settings(self, text_settings: TextSettings) -> None:
        settings.keep_text_settings(self._corpus, text_settings)

    def encoding(self, key: int | None) -> str | None:
        """The encoding that was chosen for a file, or with None for the corpus."""
        self._follow_settings()
        return self._options.encoding if key is None else self._encodings.get(self._corpus.document(key).digest)

    def set_encoding(self, key: int | None, encoding: str | None, progress: Progress = SILENT) -> None:
        """For one file and its copies, or with `key` None for the corpus. `encoding` None detects it again."""
        settings.keep_encoding(self._corpus, None if key is None else self._corpus.document(key).digest, encoding)
        self._catch_up(progress)

    def _follow_settings(self) -> None:
        if self._revision == self._corpus.revision:
            return
        choices = settings.read_options(self._corpus), settings.file_encodings(self._corpus)
        if choices != (self._options, self._encodings):
            self._options, self._encodings = choices
            self._forget_outdated()
        if (text_settings := settings.text_settings(self._corpus)) != self._text_settings:
            self._text_settings, self._table = text_settings, None

    def _basis(self, digest: str) -> str:
        return f"{self._encodings.get(digest, self._options.encoding) or ''}/{self._options.keep_headers:d}"

    def _basis_of(self, outcome: Outcome, with_ocr: bool) -> str:
        if not outcome.paged:
            return self._basis(outcome.digest)
        return _WITH_OCR if with_ocr and outcome.status != Status.NEEDS_OCR else _WITHOUT_OCR

    def _forget_outdated(self) -> None:
        usual = self._basis("")

        def is_current(digest: str, entry: Entry) -> bool:
            expected = self._basis(digest) if digest in self._encodings else usual
            return entry.basis in (expected, _WITH_OCR, _WITHOUT_OCR)

        self._readings.forget(digest for digest, it in self._readings.entries.items() if not is_current(digest, it))

    # Numbers

    def text_ids(self, documents: Iterable[Document], progress: Progress = SILENT) -> list[str]:
        """The digest of each document's text; "" if it has none. It changes when the file is read differently."""
        self._catch_up(progress)
        return [
            it.digest if it.source is not None else entry.text_id if (entry := self._entry(it)) else ""
            for it in documents
        ]

    def counts(self, documents: Sequence[Document], progress: Progress = SILENT) -> "Counts":
        """A row for each document, empty if it has no text. Columns keep their terms while the text settings stay."""
        return self.table(progress).counts(self.text_ids(documents, progress))

    def table(self, progress: Progress = SILENT) -> "CountTable":
        """The counts of all documents by text id, stop words included."""
        from engine.contents.table import CountTable

        documents = self._corpus.documents()
        holders = dict(zip(self.text_ids(documents, progress), documents, strict=True))
        table = self._table = self._table or CountTable(self._text_settings.stop_words)
        if missing := [text_id for text_id in holders if text_id not in table.rows]:
            tallies = Tallies(self._cache, self._text_settings).load(set(missing), progress)
            counted = {text_id for tally in tallies for text_id in tally.text_ids}
            tallies += self._count({holders[it]: it for it in missing if it not in counted}, progress)
            table.add(missing, tallies, progress)
        return table

    def _count(self, text_ids: dict[Document, str], progress: Progress) -> Iterator[Tally]:
        documents = list(text_ids)
        for start in range(0, len(documents), _TEXTS_AT_ONCE):
            texts = self.texts(documents[start : start + _TEXTS_AT_ONCE], progress)
            items = [Text(text_ids[document], text) for document, text in texts if text]
            results = self._run(Job(self._text_settings), items, _COUNTING, progress)
            yield from (result.tally for _, result in results if result.tally)

    def embeddings(self, documents: Sequence[Document], progress: Progress = SILENT) -> "NDArray[np.float32]":
        """A unit row for each document, or zeros if it has no text. Raises MissingExtra without the meaning model."""
        from engine.contents.embeddings import Embeddings

        self._embeddings = self._embeddings or Embeddings(self._cache)
        return self._embeddings.of(documents, self.text_ids(documents, progress), self.texts, progress)
