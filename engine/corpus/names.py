"""Class names as folder names, and file names that every system accepts.

A class whose name no folder may bear gets a tagged folder, such as `TH2%2F6 [%]` for `TH2/6`.
Only tagged names are decoded, so a folder that someone named `a%2Fb` or `100%` means just that.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import count
from urllib.parse import unquote

from engine.errors import InvalidInput
from engine.messages import Message
from engine.readers.ignored import is_ignored

LONGEST_NAME = 255  # bytes of UTF-8, the tightest of the usual file systems

_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f]')
_DEVICE = re.compile(r"(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[0-9¹²³]) *(\.|$)", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_TAGGED = re.compile(r"(.+) \[%[0-9]*\]", re.DOTALL)


def fold(name: str) -> str:
    """Equal for names that Windows or macOS would take for the same."""
    return unicodedata.normalize("NFC", name).casefold()


def shown(name: str) -> str:
    """A name with bytes that are not UTF-8, as old archives leave them, spelled so that it can be printed."""
    return name if name.isascii() else _SURROGATE.sub(lambda match: f"%{ord(match[0]) & 0xFF:02X}", name)


def class_name(text: str) -> str:
    """Names that differ only in Unicode form look alike, so they are one class."""
    return unicodedata.normalize("NFC", shown(text))


def has_control_character(text: str) -> bool:
    """Such a character would part fields in MARC, or lines in a table."""
    return _CONTROL.search(text) is not None


def label_of(folder: str, depth: int | None = None) -> str | None:
    """The class of a folder, given by its path within the corpus."""
    return "/".join(unescape(name) for name in folder.split("/")[:depth]) or None


def unescape(folder_name: str) -> str:
    tagged = _TAGGED.fullmatch(folder_name)
    return class_name(unquote(tagged[1]) if tagged else folder_name)


def escape(name: str, taken: Callable[[str], bool] = lambda folder_name: False) -> str:
    """The folder name for a class. The tag is numbered when `a` has to live beside `A`."""
    body = _FORBIDDEN.sub(lambda match: _quote(match[0]), name.replace("%", "%25"))
    if _DEVICE.match(f"{body} [%]") or body[0] == " " or is_ignored(f"{body} [%]"):
        body = _quote(body[0]) + body[1:]
    numbers = count(2)
    folder_name = name if _is_portable(name) and not _TAGGED.fullmatch(name) else f"{body} [%]"
    while taken(folder_name):
        folder_name = f"{body} [%{next(numbers)}]"
    if _size(folder_name) > LONGEST_NAME:
        raise InvalidInput(Message("The class name “{name}” is too long for a folder. Shorten it.", name=name))
    return folder_name


def file_name(wanted: str) -> str:
    """A name for a file that comes from elsewhere, such as an archive: never a path, and never hidden."""
    name = _FORBIDDEN.sub("_", re.split(r"[/\\]", shown(wanted))[-1]).strip(" ")
    name = _fit(name, "").rstrip(". ")
    candidates = (name, _fit(f"_{name}", "").rstrip(". "), _fit(f"_{name}_".replace(".", "_"), ""))
    return next(filter(_is_portable, candidates), "_")


def free_name(name: str, taken: Callable[[str], bool], numbers: Iterator[int] | None = None) -> str:
    """The name itself, or else `name (2).txt` and so on, by the next of `numbers`."""
    numbers = numbers or count(2)
    candidate = name
    while taken(candidate):
        candidate = _fit(name, f" ({next(numbers)})")
    return candidate


def parent_of(path: str) -> str:
    return path.rpartition("/")[0]


def name_of(path: str) -> str:
    return path.rpartition("/")[2]


def join(folder: str, name: str) -> str:
    return f"{folder}/{name}" if folder else name


def lineage(folder: str) -> list[str]:
    """The folder and those above it."""
    parts = folder.split("/") if folder else []
    return ["/".join(parts[:end]) for end in range(len(parts), 0, -1)]


def is_within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(f"{folder}/")


def _is_portable(name: str) -> bool:
    odd_ends = not name or name[0] == " " or name[-1] in ". "
    return not (odd_ends or _FORBIDDEN.search(name) or _DEVICE.match(name) or is_ignored(name))


def _quote(character: str) -> str:
    return "".join(f"%{byte:02X}" for byte in character.encode())


def _size(name: str) -> int:
    return len(name.encode(errors="replace"))


def _fit(name: str, mark: str) -> str:
    """Put the mark before the extension, and shorten the rest as far as needed."""
    stem, dot, extension = name.rpartition(".")
    if not stem or len(extension) > 16:
        stem, dot, extension = name, "", ""
    ending = mark + dot + extension
    stem = stem[:LONGEST_NAME]
    while _size(stem + ending) > LONGEST_NAME:
        stem = stem[:-1]
    return stem + ending
