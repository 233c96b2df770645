"""Spreadsheets, and the web pages that some systems save under a spreadsheet's name."""

import re
import zipfile
import zlib
from datetime import date
from functools import partial
from io import BytesIO

from python_calamine import CalamineError, CalamineWorkbook, MergedCellsNotSupported, PasswordError, SheetVisibleEnum

from engine.errors import InvalidInput, NotFound
from engine.messages import Message
from engine.progress import Progress
from engine.readers.limits import MAX_UNPACKED_BYTES
from engine.records.columns import describe_columns
from engine.records.file import RecordFile
from engine.records.parsers.grid import Line, from_grid
from engine.records.source import TEXT_ROLES, Describe, Source

_MAX_CELLS = 50_000_000  # a sheet is held as a full rectangle, however empty it is


def _text(cell: object) -> str:
    if isinstance(cell, float):  # a spreadsheet keeps 15 digits, and an ISBN is not 9.787e+12
        return str(int(cell)) if cell.is_integer() else f"{cell:.15g}"
    return cell.isoformat() if isinstance(cell, date) else str(cell)


def _too_large(data: bytes) -> bool:
    with zipfile.ZipFile(BytesIO(data)) as archive:
        for member in archive.infolist():
            with archive.open(member) as part:
                if found := re.search(rb'<dimension ref="\w+:([A-Z]{1,3})(\d{1,8})"', part.read(2000)):
                    columns = sum((letter - 64) * 26**power for power, letter in enumerate(reversed(found[1])))
                    if columns * int(found[2]) > _MAX_CELLS:
                        return True
        return sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES


def _grid(book: CalamineWorkbook, name: str) -> list[Line]:
    try:
        sheet = book.get_sheet_by_name(name, load_merged_cells=True)
        merged = sheet.merged_cell_ranges
    except MergedCellsNotSupported:
        sheet, merged = book.get_sheet_by_name(name, load_merged_cells=False), []
    rows = [[_text(cell) for cell in row] for row in sheet.to_python(skip_empty_area=False)]
    for (top, column), (bottom, _) in merged:  # a class written once beside several records holds for each
        for row in rows[top + 1 : bottom + 1]:
            row[column : column + 1] = rows[top][column : column + 1]
    return list(enumerate(rows, 1))


def _sheets(data: bytes) -> dict[str, list[Line]]:
    try:
        if data.startswith(b"PK") and _too_large(data):
            raise InvalidInput(Message("This spreadsheet is too large to read. Save its records as CSV."))
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        return {name: _grid(book, name) for name in names}
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        if isinstance(error, PasswordError) or "EncryptedPackage".encode("utf-16-le") in data:
            raise InvalidInput(Message("This spreadsheet has a password. Save a copy without it.")) from error
        raise InvalidInput(Message("This is no spreadsheet, or it is damaged. Export the records again.")) from error


def _web_page(text: str) -> list[Line]:
    from selectolax.lexbor import LexborHTMLParser

    page = LexborHTMLParser(text)
    for line_break in page.css("br"):
        line_break.replace_with(" ")
    grid: list[Line] = []
    for number, row in enumerate(page.css("tr"), 1):
        cells = []
        for cell in row.iter():
            if cell.tag in ("td", "th"):
                span = cell.attributes.get("colspan") or ""
                cells += [" ".join(cell.text().split())] + [""] * (int(span) - 1 if re.fullmatch(r"\d\d?", span) else 0)
        grid.append((number, cells))
    if not grid:
        raise InvalidInput(Message("This file holds no table. Open it in a spreadsheet program and save it as XLSX."))
    return grid


def read(file: RecordFile, format: str, progress: Progress, describe: Describe = describe_columns) -> Source:
    if not file.head.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        source = from_grid(file, partial(iter, _web_page(file.text())), describe, progress)
        source.encoding = file.encoding
        return source
    every = {
        name: from_grid(file, partial(iter, grid), describe, progress) for name, grid in _sheets(file.data()).items()
    }
    sources, sheet = {name: source for name, source in every.items() if source.count}, file.sheet
    if sheet is not None and sheet not in sources:
        names = ", ".join(sources)
        raise NotFound(Message("No sheet named {sheet} holds records. These do: {names}.", sheet=sheet, names=names))
    if not sources:
        return Source(file, list, describe, progress)

    def promise(name: str) -> tuple[bool, int]:
        return bool(sources[name].with_role(*TEXT_ROLES)), sources[name].count

    sheet = sheet or max(sources, key=promise)
    source = sources[sheet]
    source.sheets, source.sheet = tuple(sources), sheet
    return source
