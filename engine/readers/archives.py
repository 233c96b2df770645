"""The files in a ZIP archive. They are unpacked in memory, one at a time, and never onto the disk."""

import io
import stat
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.readers import limits
from engine.readers.ignored import is_ignored
from engine.readers.reading import DAMAGED, ENCRYPTED, Reading, Status, refusal
from engine.readers.text import decode_with_name

Member = tuple[str, bytes | Reading]

_NO_FILES = refusal(Status.EMPTY, Message("This archive holds no documents. Choose another."))
_OTHER_COMPRESSION = refusal(
    Status.UNSUPPORTED, Message("This file is packed in a way that Classmark does not read. Unpack the archive first.")
)
# A ZIP with one of these at its top is one document: Office, OpenDocument, EPUB, OFD or iWork.
_DOCUMENT_PARTS = frozenset(
    {"[Content_Types].xml", "word/document.xml", "mimetype", "META-INF/container.xml", "OFD.xml", "Index/Document.iwa"}
)
_BROKEN = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)
_LOCKED_FLAG, _UTF8_FLAG = 0x1, 0x800


@dataclass
class _Allowance:
    """What an archive and those within it may still unpack to."""

    size: int
    files: int


def is_archive(source: bytes | Path) -> bool:
    """Whether this is a whole ZIP of files, and not a document that is a ZIP inside."""
    if isinstance(source, bytes) and not source.startswith(b"PK"):
        return False
    try:
        with _open(source) as archive:
            return _DOCUMENT_PARTS.isdisjoint(archive.namelist())
    except _BROKEN:
        return False


def members(source: bytes | Path, progress: Progress = SILENT, only: str = "") -> Iterator[Member]:
    """Yield each file's name, with its bytes or the reason why there are none.

    A file in an inner archive is named like "inner.zip/a.txt". A refusal of the whole archive is named "".
    With `only`, the files that cannot be or hold the one of that name are passed over.
    """
    packed = len(source) if isinstance(source, bytes) else source.stat().st_size
    size = min(limits.MAX_ARCHIVE_BYTES, max(limits.MAX_TEXT_BYTES, limits.MAX_ARCHIVE_RATIO * packed))
    return _members(source, _Allowance(size, limits.MAX_ARCHIVE_FILES), 1, progress, only)


def _open(source: bytes | Path) -> zipfile.ZipFile:
    return zipfile.ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source)


def _members(
    source: bytes | Path, left: _Allowance, depth: int, progress: Progress, only: str = ""
) -> Iterator[Member]:
    if depth > limits.MAX_NESTING:
        yield "", limits.NESTED_TOO_DEEP
        return
    try:
        archive = _open(source)
    except _BROKEN:
        yield "", DAMAGED
        return
    with archive:
        entries = _entries(archive)
        size = sum(entry.file_size for entry in entries.values() if entry.file_size <= limits.MAX_FILE_BYTES)
        if not entries or size > left.size or len(entries) > left.files:
            yield "", limits.ARCHIVE_TOO_LARGE if entries else _NO_FILES
            return
        left.size -= size
        left.files -= len(entries)
        for name, entry in entries.items():
            progress.check()
            if only and not f"{only}/".startswith(f"{name}/"):
                continue
            content = unpack(archive, entry)
            if isinstance(content, bytes) and is_archive(content):
                for inner, inner_content in _members(content, left, depth + 1, progress):
                    yield f"{name}/{inner}".rstrip("/"), inner_content
            else:
                yield name, content


def _entries(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """The documents, under names that are unique and lead nowhere outside the archive."""
    # Windows writes names in its own code page, which zipfile takes for cp437. Together they show which it is.
    raw = {
        entry: entry.orig_filename.encode("cp437") for entry in archive.infolist() if not entry.flag_bits & _UTF8_FLAG
    }
    _, encoding = decode_with_name(b"\n".join(raw.values()))
    entries: dict[str, zipfile.ZipInfo] = {}
    for number, entry in enumerate(archive.infolist(), 1):
        path = decode_with_name(raw[entry], chosen=encoding)[0] if entry in raw else entry.filename
        path = path.replace("\\", "/")
        parts = [part for part in path.split("/") if part not in ("", ".", "..")]
        if not parts or path.endswith("/") or stat.S_ISLNK(entry.external_attr >> 16) or any(map(is_ignored, parts)):
            continue
        while (name := "/".join(parts)) in entries:
            parts[-1] = f"({number}) {parts[-1]}"
        entries[name] = entry
    return entries


def unpack(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes | Reading:
    if entry.flag_bits & _LOCKED_FLAG:
        return ENCRYPTED
    if entry.file_size > limits.MAX_FILE_BYTES:
        return limits.FILE_TOO_LARGE
    # zipfile puts no bound on what its other methods unpack to, and no common program writes them.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return _OTHER_COMPRESSION
    try:
        with archive.open(entry) as file:
            return file.read(entry.file_size + 1)  # no more than it claims; if that is false, its checksum fails
    except _BROKEN:
        return DAMAGED
