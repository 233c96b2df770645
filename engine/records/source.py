"""A record file as every format gives it: named fields, rows, and what could not be read."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto

from engine.messages import Message
from engine.progress import Progress

NOT_RECORDS = Message("This is no table or record file. Export the records as CSV, XLSX or MARC.")


class Role(Enum):
    ID = auto()
    STANDARD_NUMBER = auto()  # an id only where no two records share one
    TITLE = auto()
    TEXT = auto()
    CLASS = auto()
    CALL_NUMBER = auto()  # repeats the class, so it is never text
    OTHER = auto()  # known to say nothing about the subject


@dataclass(frozen=True)
class Field:
    name: str  # a column's header, or a tag
    role: Role | None = None  # what its name or its standard says it is
    scheme: str | None = None
    rank: int = 0  # among fields of one role, the lowest is the likeliest
    code: str = ""  # which decimal scheme, as MARC's $2 names it


@dataclass(slots=True)
class Row:
    position: int  # the line or row in a table, otherwise the record's number; from 1
    values: dict[str, str]
    original: bytes | None = None  # a MARC record as it stood; for other formats, `values` is the original


@dataclass(frozen=True)
class BadRecord:
    position: int
    reason: Message
    id: str | None = None


@dataclass
class Source:
    fields: list[Field]
    rows: list[Row]
    skipped: list[BadRecord] = field(default_factory=list)
    sheets: tuple[str, ...] = ()  # of a workbook, those that hold something
    sheet: str | None = None  # the one that was read
    line_end: str = ""  # what follows each record of a MARC file


def collect(records: Iterable[Row | BadRecord], field_of: Callable[[str], Field], progress: Progress) -> Source:
    """A source whose fields are those that its records turn out to have."""
    source = Source([], [])
    names: dict[str, str] = {}
    for number, record in enumerate(records):
        if number % 500 == 0:
            progress.step(Message("Reading records"))
        if isinstance(record, BadRecord):
            source.skipped.append(record)
        else:
            source.rows.append(record)
            names.update(record.values)
    source.fields = [field_of(name) for name in names]
    return source
