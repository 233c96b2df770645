"""Rows into records, by the chosen fields."""

import json
import re
from collections.abc import Iterator

from engine.corpus.documents import NewRecord
from engine.messages import Message
from engine.progress import Progress
from engine.records.choice import Choice, complete
from engine.records.source import Role, Row, Source
from engine.schemes.numbers import first_number

_TITLE_LENGTH = 200
_SHORT_DEWEY = re.compile(r"([0-9]{1,2})([.,][0-9]+)?")
_EMPTY_CLASSES = {"-", "–", "—", "?", "n/a", "#n/a", "null", "nan", "\\n"}
_AMOUNT = re.compile(r"[0-9]+[.,][0-9]+")
_as_json = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


def _original(values: dict[str, str], text_fields: tuple[str, ...]) -> str:
    """As JSON. The fields that make up the text are given by their place in it, which halves the catalogue."""
    columns: dict[str, object] = {**values}
    start = 0
    for name in text_fields:
        if length := len(values.get(name, "")):
            columns[name] = start, start + length
            start += length + 1
    return _as_json(columns)


def original_columns(record: NewRecord) -> dict[str, str]:
    """The fields of a record as they stood in its file. A MARC record has none that a table could hold."""
    values = json.loads(record.original) if isinstance(record.original, str) and record.original else {}
    return {name: it if isinstance(it, str) else record.text[slice(*it)] for name, it in values.items()}


def zeros_were_dropped(raw_labels: set[str]) -> bool:
    """A spreadsheet that takes Dewey numbers for amounts turns 004.6 into 4.6, and leaves none that starts with 0."""
    amounts = [raw for raw in raw_labels if re.fullmatch(r"[0-9]+([.,][0-9]+)?", raw)]
    short = [raw for raw in amounts if _SHORT_DEWEY.fullmatch(raw)]
    return 0 < len(short) < len(amounts) and not any(raw.startswith("0") and raw[:2].isdigit() for raw in amounts)


def _without_padding(number: str) -> str:
    """Programs that take Dewey numbers for amounts write 330 as 330.000, and 821.9 as 821.89999999999998."""
    whole, _, decimals = number.partition(".")
    if re.search("(0{7}|9{7})[0-9]{1,2}$", decimals):
        return f"{float(number):013.9f}".rstrip("0").rstrip(".")
    return f"{whole}.{decimals}".rstrip("0").rstrip(".")


def class_numbers(source: Source, choice: Choice) -> dict[str, str | None]:
    """The full class number for each different value of the class field."""
    scheme = choice.scheme or "none"
    raws = {row.values.get(choice.label_field or "", "") for row in source.rows}
    numbers = {raw: first_number(scheme, raw) for raw in raws if raw and raw.lower() not in _EMPTY_CLASSES}
    if scheme == "ddc" and zeros_were_dropped(raws):
        for raw in numbers:
            if found := _SHORT_DEWEY.fullmatch(raw):
                numbers[raw] = first_number(scheme, found[1].zfill(3) + (found[2] or ""))
    if scheme == "ddc":
        numbers |= {raw: _without_padding(it) for raw, it in numbers.items() if it and _AMOUNT.fullmatch(raw)}
    return numbers


def converted(
    source: Source, choice: Choice, numbers: dict[str, str | None], progress: Progress
) -> Iterator[tuple[Row, NewRecord]]:
    text_fields, id_field, label_field = choice.text_fields or (), choice.id_field or "", choice.label_field or ""
    title_field = next((it.name for it in source.fields if it.role is Role.TITLE and it.name in text_fields), "")
    numbered = choice.scheme != "none"
    for done, row in enumerate(source.rows):
        if done % 2000 == 0:
            progress.step(Message("Preparing records"), done, len(source.rows))
        value = row.values.get
        number = numbers.get(value(label_field, ""))
        text = "\n".join(filter(None, map(value, text_fields)))
        title = " ".join((value(title_field) or text.partition("\n")[0])[:_TITLE_LENGTH].split())
        in_text = text_fields
        # A note may quote the call number. Three bare digits are more likely a year or a count.
        if numbered and number and len(number) > 3 and number in text:
            text = re.sub(rf"(?<![0-9A-Za-z.]){re.escape(number)}(?![0-9])", "", text)
            in_text = ()
        yield (
            row,
            NewRecord(value(id_field) or None, title, text, number, row.original or _original(row.values, in_text)),
        )


def every_record(source: Source, progress: Progress) -> list[NewRecord]:
    choice = complete(source, Choice())
    rows = converted(source, choice, class_numbers(source, choice), progress)
    records = [(row.position, record) for row, record in rows]
    records += [(bad.position, NewRecord(bad.id, "", "", None, "")) for bad in source.skipped]
    return [record for _, record in sorted(records, key=lambda pair: pair[0])]
