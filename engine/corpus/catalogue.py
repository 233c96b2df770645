"""The SQLite file that holds what cannot be rebuilt. docs/catalogue-format.md describes it."""

import json
import re
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from engine.corpus.disk import is_inner_path
from engine.corpus.documents import LabelState
from engine.corpus.rows import Place, Row, Version
from engine.errors import CorpusBusy, DamagedCatalogue, NewerFormat, StorageFailure
from engine.messages import Message

FORMAT = 1
_APPLICATION = 0x436C6D6B  # "Clmk"

_SCHEMA = (
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    "CREATE TABLE documents (key INTEGER PRIMARY KEY, id TEXT NOT NULL, state TEXT NOT NULL, place INTEGER NOT NULL,"
    " digest TEXT NOT NULL, size INTEGER NOT NULL, modified INTEGER NOT NULL, source TEXT, label TEXT,"
    " version INTEGER)",
    "CREATE TABLE versions (number INTEGER PRIMARY KEY, title TEXT NOT NULL, digest TEXT NOT NULL, label TEXT,"
    " text TEXT NOT NULL, original BLOB NOT NULL)",
    "CREATE TABLE changes (id INTEGER PRIMARY KEY, time REAL NOT NULL, kind TEXT NOT NULL, details TEXT NOT NULL,"
    " folders TEXT NOT NULL, settings TEXT NOT NULL, status TEXT NOT NULL, reverts INTEGER)",
    "CREATE INDEX changes_by_status ON changes (status, id)",
    "CREATE TABLE edits (change INTEGER NOT NULL, key INTEGER NOT NULL, old_id TEXT NOT NULL, old_state TEXT NOT NULL,"
    " old_place INTEGER NOT NULL, old_label TEXT, old_version INTEGER, new_id TEXT NOT NULL, new_state TEXT NOT NULL,"
    " new_place INTEGER NOT NULL, new_label TEXT, new_version INTEGER, PRIMARY KEY (change, key)) WITHOUT ROWID",
    "CREATE TABLE pending (steps TEXT NOT NULL)",
)

STATES = {state.value: state for state in LabelState}
PLACES = {place.value: place for place in Place}


def damaged() -> DamagedCatalogue:
    return DamagedCatalogue(
        Message("The catalogue of this corpus is damaged; its files are not. Restore the backup, or start afresh.")
    )


def stored(path: str) -> str | bytes:
    """SQLite takes only valid Unicode, which a file's name need not be."""
    if not path.isascii():
        try:
            path.encode()
        except UnicodeEncodeError:
            return path.encode(errors="surrogatepass")
    return path


def loaded(path: str | bytes) -> str:
    return path if isinstance(path, str) else path.decode(errors="surrogatepass")


@contextmanager
def decoding() -> Iterator[None]:
    """Values of the wrong kind mean that something other than Classmark wrote them."""
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError) as error:
        raise damaged() from error


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.ProgrammingError:
        raise  # our mistake, which says nothing about the file
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            raise damaged() from error
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise CorpusBusy(Message("Another program is using “{path}”. Close it first.", path=str(path))) from error
        raise StorageFailure(
            Message(
                "“{path}” cannot be used ({cause}). Check that its drive is connected and has room.",
                path=str(path),
                cause=str(error),
            )
        ) from error


class Catalogue:
    def __init__(self, path: Path) -> None:
        self.path = path
        with _explained(path):
            self._connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def _prepare(self) -> None:
        self.execute("PRAGMA trusted_schema = OFF")
        ((application,),) = self.execute("PRAGMA application_id")
        ((version,),) = self.execute("PRAGMA user_version")
        if application == _APPLICATION and version > FORMAT:
            raise NewerFormat(Message("A later version of Classmark wrote this corpus. Update Classmark to open it."))
        schema = {sql for (sql,) in self.execute("SELECT sql FROM sqlite_master")}
        self.is_new = (application, version, schema) == (0, 0, set())
        # Nothing but our own tables, so that no trigger or view of a stranger's can run.
        if not self.is_new and (application, version, schema) != (_APPLICATION, FORMAT, set(_SCHEMA)):
            raise damaged()
        if self.is_new:
            self.execute("PRAGMA page_size = 16384")  # few records fit the usual page
        self.check()
        # A write-ahead log needs shared memory, which network shares lack.
        self.execute("PRAGMA journal_mode = TRUNCATE")
        if self.is_new:
            with self.transaction(durable=False):
                for statement in (
                    *_SCHEMA,
                    f"PRAGMA application_id = {_APPLICATION}",
                    f"PRAGMA user_version = {FORMAT}",
                ):
                    self.execute(statement)

    def check(self) -> None:
        if self.execute("PRAGMA quick_check(1)") != [("ok",)]:
            raise damaged()

    def close(self) -> None:
        self._connection.close()

    def execute(self, statement: str, *values: object) -> list[Any]:
        with _explained(self.path):
            return self._connection.execute(statement, values).fetchall()

    def execute_many(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        with _explained(self.path):
            self._connection.executemany(statement, rows)

    @contextmanager
    def transaction(self, durable: bool = True) -> Iterator[None]:
        """`durable=False` skips waiting for the disk, and is for a catalogue that holds nobody's work yet."""
        self.execute(f"PRAGMA synchronous = {'FULL' if durable else 'OFF'}")
        try:
            self.execute("BEGIN IMMEDIATE")
            yield
            self.execute("COMMIT")
        except BaseException:
            with suppress(sqlite3.Error):
                self._connection.rollback()
            raise

    def holds_work(self) -> bool:
        return bool(self.execute("SELECT 1 FROM changes UNION ALL SELECT 1 FROM settings LIMIT 1"))

    def copy_to(self, path: Path) -> None:
        with _explained(path), closing(sqlite3.connect(path)) as copy:
            self._connection.backup(copy)

    def settings(self) -> dict[str, Any]:
        with decoding():
            found = self.execute("SELECT name, value FROM settings WHERE value != 'null'")
            return {name: json.loads(value) for name, value in found}

    def save_settings(self, settings: Mapping[str, Any]) -> None:
        for name, value in settings.items():
            self.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, json.dumps(value))

    def rows(self) -> list[Row]:
        found = self.execute(
            "SELECT key, id, state, place, d.digest, size, modified, source, d.label, version, ifnull(title, ''),"
            " v.label FROM documents d LEFT JOIN versions v ON number = version ORDER BY key"
        )
        with decoding():
            rows = [Row(it[0], loaded(it[1]), STATES[it[2]], PLACES[it[3]], *it[4:]) for it in found]
            if not re.fullmatch("[0-9a-f]*", "".join(row.digest for row in rows)) or not all(map(_is_sound, rows)):
                raise damaged()
        return rows

    def save(self, rows: Iterable[Row]) -> None:
        self.execute_many(
            "INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            ((row.key, stored(row.id), str(row.state), int(row.place), *row[4:10]) for row in rows),
        )

    def version(self, number: int | None) -> Version:
        with decoding():
            return Version(*self.execute("SELECT * FROM versions WHERE number = ?", number)[0])


def _is_sound(row: Row) -> bool:
    if row.source is None:
        return is_inner_path(row.id)
    return type(row.source) is type(row.title) is str and isinstance(row.label, str | None)
