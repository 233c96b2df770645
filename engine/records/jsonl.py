"""JSON Lines: an object on each line. One array of objects is read as well."""

import json
from collections.abc import Iterator
from typing import Any

from engine.messages import Message
from engine.progress import Progress
from engine.readers.text import decode
from engine.records.headers import column_field
from engine.records.source import BadRecord, Row, Source, collect


def _parsed(text: str) -> Any:
    try:
        return json.loads(text, parse_float=str, parse_int=str, strict=False)  # 621.30 stays as it was written
    except (ValueError, RecursionError):
        return None


def _text(value: Any, levels: int = 5) -> str:
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return "; ".join(filter(None, (_text(part, levels - 1) for part in parts))) if levels else ""
    return "" if value is None else str(value).strip().encode(errors="replace").decode()  # an escape may be half a pair


def _records(text: str) -> Iterator[Row | BadRecord]:
    whole = _parsed(text) if text.lstrip().startswith("[") else None
    lines = enumerate(text.split("\n" if "\n" in text else "\r"), 1)
    items = enumerate(whole, 1) if whole else ((number, _parsed(line)) for number, line in lines if line.strip())
    spelled: dict[str, str] = {}
    for position, item in items:
        if isinstance(item, dict):
            values = {spelled.setdefault(name.lower(), _text(name)): _text(value) for name, value in item.items()}
            yield Row(position, values)
        else:
            yield BadRecord(position, Message("It is not one whole JSON object on one line."))


def read(data: bytes, sheet: str | None, progress: Progress) -> Source:
    return collect(_records(decode(data)), column_field, progress)
