"""RIS, and the tagged text that Web of Science exports."""

import re
from collections.abc import Iterator

from engine.messages import Message
from engine.progress import Progress
from engine.readers.text import decode
from engine.records.source import BadRecord, Field, Role, Row, Source, collect

_RIS_LINE = re.compile(r"([A-Z][A-Z0-9])(?:\s[-–](?:\s|$)|\s\s[-–])(.*)")
_WOS_LINE = re.compile(r"([A-Z][A-Z0-9])(?: |$)(.*)")
_RIS_ROLES = {
    Role.ID: ["ID"],
    Role.STANDARD_NUMBER: ["AN", "DO"],
    Role.TITLE: ["TI", "T1", "CT"],
    Role.TEXT: ["AB", "N2", "KW"],
    Role.CALL_NUMBER: ["CN"],
}
_WOS_ROLES = {
    Role.ID: ["UT"],
    Role.STANDARD_NUMBER: ["DI"],
    Role.TITLE: ["TI"],
    Role.TEXT: ["AB", "DE", "ID"],  # here ID holds keywords
}


def _records(text: str, tagged: re.Pattern[str], opening: str) -> Iterator[Row | BadRecord]:
    unfinished = Message("It has no closing ER line, so it may be cut short.")
    values: dict[str, str] = {}
    position, tag = 0, ""
    for line in re.split(r"\r\n?|\n", text):
        found = tagged.match(line.lstrip("\ufeff"))  # joined exports have a byte order mark each
        if found and found[1] == opening:
            if values:
                yield BadRecord(position, unfinished)
            position, tag, values = position + 1, opening, {opening: found[2].strip()}
        elif not values:
            continue
        elif (found and found[1] == "ER") or line.strip() == "ER":
            yield Row(position, values)
            values = {}
        elif found:
            tag = found[1]
            values[tag] = "; ".join(filter(None, [values.get(tag), found[2].strip()]))
        elif line.strip():
            values[tag] = f"{values[tag]} {line.strip()}".lstrip()
    if values:
        yield BadRecord(position, unfinished)


def read(data: bytes, sheet: str | None, progress: Progress) -> Source:
    text = decode(data)
    is_ris = re.search(r"(?:^|[\r\n])TY\s\s?[-–]", text)
    roles = _RIS_ROLES if is_ris else _WOS_ROLES
    known = {tag: Field(tag, role, rank=rank) for role, tags in roles.items() for rank, tag in enumerate(tags)}
    records = _records(text, _RIS_LINE, "TY") if is_ris else _records(text, _WOS_LINE, "PT")
    return collect(records, lambda tag: known.get(tag, Field(tag, Role.OTHER)), progress)
