"""The SQLite file in which a batch outlasts closing. Predictions are not kept, since the model can repeat them."""

import json
import sqlite3
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Any, NamedTuple

from engine.contents.incoming import IncomingDocument
from engine.corpus.documents import LabelState, NewRecord, Subject
from engine.errors import NotFound, StorageFailure
from engine.filing.rows import Choice
from engine.messages import Message
from engine.readers.reading import Reading, Status

BATCH_FILE = "batch.sqlite"  # in a corpus's store
_KEPT_ANSWERS = {True: 500, False: 2000}  # the latest, by whether they were read

_SCHEMA = """
PRAGMA auto_vacuum = FULL;
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS documents (key INTEGER PRIMARY KEY, document BLOB NOT NULL, filed_as INTEGER);
CREATE TABLE IF NOT EXISTS choices (step INTEGER NOT NULL, key INTEGER NOT NULL, label TEXT, subjects TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS choices_by_step ON choices (step);
CREATE TABLE IF NOT EXISTS answers (
    key INTEGER UNIQUE, label TEXT, probability REAL, promise REAL, read INTEGER, filed_as INTEGER, chosen TEXT
);
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
"""


class Answer(NamedTuple):
    """A sure answer that was decided on. It outlasts its row, so that the score is kept from batch to batch."""

    label: str
    probability: float
    promise: float
    read: bool  # a person decided on it alone, and not on many at once
    filed_as: int | None  # the key of its document, in a corpus
    chosen: str | None = None  # without a corpus, the class that its row had when it was removed


