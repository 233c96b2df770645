"""Small record files, made without the code under test, and a way to read one back."""

import io
from pathlib import Path

import xlsxwriter

from engine.records.reading import records_in

FILES = Path(__file__).parent / "files"  # made up, in the shapes of real exports


def read_records(path):
    return records_in(path.read_bytes(), path.name)


def marc(*fields, encoding="utf-8", coding="a"):
    """Each field is its tag, then its content, with $ for the subfield mark."""
    directory, body = b"", b""
    for field in fields:
        content = field[3:].replace("$", "\x1f").encode(encoding) + b"\x1e"
        directory += b"%s%04d%05d" % (field[:3].encode(), len(content), len(body))
        body += content
    base = 25 + len(directory)
    return (
        b"%05dnam %s22%05d a 4500" % (base + len(body) + 1, coding.encode(), base)
        + directory
        + b"\x1e"
        + body
        + b"\x1d"
    )


def marcxml(*records, prefix="marc:"):
    """Each record is its id, title and Dewey number."""
    body = "".join(
        f"<{prefix}record><{prefix}leader>00000nam a2200000 a 4500</{prefix}leader>"
        f'<{prefix}controlfield tag="001">{id}</{prefix}controlfield>'
        f'<{prefix}datafield tag="082" ind1="0" ind2="0"><{prefix}subfield code="a">{number}</{prefix}subfield>'
        f'</{prefix}datafield><{prefix}datafield tag="245" ind1="0" ind2="0">'
        f'<{prefix}subfield code="a">{title}</{prefix}subfield></{prefix}datafield></{prefix}record>\n'
        for id, title, number in records
    )
    namespace = f'xmlns{":marc" if prefix else ""}="http://www.loc.gov/MARC21/slim"'
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<{prefix}collection {namespace}>{body}</{prefix}collection>'


def workbook(**sheets):
    packed = io.BytesIO()
    with xlsxwriter.Workbook(packed, {"in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return packed.getvalue()


def labels(corpus):
    return {document.id: (document.label, document.full_label) for document in corpus.documents()}
