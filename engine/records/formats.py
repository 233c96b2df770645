"""The record formats. Importing this is cheap: a format's module is loaded when a file needs it."""

import re
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Literal

from engine.errors import InvalidInput, NotFound
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.readers.limits import MAX_FILE_BYTES
from engine.records.source import NOT_RECORDS, Source

if TYPE_CHECKING:
    from engine.corpus.documents import NewRecord

HEAD_BYTES = 8192  # enough of a file to tell its format


@dataclass(frozen=True)
class Format:
    module: str  # has read(data, sheet, progress) -> Source
    title: Message
    kind: Literal["records", "table"]  # a table may also be one document
    suffixes: tuple[str, ...]
    signature: bytes | None = None  # how the content starts, whatever the file's name


_BIBTEX_TYPES = rb"article|book\w*|in\w+|\w*thesis|misc|\w*report|proceedings|conference|manual|online|string|comment"
FORMATS = {
    "marc": Format("marc", Message("MARC"), "records", (".mrc", ".iso", ".marc"), rb"\d{5}[a-z].{18}(\d{12})+\x1e"),
    "marcxml": Format(
        "marcxml",
        Message("MARCXML"),
        "records",
        (".marcxml",),
        rb"<(?!html|!doctype html).*?<(\w+:)?record[\s>][^<]*<(\w+:)?(leader|controlfield|datafield)[\s>]",
    ),
    "ris": Format(
        "ris", Message("RIS"), "records", (".ris", ".ciw"), rb"([^\n]{0,200}\n){0,8}?(?-i:TY  ?- \w|FN [^\n]*\nVR 1)"
    ),
    "bibtex": Format(
        "bibtex", Message("BibTeX"), "records", (".bib",), rb"(%[^\n]*\n\s*)*@(" + _BIBTEX_TYPES + rb")\s*[{(]"
    ),
    "jsonl": Format("jsonl", Message("JSON Lines"), "records", (".jsonl", ".ndjson")),
    "workbook": Format("workbook", Message("Spreadsheet"), "table", (".xlsx", ".xlsm", ".xls", ".ods")),
    "delimited": Format("delimited", Message("CSV or TSV"), "table", (".csv", ".tsv", ".tab")),
}


def format_of(head: bytes, name: str) -> str | None:
    """By content first, since library systems give their exports any name."""
    head = head[:HEAD_BYTES]
    if head[:2] in (b"\xff\xfe", b"\xfe\xff"):
        head = head[2:].replace(b"\0", b"")  # the signatures are ASCII
    head = head.removeprefix(b"\xef\xbb\xbf").lstrip()
    for key, format in FORMATS.items():
        if format.signature and re.match(format.signature, head, re.DOTALL | re.IGNORECASE):
            return key
    suffix = PurePath(name).suffix.lower()
    if suffix == ".iso" and not head[:5].isdigit():
        return None  # a disk image
    return next((key for key, format in FORMATS.items() if suffix in format.suffixes), None)


def record_kind(head: bytes, name: str) -> Literal["records", "table"] | None:
    """What a file that starts with `head` holds; None for an ordinary document."""
    return FORMATS[key].kind if (key := format_of(head, name)) else None


def file_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InvalidInput(Message("{name} is larger than 1 GB. Export it in several parts.", name=path.name))
        return path.read_bytes()
    except FileNotFoundError as error:
        raise NotFound(Message("There is no file {path}.", path=str(path))) from error
    except OSError as error:
        message = Message("{name} could not be opened ({cause}).", name=path.name, cause=error.strerror)
        raise InvalidInput(message) from error


def read_source(data: bytes, name: str, sheet: str | None = None, progress: Progress = SILENT) -> tuple[str, Source]:
    """The format of a file that is said to hold records, and its content."""
    progress.step(Message("Reading {name}", name=name))
    if not data.strip():
        raise InvalidInput(Message("{name} is empty.", name=name))
    named = format_of(data, name)
    key = named or _unnamed_format(data)
    if key == "delimited" and _unnamed_format(data) == "workbook":
        key = "workbook"
    source: Source = import_module(f"engine.records.{FORMATS[key].module}").read(data, sheet, progress)
    if key == "delimited" and (data.startswith(b"%PDF") or not (named or _is_tabular(source))):
        raise InvalidInput(NOT_RECORDS)
    if not source.rows:
        if source.skipped:
            first = source.skipped[0].reason
            raise InvalidInput(Message("No record in {name} could be read. {reason}", name=name, reason=first))
        raise InvalidInput(Message("{name} holds no records.", name=name))
    return key, source


def _is_tabular(source: Source) -> bool:
    """Any text splits into rows, but only a table has a known header, or fills its last column."""
    filled = sum(bool(row.values.get(source.fields[-1].name)) for row in source.rows) if source.fields[1:] else 0
    return any(field.role for field in source.fields) or filled * 2 > len(source.rows) + len(source.skipped)


def _unnamed_format(data: bytes) -> str:
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        return "workbook"
    start = data[:HEAD_BYTES].removeprefix(b"\xef\xbb\xbf").lstrip()[:1]
    return {b"{": "jsonl", b"[": "jsonl", b"<": "workbook"}.get(start, "delimited")


def records_in(data: bytes, name: str, progress: Progress = SILENT) -> "list[NewRecord]":
    """One for each record in the file, in order, by the proposed fields. One that is damaged has no `original`."""
    from engine.records.conversion import every_record

    return every_record(read_source(data, name, None, progress)[1], progress)
