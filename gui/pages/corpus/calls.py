"""The Corpus page's errands, which run in the worker process. Through them the page opens without loading numpy."""

import re
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from engine.corpus.documents import Decision
from engine.export.tables import Table, write_tables
from engine.features.normalise import HAN, KANA, normalise, trace
from engine.messages import Message
from engine.progress import Progress
from engine.readers.reading import Reading
from engine.records.sources import refuse_source

if TYPE_CHECKING:
    from engine.workspace import Workspace

_SIMILAR_COUNT = 30
_MOST_MARKS = 300
_SPACED = rf"[^\W_{HAN}{KANA}]"  # a letter of a script that has spaces between its words
_PIECE = re.compile(f"([{HAN}{KANA}]+)|({_SPACED}+)")

Span = tuple[int, int]


@dataclass(frozen=True)
class SkippedFile:
    key: int | None  # None for a link or folder that was not looked into
    id: str
    status: str | None
    reason: Message


@dataclass(frozen=True)
class HistoryLine:
    """A decision on one document, or a change that holds none, such as a new class."""

    change_id: int
    time: datetime
    description: Message
    undone: bool
    decision: Decision | None = None


def skipped_files(workspace: "Workspace") -> list[SkippedFile]:
    unread = [SkippedFile(it.key, it.id, it.status, it.reason) for it in workspace.contents.skipped()]
    return unread + [SkippedFile(None, it.id, None, it.reason) for it in workspace.corpus.passed_over]


def history_lines(workspace: "Workspace") -> list[HistoryLine]:
    """Newest first."""
    decisions: dict[int, list[Decision]] = {}
    for decision in workspace.corpus.decisions():
        decisions.setdefault(decision.change_id, []).append(decision)
    lines = []
    for change in workspace.corpus.history():
        step = (change.id, change.time, change.description)
        parts = [HistoryLine(*step, it.undone, it) for it in decisions.get(change.id, ())]
        lines += parts or [HistoryLine(*step, change.undone)]
    return lines


def export_history(workspace: "Workspace", path: Path, table: Table, progress: Progress) -> None:
    refuse_source(workspace.corpus, path)
    write_tables(path, [table], progress=progress)


def marked_reading(workspace: "Workspace", key: int, query: str, shown: int) -> tuple[Reading, list[Span]]:
    """A document's text, and where the query stands in its first `shown` characters."""
    reading = workspace.contents.reading(key)
    return reading, matches(reading.text[:shown], query)


def matches(text: str, query: str) -> list[Span]:
    """As the search compares: in any width, case, script or wrapping, and other words than Chinese by their start."""
    pieces = [piece for part in query.split() for piece in _PIECE.findall(normalise(part))]
    if not pieces:
        return []
    pieces.sort(key=lambda it: -len("".join(it)))
    pattern = "|".join(run or f"(?<!{_SPACED}){word}" for run, word in pieces)
    normalised, origins = trace(text)
    found = islice(re.finditer(pattern, normalised), _MOST_MARKS)
    return [(origins[it.start()][0], origins[it.end() - 1][1]) for it in found]


def similar_keys(workspace: "Workspace", key: int, progress: Progress) -> list[int]:
    return [it.key for it in workspace.review.similar(key, _SIMILAR_COUNT, progress)]
