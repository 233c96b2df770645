"""The SQLite file that holds what cannot be rebuilt. docs/catalogue-format.md describes it."""

import json
import re
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from engine.corpus import schema
from engine.corpus.disk import is_inner_path
from engine.corpus.documents import LabelState
from engine.corpus.rows import Place, Row, SameEdit, Version
from engine.errors import CorpusBusy, DamagedCatalogue, NewerFormat, StorageFailure
from engine.messages import Message

_APPLICATION = 0x436C6D6B  # "Clmk"
_CACHE_KIB = 64_000  # enough for the indexes that an import of a million records fills in no order
_HEXADECIMAL = re.compile("[0-9a-f]*")

LISTED = "IN (SELECT value FROM json_each(?))"  # for any number of values, given as one JSON array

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
    def __init__(self, path: Path, check: bool = True) -> None:
        """Open the file, and bring it to the present format. `check` reads all of it to look for damage."""
        self.path = path
        with _explained(path):
            self._connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        try:
            version = self._format()
            if version == 0:
                self.execute("PRAGMA page_size = 16384")  # few records fit the usual page
            if check:
                self.check()
            # A write-ahead log needs shared memory, which network shares lack.
            self.execute("PRAGMA journal_mode = TRUNCATE")
            self.execute(f"PRAGMA cache_size = -{_CACHE_KIB}")
            if version < schema.FORMAT:
                self._migrate(version)
        except BaseException:
            self.close()
            raise

    def _format(self) -> int:
        self.execute("PRAGMA trusted_schema = OFF")
        ((application,),) = self.execute("PRAGMA application_id")
        ((version,),) = self.execute("PRAGMA user_version")
        if application == _APPLICATION and version > schema.FORMAT:
            raise NewerFormat(Message("A later version of Classmark wrote this corpus. Update Classmark to open it."))
        # Nothing but our own tables, so that no trigger or view of a stranger's can run.
        definitions = {sql for (sql,) in self.execute("SELECT sql FROM sqlite_master")}
        if version < 0 or application != (_APPLICATION if version else 0) or definitions != schema.definitions(version):
            raise damaged()
        return int(version)

    def _migrate(self, version: int) -> None:
        """One transaction, so a catalogue is always wholly in one format. A copy stays for the earlier Classmark."""
        if version and self.holds_work():
            self.copy_to(self.path.with_name(f"catalogue.format-{version}.sqlite"))
        with self.transaction(durable=version > 0):
            for statement in schema.statements(version):
                self.execute(statement)
            self.execute(f"PRAGMA application_id = {_APPLICATION}")
            self.execute(f"PRAGMA user_version = {schema.FORMAT}")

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

    def stream(self, statement: str, *values: object) -> Iterator[Any]:
        """Like `execute`, for results that are too many to hold twice."""
        with _explained(self.path):
            cursor = self._connection.execute(statement, values)
            while rows := cursor.fetchmany(1000):
                yield from rows

    @contextmanager
    def transaction(self, durable: bool = True) -> Iterator[None]:
        """`durable=False` skips waiting for the disk, and is for a catalogue that holds nobody's work yet.

        A transaction that is begun within another joins it, and its end commits both.
        """
        try:
            if not self._connection.in_transaction:
                self.execute(f"PRAGMA synchronous = {'FULL' if durable else 'OFF'}")
                self.execute("BEGIN IMMEDIATE")
            yield
            if self._connection.in_transaction:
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

    def rows(self, condition: str, *values: object) -> Iterator[Row]:
        """The rows of `documents` that meet an SQL condition, by key."""
        found = self.stream(f"SELECT * FROM documents WHERE {condition} ORDER BY key", *values)
        with decoding():
            for one in found:
                row = Row._make((one[0], loaded(one[1]), STATES[one[2]], PLACES[one[3]], *one[4:]))
                if isinstance(row.label, bytes) or isinstance(row.former, bytes):
                    row = row._replace(label=row.label and loaded(row.label), former=row.former and loaded(row.former))
                if not _is_sound(row):
                    raise damaged()
                yield row

    def save(self, rows: Iterable[Row]) -> None:
        self.execute_many(_upsert("documents", Row._fields), map(_columns, rows))

    def update_records(self, edits: Iterable[SameEdit]) -> None:
        """Like `save` for stored records, but the indexes of columns that stay the same are left alone."""
        for columns, _, values, keys in edits:
            if columns:
                self.execute(f"UPDATE documents SET {' = ?, '.join(columns)} = ? WHERE key {LISTED}", *values, keys)

    def version(self, number: int | None) -> Version:
        with decoding():
            return Version(*self.execute("SELECT * FROM versions WHERE number = ?", number)[0])

    def add_versions(self, versions: Iterable[Version]) -> None:
        self.execute_many(_upsert("versions", Version._fields), versions)


def placeholders(count: int) -> str:
    return ", ".join("?" * count)


def _upsert(table: str, columns: Sequence[str]) -> str:
    """INSERT OR REPLACE takes three times as long, for it keeps a journal of each row. The first column is the key."""
    changes = ", ".join(f"{name} = excluded.{name}" for name in columns[1:])
    return (
        f"INSERT INTO {table} VALUES ({placeholders(len(columns))}) ON CONFLICT ({columns[0]}) DO UPDATE SET {changes}"
    )


def _columns(row: Row) -> tuple[object, ...]:
    if row.is_record:
        return row.key, row.id, str(row.state), int(row.place), *row[4:]
    label, former = (folder and stored(folder) for folder in (row.label, row.former))
    return row.key, stored(row.id), str(row.state), int(row.place), *row[4:8], label, *row[9:13], former, *row[14:]


def _is_sound(row: Row) -> bool:
    if not (_HEXADECIMAL.fullmatch(row.digest) and type(row.title) is type(row.others) is type(row.subjects) is str):
        return False
    if row.state is LabelState.EXCLUDED or type(row.conflict) is not str:
        return False
    if not row.is_record:  # a file's label becomes a folder in an arranged copy
        return all(is_inner_path(path) for path in (row.id, row.label or "_", row.former or "_"))
    return type(row.source) is str and isinstance(row.label, str | None) and isinstance(row.former, str | None)
