"""The bytes and text of a record file, read in passing so that its size does not matter."""

import bz2
import gzip
import io
import lzma
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from pathlib import Path, PurePath
from typing import BinaryIO, Self

import webencodings

from engine.errors import InvalidInput, NotFound
from engine.messages import Message
from engine.readers.limits import MAX_FILE_BYTES, MAX_UNPACKED_BYTES, MB
from engine.readers.text import decode_with_name

MARC8 = "marc-8"
_UNPACKERS: dict[str, Callable[[BinaryIO], io.BufferedIOBase]] = {".gz": gzip.open, ".xz": lzma.open, ".bz2": bz2.open}
_DECLARATION = re.compile(rb"""\s*(?:<\?xml[^>]*encoding|<.*?charset)=["']?([\w-]+)""", re.DOTALL)


def encoding_name(label: str) -> str:
    """Return the usual name of an encoding that the user gave."""
    if label.lower().replace("-", "") == "marc8":
        return MARC8
    if (known := webencodings.lookup(label) or webencodings.lookup(re.sub("[-_]", "", label))) is None:
        raise InvalidInput(Message("There is no encoding {name}.", name=label))
    return "gb18030" if known.name == "gbk" else str(known.name)


def python_codec(encoding: str) -> str:
    return str(known.codec_info.name) if (known := webencodings.lookup(encoding)) else "ascii"


@dataclass
class RecordFile:
    name: str  # without the suffix of any compression
    content: Path | bytes
    sheet: str | None = None  # as chosen by the user, like the next
    chosen_encoding: str | None = None

    def __post_init__(self) -> None:
        self.chosen_encoding = encoding_name(self.chosen_encoding) if self.chosen_encoding else None
        self._stream: BinaryIO | None = None

    @classmethod
    def at(cls, path: Path, sheet: str | None = None, encoding: str | None = None) -> Self:
        """Return the file at `path`, unpacked if it is compressed, as whole schemes and corpora often are."""
        file = cls(path.name, path, sheet, encoding)
        if (unpack := _UNPACKERS.get(path.suffix.lower())) is None:
            return file
        with file.open() as packed:
            try:
                data = unpack(packed).read(MAX_UNPACKED_BYTES + 1)
            except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
                raise InvalidInput(Message("{name} is damaged or cut short. Get it again.", name=path.name)) from error
        if len(data) > MAX_UNPACKED_BYTES:
            raise InvalidInput(Message("{name} is too large to read while packed. Unpack it first.", name=path.name))
        return cls(PurePath(path.name).stem, data, sheet, encoding)

    @contextmanager
    def open(self) -> Iterator[BinaryIO]:
        try:
            with io.BytesIO(self.content) if isinstance(self.content, bytes) else self.content.open("rb") as stream:
                self._stream = stream
                yield stream
        except FileNotFoundError as error:
            raise NotFound(Message("There is no file {path}.", path=str(self.content))) from error
        except OSError as error:
            message = Message("{name} could not be opened ({cause}).", name=self.name, cause=error.strerror)
            raise InvalidInput(message) from error

    @cached_property
    def size(self) -> int:
        with self.open() as stream:
            return stream.seek(0, io.SEEK_END)

    @property
    def offset(self) -> int:
        """How far the reading has come."""
        return self._stream.tell() if self._stream and not self._stream.closed else 0

    @cached_property
    def head(self) -> bytes:
        with self.open() as stream:
            return stream.read(MB)

    @cached_property
    def encoding(self) -> str:
        """The encoding of a file of text: the chosen one, or the one that its first telling lines have."""
        if self.chosen_encoding and self.chosen_encoding != MARC8:
            return self.chosen_encoding
        if (encoding := decode_with_name(self.head[:4096])[1]).startswith("utf-16"):
            return encoding
        with self.open() as stream:
            lines = iter(partial(stream.readline, MB), b"")
            telling = b"".join(islice((line for line in lines if not line.isascii()), 300))
        declared = _DECLARATION.match(self.head[:2000])
        return encoding_name(decode_with_name(telling, declared[1].decode() if declared else None)[1])

    def chunks(self) -> Iterator[str]:
        """Yield the text exactly as it is, with any byte order mark."""
        with self._text() as text:
            yield from iter(partial(text.read, MB), "")

    def lines(self) -> Iterator[str]:
        """Yield the lines with their ends."""
        with self._text() as text:
            yield from text

    def data(self) -> bytes:
        """Return the whole content, for a format that cannot be read in passing."""
        if self.size > MAX_FILE_BYTES:
            raise InvalidInput(Message("{name} is larger than 1 GB. Export it in several parts.", name=self.name))
        with self.open() as stream:
            return stream.read()

    def text(self) -> str:
        return self.data().decode(python_codec(self.encoding), "replace")

    @contextmanager
    def _text(self) -> Iterator[io.TextIOWrapper]:
        codec = python_codec(self.encoding)
        with self.open() as stream, io.TextIOWrapper(stream, codec, errors="replace", newline="") as text:
            yield text
