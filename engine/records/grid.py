"""Rows of cells, as people leave them, into records: finds the header and passes over what is not data."""

import re
from collections.abc import Callable, Iterator, Sequence

from engine.messages import Message
from engine.progress import Progress
from engine.records.headers import column_field, squeezed
from engine.records.source import BadRecord, Field, Role, Row, Source, collect

Line = tuple[int, list[str]]  # a position, from 1, and the cells there
FieldOf = Callable[[str], Field]

TOP_ROWS = 40  # the header is looked for among these
_FOOT_ROWS = 4  # and a line of totals among the last of these
_GUARDED = re.compile(r"""="([^"]*)"|'([=+\-@].*|0[0-9.]+)""", re.DOTALL)  # how exports keep Excel off a value
_UNSEEN = "\u200b\u200e\u200f\u202a\u202c\u202d\u2060\ufeff"  # these come along with text pasted from a web page
_TOTAL = re.compile(r"((grand |sub)?totals?|[合总總小共][计計])\W*", re.IGNORECASE)


def _clean(cell: str) -> str:
    cell = cell.strip().strip(_UNSEEN).strip()
    if cell[:1] in "='" and (found := _GUARDED.fullmatch(cell)):
        return found[1] or found[2] or ""
    return cell


def _is_total(cells: Sequence[str]) -> bool:
    first, *rest = filter(None, cells)
    return bool(_TOTAL.fullmatch(first)) and all(re.fullmatch(r"[\d.,\s]+", cell) for cell in rest)


def known_names(cells: Sequence[str], field_of: FieldOf = column_field) -> int:
    """How much a row looks like a header. Tags such as 001 do not count, since they are also values."""
    return sum(field_of(cell).role is not None for cell in set(cells) if not cell.isdigit())


def _header_index(top: list[list[str]], field_of: FieldOf) -> tuple[int, bool]:
    """Where the table starts, and whether it starts with a header."""
    filled = [sum(map(bool, cells)) for cells in top]
    widest = max(filled)
    wide = [index for index, count in enumerate(filled) if count >= min(widest, 2)]
    best = max(wide, key=lambda index: (known_names(top[index], field_of), -index))
    start = filled.index(widest)
    known = known_names(top[best], field_of)
    if known >= 2 or (known and best <= start and filled[best] * 2 > widest):
        return best, True
    first, rest = top[start], top[start + 1 :]
    numeric = any(re.fullmatch(r"[A-Z]{0,2}[0-9][0-9./]*", cell) and not field_of(cell).role for cell in first)
    repeats = any(cell and cells[column : column + 1] == [cell] for cells in rest for column, cell in enumerate(first))
    return start, not (numeric or repeats or max(map(len, first)) > 60)


def _column_names(cells: Sequence[str]) -> list[str]:
    names: dict[str, None] = {}
    for number, cell in enumerate(cells, 1):
        name = " ".join(cell.split()) or f"#{number}"
        names[f"{name} (#{number})" if name in names else name] = None
    return list(names)


def _records(lines: list[Line], field_of: FieldOf) -> Iterator[Row | BadRecord]:
    top = [cells for _, cells in lines[:TOP_ROWS]]
    start, headed = _header_index(top, field_of)
    header = top[start] if headed else [""] * max(map(len, top))
    names = _column_names(header)
    first = next((column for column, cell in enumerate(header) if cell), 0)
    foot = lines[-_FOOT_ROWS:][0][0]
    for position, cells in lines[start + headed :]:
        # Exports that were joined repeat the header, and CNKI changes its columns with the kind of document.
        if headed and cells[first : first + 1] == [header[first]] and (cells == header or known_names(cells) > 1):
            spelled = {squeezed(name): name for name in names}
            names = [spelled.get(squeezed(name), name) for name in _column_names(cells)]
        elif len(cells) > len(names) and any(cells[len(names) :]):
            reason = Message(
                "It has {found} cells where the header has {expected}. A separator in its text may lack quotes.",
                found=len(cells),
                expected=len(names),
            )
            yield BadRecord(position, reason)
        elif position >= foot and _is_total(cells):
            name = next(name for name, cell in zip(names, cells, strict=False) if cell)
            if field_of(name).role is Role.TITLE:  # a book may be called so, and must not vanish unsaid
                yield BadRecord(position, Message("It seems to be a line of totals."))
        else:
            cells += [""] * (len(names) - len(cells))
            yield Row(position, dict(zip(names, cells, strict=False)))


def from_grid(lines: Sequence[Line], progress: Progress, field_of: FieldOf = column_field) -> Source:
    cleaned = ((position, [_clean(cell) for cell in cells]) for position, cells in lines)
    filled = [line for line in cleaned if any(cell.strip("-=_:+") for cell in line[1])]  # not blank or a rule
    source = collect(_records(filled, field_of) if filled else [], field_of, progress)
    for field in [field for field in source.fields if re.fullmatch("#[0-9]+", field.name)]:
        if not any(row.values.get(field.name) for row in source.rows):  # a margin, not a column
            source.fields.remove(field)
            for row in source.rows:
                row.values.pop(field.name, None)
    return source