class BatchFile:
    """Each method is one transaction. Without a path, the batch is held in memory only."""

    def __init__(self, path: Path | None) -> None:
        self.problem: Message | None = None
        self.revision = 0  # rises with each decision and undo
        self._path = path
        with self._explained():
            try:
                self._open()
            except (sqlite3.DatabaseError, ValueError, TypeError, KeyError, AttributeError) as error:
                self.close()
                if path is None or isinstance(error, sqlite3.OperationalError):  # it is locked or out of reach
                    raise
                aside = path.replace(path.with_suffix(".damaged"))
                self.problem = Message("The saved batch was damaged, and is set aside as {path}.", path=str(aside))
                self._open()

    def _open(self) -> None:
        self._database = sqlite3.connect(self._path or ":memory:", check_same_thread=False)
        self._database.executescript(_SCHEMA)
        rows = self._database.execute("SELECT key, document, filed_as FROM documents ORDER BY key").fetchall()
        self.documents = {key: _decode(document) for key, document, _ in rows}
        self.filed_as: dict[int, int] = {key: filed_as for key, _, filed_as in rows if filed_as is not None}
        self.choices, self.answers = self._read_choices(), self._read_answers()
        rows = self._database.execute("SELECT name, value FROM settings").fetchall()
        self.settings: dict[str, Any] = {name: json.loads(value) for name, value in rows}

    def close(self) -> None:
        if "_database" in vars(self):
            self._database.close()

    def save_documents(self, documents: Mapping[int, IncomingDocument], removed: Collection[int] = ()) -> None:
        """Add or replace some rows, and remove others."""
        with self._transaction() as database:
            database.executemany("DELETE FROM documents WHERE key = ?", ((key,) for key in removed))
            database.executemany(
                "INSERT INTO documents VALUES (?, ?, NULL) ON CONFLICT DO UPDATE SET document = excluded.document",
                ((key, _encode(document)) for key, document in documents.items()),
            )
            if chosen := [(self.choices[key].label, key) for key in removed if key in self.choices]:
                database.executemany("UPDATE answers SET chosen = ? WHERE key = ?", chosen)
                self.answers = self._read_answers()
            database.execute("DELETE FROM choices WHERE key NOT IN (SELECT key FROM documents)")
        for key in removed:
            for by_key in (self.documents, self.filed_as, self.choices):
                by_key.pop(key, None)
        self.documents.update(documents)

    def save_decisions(
        self, choices: Mapping[int, Choice], filed_as: Mapping[int, int], answers: Mapping[int, Answer]
    ) -> None:
        """Keep one step: the choices that have no corpus to go into, or else the document that each row became."""
        with self._transaction() as database:
            step = self._last_step() + 1
            database.executemany(
                "INSERT INTO choices VALUES (?, ?, ?, ?)",
                ((step, key, choice.label, json.dumps(choice.subjects)) for key, choice in choices.items()),
            )
            database.executemany(
                "UPDATE documents SET filed_as = ? WHERE key = ?",
                ((document, key) for key, document in filed_as.items()),
            )
            database.executemany(
                "REPLACE INTO answers VALUES (?, ?, ?, ?, ?, ?, ?)", ((key, *answer) for key, answer in answers.items())
            )
            database.executemany(
                "DELETE FROM answers WHERE rowid IN "
                "(SELECT rowid FROM answers WHERE read = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                _KEPT_ANSWERS.items(),
            )
            self.answers = self._read_answers()
        self.choices.update(choices)
        self.filed_as.update(filed_as)
        self.revision += 1

    def undo_choices(self) -> None:
        with self._transaction() as database:
            if not database.execute("DELETE FROM choices WHERE step = ?", (self._last_step(),)).rowcount:
                raise NotFound(Message("There is nothing to undo."))
            self.choices = self._read_choices()
        self.revision += 1

    def save_setting(self, name: str, value: Any) -> None:
        with self._transaction() as database:
            database.execute("REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))
        self.settings[name] = value

    def save_threshold(self, promise: float, threshold: float) -> None:
        """Keep the threshold that the track record calls for, so that commands need not work it out."""
        if self.raised_threshold(promise) != threshold:
            self.save_setting("threshold", {str(promise): threshold})

    def raised_threshold(self, promise: float) -> float:
        return float(self.settings.get("threshold", {}).get(str(promise), 0))

    def _read_answers(self) -> dict[int, Answer]:
        return {key: Answer(*rest) for key, *rest in self._database.execute("SELECT * FROM answers")}

    def _last_step(self) -> int:
        return int(self._database.execute("SELECT ifnull(max(step), 0) FROM choices").fetchone()[0])

    def _read_choices(self) -> dict[int, Choice]:
        rows = self._database.execute("SELECT key, label, subjects FROM choices ORDER BY step")
        return {key: Choice(label, tuple(json.loads(subjects))) for key, label, subjects in rows}

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._explained(), self._database:
            yield self._database

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            message = Message(
                "The batch could not be kept in {path} ({cause}). Check that the disk is connected and has room.",
                path=str(self._path),
                cause=str(error),
            )
            raise StorageFailure(message) from error


def raised_threshold(store_folder: Path, promise: float) -> float:
    """Return the least probability of a sure answer that a corpus's track record calls for, or 0."""
    if not (store_folder / BATCH_FILE).exists():
        return 0.0
    with closing(BatchFile(store_folder / BATCH_FILE)) as file:
        return file.raised_threshold(promise)


def _encode(document: IncomingDocument) -> bytes:
    return _ENCODER.encode(document).encode(errors="surrogatepass")  # a file's name need not be valid Unicode


def _to_json(value: Any) -> object:
    if isinstance(value, bytes):
        return [value.decode("latin-1")]
    return {field.name: getattr(value, field.name) for field in fields(value)}


_ENCODER = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":"), default=_to_json)


def _decode(data: bytes) -> IncomingDocument:
    stored = json.loads(data)
    record = stored["record"] and _record(**stored["record"])
    return IncomingDocument(**stored | {"record": record, "reading": _reading(**stored["reading"])})


def _record(
    original: str | list[str], state: str, other_labels: list[str], subjects: Iterable[list[str]], **rest: Any
) -> NewRecord:
    return NewRecord(
        original=original if isinstance(original, str) else original[0].encode("latin-1"),
        state=LabelState(state),
        other_labels=tuple(other_labels),
        subjects=tuple(Subject(name, source, uri, LabelState(state)) for name, source, uri, state in subjects),
        **rest,
    )


def _reading(status: str, reason: dict[str, Any] | None, **rest: Any) -> Reading:
    rest = {name: tuple(value) if isinstance(value, list) else value for name, value in rest.items()}
    return Reading(Status(status), reason=_message(**reason) if reason else None, **rest)


def _message(template: str, data: dict[str, Any]) -> Message:
    data = {name: _message(**value) if isinstance(value, dict) else value for name, value in data.items()}
    return Message(template, **data)
