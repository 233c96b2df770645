"""Class numbers as they are catalogued, and the classes above them.

A scheme is two things: a way to find a number in what a cataloguer typed, and the number's class at each depth.
A label that is no number of the scheme, such as "Fiction", is a class of its own at every depth.
"""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from engine.messages import Message

_SEPARATORS = re.compile(r"[;|\n、]|,(?![0-9]+(?![0-9.,]))")  # but not a spreadsheet's decimal comma

# Prime marks (/ and ') show where a number may be cut. A, C and j mark Australian, Canadian and children's books.
_DEWEY = re.compile(r"(?<![\w.,/])[aACjJ]?([0-9]{3})(?![0-9])(?:[/']?[.,]([/']?[0-9][0-9/']*))?")
_CLC_CLASS = r"T[BDEFGHJKLMNPQSUV]|DF|[A-KN-VXZ]"
_CLC_MAIN = re.compile(rf"({_CLC_CLASS})((?:[0-9]{{1,3}}(?:\.[0-9]+)*)?(?:-[0-9]+(?:\.[0-9]+)*)*)(?![0-9A-Z])")
_CLC_AUXILIARIES = re.compile(r"(?:\([0-9.]+\)|=[0-9]+|\"[0-9.]+\"|<[0-9.]+>|-[0-9]+)*")  # place, period, people
_LCC = re.compile(
    r"(DAW|DJK|K[A-Z]{2}|[A-HJ-NP-VZ][A-Z]?)(?:$| ?([0-9]{1,4})(?![0-9])(\.[0-9]+)?(?:( ?)\.?([A-Z][0-9]+)(.*))?)"
)
_DECIMAL = re.compile(r"[0-9]+(?:[.,][0-9]+)*")


def _dewey_number(text: str) -> str | None:
    if not (found := _DEWEY.search(text)):
        return None
    decimals = re.sub("[/']", "", found[2] or "")
    return f"{found[1]}.{decimals}" if decimals else found[1]


def _dewey_levels(number: str) -> list[str]:
    # No Dewey number ends in a zero after the point, so 621.03 falls under 621, not 621.0.
    decimals = [number[:end].rstrip("0").rstrip(".") for end in range(5, len(number) + 1)]
    return [number[0] + "00", number[:2] + "0", number[:3], *decimals]


def _clc_number(text: str) -> str | None:
    # The printed tables put brackets round alternative classes, and "+" before digits that small libraries may drop.
    text = re.sub(r"^([A-Z]{1,2}) (?=[0-9])", r"\1", re.sub(r"[\[\]{}+]", "", text.upper()).strip())
    if not (found := _CLC_MAIN.match(text)) or (not found[2] and text[found.end() :][:1] not in ("", "/")):
        return None
    auxiliaries = _CLC_AUXILIARIES.match(text, found.end())
    return found[0] + (auxiliaries[0] if auxiliaries else "")


def _prefixes(number: str) -> list[str]:
    """One level for each letter or digit, up to the first auxiliary."""
    return list(accumulate(re.findall(r"[.-]?\w", re.split(r'[(="<]', number)[0])))


def _lcc_number(text: str) -> str | None:
    if not (found := _LCC.match(text.upper())):
        return None
    letters, whole, decimals, gap, cutter, rest = found.groups("")
    # A cutter that stands apart, with only a year after it, names the book and not its subject.
    names_book = gap and rest and not re.match(r" ?\.?[A-Z][0-9]", rest)
    return letters + whole + decimals + (f".{cutter}" if cutter and not names_book else "")


def _lcc_levels(number: str) -> list[str]:
    found = _LCC.match(number)
    letters, whole, decimals = found.groups("")[:3] if found else (number, "", "")
    return [letters[0], letters, letters + whole, letters + whole + decimals, number]


def _decimal_number(text: str) -> str | None:
    return found[0].replace(",", ".") if (found := _DECIMAL.match(text)) else None


@dataclass(frozen=True)
class Scheme:
    title: Message
    number: Callable[[str], str | None]
    levels: Callable[[str], list[str]]  # the classes of a clean number at depth 1, 2...
    example: str
    usual_depth: int


SCHEMES = {
    "none": Scheme(Message("Class names, as written"), lambda text: text, lambda name: [name], "", 1),
    "ddc": Scheme(Message("Dewey Decimal Classification"), _dewey_number, _dewey_levels, "621.3815", 2),
    "clc": Scheme(Message("Chinese Library Classification"), _clc_number, _prefixes, "TP391.1", 2),
    "lcc": Scheme(Message("Library of Congress Classification"), _lcc_number, _lcc_levels, "QA76.73.P98", 2),
    "decimal": Scheme(Message("Another decimal scheme, such as UDC"), _decimal_number, _prefixes, "681.518", 2),
}


@lru_cache(maxsize=1 << 16)
def first_number(scheme: str, raw: str) -> str | None:
    """The first valid number in `raw`, in full, without prime marks or book number."""
    if scheme == "none":
        return " ".join(raw.split()) or None
    parts = _SEPARATORS.split(unicodedata.normalize("NFKC", raw).replace("’", "'").replace("′", "'"))
    return next(filter(None, (SCHEMES[scheme].number(part.strip()) for part in parts)), None)


@lru_cache(maxsize=1 << 16)
def _levels(scheme: str, label: str) -> Sequence[str]:
    # Records that were imported before the scheme was set have their numbers as catalogued. "Room 101" is a name.
    number = first_number(scheme, label)
    is_name = scheme == "none" or (number != label and re.match(r"\D*?[^\W\d_]{3}", label))
    return [label] if number is None or is_name else SCHEMES[scheme].levels(number)


def class_at(scheme: str, number: str, depth: int) -> str:
    """The class of a full number at `depth`, from 1. A number that ends sooner is its own class."""
    levels = _levels(scheme, number)
    return levels[min(max(depth, 1), len(levels)) - 1]


def broader(scheme: str, label: str) -> str | None:
    return next((level for level in reversed(_levels(scheme, label)) if level != label), None)


def falls_under(scheme: str, number: str, label: str) -> bool:
    """Whether `label` is `number` itself or a truncation of it."""
    return label == number or label in _levels(scheme, number)


def guess_scheme(values: Sequence[str]) -> str:
    """The scheme in which most of `values` are numbers, or "none" for names."""
    values = [unicodedata.normalize("NFKC", value).strip().upper() for value in values if value.strip()]

    def share(pattern: str, scheme: str) -> float:
        fitting = sum(bool(re.match(pattern, value) and first_number(scheme, value)) for value in values)
        return fitting / max(len(values), 1)

    dewey = share(r"(REF|JUV|YA|DVD|OVERSIZE|FOLIO)?\W*[0-9]", "ddc")  # a call number may start with its shelf
    clc, lcc = share(r"\W*[A-Z]+ ?-?[0-9]", "clc"), share("[A-Z]+ ?[0-9]", "lcc")
    if max(dewey, clc, lcc) <= 0.5:
        return "none"
    # The two lettered schemes overlap, but only one has cutters.
    if lcc > max(clc, dewey) or share(r"[A-Z]+ ?[0-9.]+[ .]+[A-Z][0-9]", "lcc") > 0.3:
        return "lcc"
    return "ddc" if dewey >= clc else "clc"
