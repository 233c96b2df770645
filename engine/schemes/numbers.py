"""The table of schemes, and finding and checking their class numbers."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from engine.errors import InvalidInput
from engine.messages import Message
from engine.schemes import notations
from engine.schemes.notations import Found

# Every replacement is one character, so that a place in the result is the same place in the original.
_HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {
    ord(typed): ord(plain) for typed, plain in zip("\u3000\xa0\u2009’′“”、〈〉", "   ''\"\";<>", strict=True)
}
_LIST = r"[;|\n]|,(?![0-9]+(?![0-9.,]))"  # but not a spreadsheet's decimal comma


@dataclass(frozen=True)
class Scheme:
    title: Message
    find: Callable[[str], Found | None]
    levels: Callable[[str], list[str]]
    separator: str  # a pattern for what stands between two numbers of one record
    example: str
    form: Message  # what a valid number looks like


SCHEMES = {
    "none": Scheme(
        Message("Class names, as written"),
        notations.find_name,
        lambda name: [name],
        r"\|\|",
        "",
        Message("A class needs a name."),
    ),
    "ddc": Scheme(
        Message("Dewey Decimal Classification"),
        notations.find_dewey,
        notations.dewey_levels,
        _LIST,
        "621.3815",
        Message("A Dewey number has three digits, then perhaps a point and more digits that do not end in 0."),
    ),
    "clc": Scheme(
        Message("Chinese Library Classification"),
        notations.find_clc,
        notations.character_levels,
        _LIST + r"|\+(?=[A-Za-z])",
        "TP391.1",
        Message("A CLC number has the letters of a class, then digits with a point after every third, as in TP391.1."),
    ),
    "lcc": Scheme(
        Message("Library of Congress Classification"),
        notations.find_lcc,
        notations.lcc_levels,
        _LIST,
        "QA76.73.P98",
        Message("An LC class number has up to three letters, a number and perhaps a cutter, as in QA76.73.P98."),
    ),
    "decimal": Scheme(
        Message("Another decimal scheme, such as UDC"),
        notations.find_decimal,
        notations.character_levels,
        _LIST + r"|[+:](?=[0-9])",
        "681.518",
        Message("A number of a decimal scheme has only digits and points, as in 681.518."),
    ),
}


def find_numbers(scheme: str, text: str) -> list[Found]:
    """Return every class number in what a cataloguer typed, with its place in `text`."""
    if scheme != "none" and not text.isascii():
        text = text.translate(_HALF_WIDTH)
    found, start = [], 0
    for part in re.split(f"({SCHEMES[scheme].separator})", text):
        if part != "||" and (number := SCHEMES[scheme].find(part)):
            found.append(Found(number.number, start + number.start, start + number.end))
        start += len(part)
    if scheme == "ddc":  # "016.8 s" is the number of the series, and the book's own follows
        return [number for number in found if not re.match(r" ?s\b", text[number.end :])] or found
    return found


@lru_cache(maxsize=1 << 16)
def numbers_in(scheme: str, text: str) -> tuple[str, ...]:
    """Return the different numbers in `text`, in full, without prime marks or book numbers."""
    return tuple(dict.fromkeys(found.number for found in find_numbers(scheme, text)))


def first_number(scheme: str, text: str) -> str | None:
    return next(iter(numbers_in(scheme, text)), None)


def checked_number(scheme: str, text: str) -> str:
    """Return a typed class in its usual form. Raise InvalidInput unless the whole text is one number of the scheme."""
    if scheme == "none":
        return text
    typed = text.strip(" \u3000")
    found = find_numbers(scheme, typed)
    number = found[0].number if found and found[0][1:] == (0, len(typed)) else None
    if number and not (scheme == "ddc" and "." in number and number.endswith("0")):
        return number
    form = SCHEMES[scheme].form
    if lookalike := re.search(r"(?<=[0-9.])[OoIl]|^[OoIl](?=[0-9]{2})", typed):
        form = Message("It has the letter {letter} where a digit belongs.", letter=lookalike[0])
    shown = "".join(character if character.isprintable() else "\ufffd" for character in text[:60])
    raise InvalidInput(Message("“{text}” is not a valid class number. {reason}", text=shown, reason=form))


def guess_scheme(values: Sequence[str]) -> str:
    """Return the scheme in which most of `values` are numbers, or "none" for names."""
    values = [value.translate(_HALF_WIDTH).strip().upper() for value in values if value.strip()]

    def share(pattern: str, scheme: str) -> float:
        fitting = sum(bool(re.match(pattern, value) and first_number(scheme, value)) for value in values)
        return fitting / max(len(values), 1)

    dewey = share(r"(REF|JUV|YA|DVD|OVERSIZE|FOLIO|DDC)?\W*[0-9]", "ddc")  # a call number may start with its shelf
    clc, lcc = share(r"\W*[A-Z]+ ?-?[0-9]", "clc"), share("[A-Z]+ ?[0-9]", "lcc")
    if max(dewey, clc, lcc) <= 0.5:
        return "none"
    # The two lettered schemes overlap, but only one has cutters.
    if lcc > max(clc, dewey) or share(r"[A-Z]+ ?[0-9.]+[ .]+[A-Z][0-9]", "lcc") > 0.3:
        return "lcc"
    return "ddc" if dewey >= clc else "clc"
