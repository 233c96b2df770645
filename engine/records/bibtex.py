"""BibTeX. The citation key is the record's id."""

import logging
import re
from collections.abc import Iterator

from bibtexparser.entrypoint import parse_string
from bibtexparser.model import DuplicateBlockKeyBlock, DuplicateFieldKeyBlock, Entry, ParsingFailedBlock
from pylatexenc.latex2text import LatexNodes2Text

from engine.messages import Message
from engine.progress import Progress
from engine.readers.text import decode
from engine.records.headers import column_field
from engine.records.source import BadRecord, Field, Role, Row, Source, collect

_LATEX = LatexNodes2Text()
for _library in ("bibtexparser", "pylatexenc"):  # what they would log is reported as a bad record instead
    logging.getLogger(_library).setLevel(logging.CRITICAL)


def _plain(value: str) -> str:
    if "\\" in value:
        try:
            # Exports leave % and & bare, where LaTeX would drop the rest of the line.
            value = _LATEX.latex_to_text(re.sub(r"(?<!\\)([%&])", r"\\\1", value))
        except Exception:  # the converter fails in many ways on half-written commands; their words still count
            value = value.replace("\\", " ")
    return " ".join(re.sub("[{}]", "", value).split())


def _records(text: str) -> Iterator[Row | BadRecord]:
    blocks = [block for block in parse_string(text).blocks if isinstance(block, Entry | ParsingFailedBlock)]
    for position, block in enumerate(blocks, 1):
        entry = (
            block.ignore_error_block if isinstance(block, DuplicateBlockKeyBlock | DuplicateFieldKeyBlock) else block
        )
        if isinstance(entry, Entry):
            values = {field.key.lower(): _plain(str(field.value).strip('"')) for field in entry.fields}
            yield Row(position, {"id": entry.key} | {name: it for name, it in values.items() if name != "id"})
        else:
            yield BadRecord(position, Message("Its braces, quotes or commas are out of order."))


def _field(name: str) -> Field:
    # booktitle names the volume that a paper is in, and key is only for sorting.
    return Field(name, Role.OTHER) if name in ("booktitle", "key", "file") else column_field(name)


def read(data: bytes, sheet: str | None, progress: Progress) -> Source:
    return collect(_records(decode(data)), _field, progress)
