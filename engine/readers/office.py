"""Word, PowerPoint, Excel, OpenDocument, RTF and EPUB.

anydoc's document model is read, not its Markdown, so link targets, image names and marks never enter the text.
anydoc also holds the limits on what these containers may unpack to.
"""

import io
import re

import anydoc

from engine.messages import Message
from engine.progress import Progress
from engine.readers.limits import TOO_COMPLEX
from engine.readers.reading import DAMAGED, EMPTY, ENCRYPTED, UNSUPPORTED, Reading, ReadOptions, Status, refusal
from engine.readers.tidy import finished

ARCHIVE = refusal(Status.UNSUPPORTED, Message("This is a ZIP archive. Unpack it, so that each file is a document."))

_UNNAMED_SHEET = re.compile(r"(Sheet|工作表|Feuil|Tabelle|Hoja|Foglio|Лист|シート) ?\d+")
_LATEX_COMMAND = re.compile(r"\\[A-Za-z]+|[{}]")
_SCAN_TYPES = ("image/png", "image/jpeg", "image/tiff", "image/bmp")


def read(data: bytes, name: str, options: ReadOptions, progress: Progress) -> Reading:
    try:
        document = anydoc.to_document(data)
    except anydoc.EncryptedError:
        return ENCRYPTED
    except anydoc.ResourceLimitError:
        return TOO_COMPLEX
    except anydoc.UnsupportedError:
        return _other_container(data)
    lines: list[str] = []
    _add_blocks(document.blocks, lines)
    for note in document.notes:
        _add_blocks(note.blocks, lines)
    reading = finished("\n".join(filter(None, lines)))
    if reading is EMPTY and (scans := [it.data for it in document.assets if it.media_type in _SCAN_TYPES]):
        from engine.readers.images import read_images

        return read_images(scans, options, progress)
    return reading


def _add_blocks(blocks: list[anydoc.Block], lines: list[str]) -> None:
    for block in blocks:
        if (content := block.content) is not None:
            line = _line(content)
            if block.kind != "heading" or not _UNNAMED_SHEET.fullmatch(line):
                lines.append(line)
        elif table := block.table:
            for row in table.grid:
                cells: list[str] = []
                for slot in row:
                    if cell := slot.cell:
                        _add_blocks(cell.blocks, cells)
                lines.append("\t".join(cells).strip())
        elif listing := block.list:
            for item in listing.items:
                _add_blocks(item.blocks, lines)
        elif quoted := block.blocks:
            _add_blocks(quoted, lines)
        elif text := block.text:
            lines.append(_LATEX_COMMAND.sub(" ", text) if block.kind == "math" else text)


def _line(inlines: list[anydoc.Inline]) -> str:
    line = ""
    for inline in inlines:
        kind = inline.kind
        if kind == "text":
            line += inline.text or ""
        elif kind == "link":
            line += _line(inline.content or [])
        elif kind == "line_break":
            line += "\n"
        elif kind == "math":
            line += _LATEX_COMMAND.sub(" ", f" {inline.text} ")
    return line


def _other_container(data: bytes) -> Reading:
    """Why anydoc found no document. A container that does not open raises, and so counts as damaged."""
    if data.startswith(b"PK"):
        from engine.readers.archives import is_archive, names_in

        names = names_in(data)
        if is_archive(data):
            return ARCHIVE
        return DAMAGED if any(name.startswith(("word/", "ppt/", "xl/")) for name in names) else UNSUPPORTED

    import olefile

    with olefile.OleFileIO(io.BytesIO(data), raise_defects=olefile.DEFECT_INCORRECT) as container:
        return ENCRYPTED if container.exists("EncryptedPackage") else UNSUPPORTED
