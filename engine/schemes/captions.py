"""Captions, the words beside class numbers, from the user's own file."""

import bz2
import gzip
import lzma
import re
import unicodedata
import zlib
from collections.abc import Callable
from io import BufferedIOBase, BytesIO
from pathlib import Path

from engine.errors import InvalidInput
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.readers.limits import MAX_UNPACKED_BYTES
from engine.records.conversion import zeros_were_dropped
from engine.records.formats import file_bytes
from engine.records.headers import column_field, squeezed
from engine.records.source import NOT_RECORDS, Field, Role
from engine.schemes.numbers import SCHEMES, first_number

_SKOS_SUFFIXES = (".ttl", ".turtle", ".n3", ".nt", ".rdf", ".xml", ".skos", ".owl")
_UNPACKERS: dict[str, Callable[[BytesIO], BufferedIOBase]] = {".gz": gzip.open, ".xz": lzma.open, ".bz2": bz2.open}
_NUMBER_NAMES = {"code", "number", "代码", "代碼", "编码", "号码"}
_CAPTION_NAMES = {
    "caption",
    "name",
    "label",
    "preflabel",
    "heading",
    "类名",
    "類名",
    "名称",
    "名稱",
    "类目名称",
    "类目",
}


def _field(header: str) -> Field:
    if squeezed(header) in _CAPTION_NAMES:
        return Field(header, Role.TITLE)
    return Field(header, Role.CLASS) if squeezed(header) in _NUMBER_NAMES else column_field(header)


def _from_table(data: bytes, progress: Progress) -> list[tuple[str, str]]:
    from engine.records import workbook

    try:
        source = workbook.read(data, None, progress, _field)
    except InvalidInput as error:
        if error.message != NOT_RECORDS:
            raise
        raise InvalidInput(Message("This is no file of captions. Choose a table or a SKOS file.")) from error
    fields = sorted(source.fields, key=lambda field: field.role is not Role.CLASS)
    if len(fields) < 2:
        raise InvalidInput(Message("A file of captions needs two columns: the class number, and its caption."))
    number = fields[0]
    caption = min(fields[1:], key=lambda field: (field.role is not Role.TITLE, field.role is not Role.TEXT, field.rank))
    if source.skipped:
        bad = min(source.skipped, key=lambda bad: bad.position)
        raise InvalidInput(Message("Row {position} cannot be read. {reason}", position=bad.position, reason=bad.reason))
    return [(row.values.get(number.name, ""), row.values.get(caption.name, "")) for row in source.rows]


def _unpacked(path: Path) -> tuple[bytes, str]:
    """The content and its suffix. Whole schemes are often published compressed."""
    data, suffix = file_bytes(path), path.suffix.lower()
    if suffix not in _UNPACKERS:
        return data, suffix
    try:
        data = _UNPACKERS[suffix](BytesIO(data)).read(MAX_UNPACKED_BYTES + 1)
    except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        raise InvalidInput(Message("{name} is damaged or cut short. Get it again.", name=path.name)) from error
    if len(data) > MAX_UNPACKED_BYTES:
        raise InvalidInput(Message("{name} is too large for a file of captions.", name=path.name))
    return data, Path(path.stem).suffix.lower()


def _check_scheme(numbers: list[str], scheme: str, name: str) -> None:
    """Dewey would find 912 in CLC's C912, and put another scheme's words beside it."""

    def fits(number: str) -> bool:
        found = first_number(scheme, number)
        return found is not None and squeezed(number)[:1] == squeezed(found)[:1]

    foreign = [number for number in numbers if re.search(r"\d", number) and not fits(number)]
    if len(foreign) * 2 > len(numbers):
        message = Message(
            "The numbers in {name}, such as “{value}”, are not of this scheme: {scheme}.",
            name=name,
            value=foreign[len(foreign) // 2][:40],
            scheme=SCHEMES[scheme].title,
        )
        raise InvalidInput(message)


def read_captions(path: Path, scheme: str, language: str = "en", progress: Progress = SILENT) -> dict[str, str]:
    """By class, in the form in which the corpus names its classes. `language` chooses among the labels of SKOS."""
    data, suffix = _unpacked(path)
    if suffix in _SKOS_SUFFIXES or b"/skos/core#" in data[:4000]:
        from engine.schemes.skos import read_skos

        pairs = read_skos(data, language, progress)
    else:
        pairs = _from_table(data, progress)
    numbers = {number for number, _ in pairs}
    if scheme == "ddc" and "1" not in numbers and zeros_were_dropped(numbers) and "62" not in numbers:
        pairs = [(re.sub(r"^[0-9]+", lambda found: found[0].zfill(3), number), words) for number, words in pairs]
    _check_scheme([number for number, _ in pairs], scheme, path.name)
    captions: dict[str, str] = {}
    # A span such as Z863/867 or 004-006 must not take the place of its first class, so exact numbers go first.
    for exact in (True, False):
        for number, words in pairs:
            plain = re.sub(r"[\[\]{}+]", "", unicodedata.normalize("NFKC", number)).strip()
            label = first_number(scheme, number) or number.strip()
            if label and words.strip() and (label == plain) == exact:
                captions.setdefault(label, " ".join(words.split()))
    if not captions:
        raise InvalidInput(Message("{name} holds no class numbers with captions.", name=path.name))
    return captions
