"""A record file as every format gives it: named fields, rows, and what could not be read."""

from dataclasses import dataclass, field
from enum import Enum, auto

from engine.messages import Message


class Role(Enum):
    ID = auto()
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
    meaning: Message | None = None  # for a tag that does not explain itself


@dataclass(frozen=True, slots=True)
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
    fields: list[Field]  # where several have one role, the likeliest comes first
    rows: list[Row]
    skipped: list[BadRecord] = field(default_factory=list)
    sheets: tuple[str, ...] = ()  # of a workbook, those that hold something
    sheet: str | None = None  # the one that was read
    encoding: str | None = None  # of MARC records that do not declare theirs
