"""The documents of a batch, each with the current model's prediction."""

import time
from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from engine.contents.incoming import Incoming, IncomingDocument, count_incoming
from engine.contents.recognition import Recognition, Scan
from engine.corpus.digests import digest_of
from engine.errors import ClassmarkError, InvalidInput
from engine.filing.batch_file import BatchFile
from engine.filing.items import NEIGHBOURS, SUGGESTED_HEADINGS, Item
from engine.messages import Message
from engine.progress import SILENT, Progress, Step
from engine.readers import limits
from engine.readers.reading import Reading, Status
from engine.training.examples import fingerprints
from engine.training.model import SUGGESTIONS, Model

_NAME_LENGTH = 40  # of a pasted text, which is named by how it begins


class ClassifiedDocuments:
    """Adding and removing rows. `Batch` adds the decisions on them."""

    def __init__(self, path: Path | None) -> None:
        self._file = BatchFile(path)
        self._items: dict[int, Item] = {}
        self._classified_by: object = None
        self._keys = count(time.time_ns())  # never reused, also after closing
        self._revision = next(self._keys)
        self._recognition = Recognition(self._waiting_scans)

    def model(self) -> Model:
        raise NotImplementedError

    def close(self) -> None:
        with suppress(ClassmarkError):
            self._recognition.stop()
        self._file.close()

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

    def paste(self, text: str, progress: Progress = SILENT) -> int:
        data = text.encode(errors="replace")
        if not text.strip():
            raise InvalidInput(Message("There is no text to classify. Copy some first."))
        if len(data) > limits.MAX_TEXT_BYTES:
            raise InvalidInput(Message("This text is too long to classify. Paste a part of it."))
        text, key = data.decode(), next(self._keys)
        name = " ".join(text.strip().partition("\n")[0][:_NAME_LENGTH].split())
        document = IncomingDocument(name, name, "", None, None, digest_of(data), Reading(Status.OK, text))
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

    def _follow_model(self, progress: Progress) -> None:
        if (documents := self._file.documents) and self._classified_by != (identity := self._model_identity()):
            self._items = self._classified(list(documents), self._counted(documents.values(), progress), progress)
            self._classified_by = identity
            self._revision += 1

    def _model_identity(self) -> object:
        model = self.model()
        return model.trained, model.promise

    def _store(self, keys: Sequence[int], incoming: Incoming, progress: Progress, removed: Sequence[int] = ()) -> None:
        items = self._classified(keys, incoming, progress)
        if not self._file.documents:
            self._classified_by = self._model_identity()
        self._file.save_documents(dict(zip(keys, incoming.items, strict=True)), removed)
        for key in removed:
            self._items.pop(key, None)
        self._items.update(items)
        self._revision += 1

    def _counted(self, documents: Iterable[IncomingDocument], progress: Progress) -> Incoming:
        return count_incoming(list(documents), self.model().text_settings, progress)

    def _classified(self, keys: Sequence[int], incoming: Incoming, progress: Progress) -> dict[int, Item]:
        if not keys:
            return {}
        predictions = [
            replace(
                prediction,
                suggestions=prediction.suggestions[:SUGGESTIONS],
                neighbours=prediction.neighbours[:NEIGHBOURS],
            )
            for prediction in self.model().predict(incoming, progress, top=SUGGESTED_HEADINGS)
        ]
        prints = fingerprints(incoming.counts).tolist()
        return {parts[0]: Item(*parts) for parts in zip(keys, incoming.items, predictions, prints, strict=True)}

    def _waiting_scans(self) -> list[Scan]:
        return [
            Scan(document.digest, document.file, document.member)
            for document in self._file.documents.values()
            if document.reading.status is Status.NEEDS_OCR
        ]


def _identity(document: IncomingDocument) -> object:
    return document.file, document.member, document.record and document.record.id, document.digest
