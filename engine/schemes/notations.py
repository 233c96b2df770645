"""How each scheme writes a class number.

A `find_*` function returns the first number in a piece of text, with its place there. A `*_levels` function returns
the classes of a clean number at depth 1, 2 and so on.
"""

import re
from itertools import accumulate
from typing import NamedTuple


class Found(NamedTuple):
    number: str
    start: int
    end: int


# Prefixes mark Australian, Canadian, children's, reference and oversize books. Prime marks (/ and ') show where a
# number may be cut, and print puts a space after every third decimal.
_DEWEY = re.compile(
    r"(?<![\w.,/])(?i:[acjrqf]|ref|juv|ya)?"
    r"(([0-9]{3})(?![0-9])(?:[/']?[.,]("
    r"(?:(?:[/']?[0-9]){3}[/']? )+(?:[/']?[0-9]){0,2}[/']?[1-9](?![\w.,/'-])|[/']?[0-9][0-9/']*"
    r"))?)"
)

# The printed tables put "+" before digits that a small library may drop, and brackets round alternative classes.
_CLC_CLASS = r"(?:T[BDEFGHJKLMNPQSUV]|DF|[A-KN-VXZ])"
_CLC_DECIMALS = r"(?:\+?\.(?:\+?[0-9])++)*+"
_CLC_DIGITS = rf"(?:(?:\+?[0-9]){{1,3}}+{_CLC_DECIMALS})?+(?:-(?:\+?[0-9])++{_CLC_DECIMALS})*+"
_CLC = re.compile(rf"[\s\[{{]*({_CLC_CLASS})(?: (?=[0-9]))?({_CLC_DIGITS})(?![0-9])", re.IGNORECASE | re.ASCII)
_CLC_SOFTWARE = re.compile(r"[A-Za-z]{1,12}(?:\+\+|#)?(?![A-Za-z0-9])")  # TP312JA is Java, TP311.138SQ is SQL Server
# Place, period, people, general place and time, form, a related class, and the mark of a recommended classic.
_CLC_AUXILIARIES = re.compile(
    rf'(?:\([0-9.]+\)|=[0-9]+|"[0-9.]+"|<[0-9.]+>|-[0-9]+|:{_CLC_CLASS}(?![A-Za-z]){_CLC_DIGITS}|a(?!\w))*'
)

_LCC = re.compile(
    r"\s*(DAW|DJK|K[A-Z]{2}|[A-HJ-NP-VZ][A-Z]?)"
    r"(?:\s*$| ?([0-9]{1,4})(?![0-9])(\.[0-9]+)?(?:( ?)\.?([A-Z][0-9]+)(.*))?)",
    re.IGNORECASE | re.ASCII,
)
_DECIMAL = re.compile(r"\s*(?:[Rr] ?(?=[0-9]{3}))?([0-9]+(?:[.,][0-9]+)*)")  # R marks a reference book in Taiwan


def find_dewey(text: str) -> Found | None:
    if not (match := _DEWEY.search(text)):
        return None
    decimals = re.sub("[/' ]", "", match[3] or "")
    return Found(f"{match[2]}.{decimals}" if decimals else match[2], *match.span(1))


def dewey_levels(number: str) -> list[str]:
    # No Dewey number ends in a zero after the point, so 621.03 falls under 621, not 621.0.
    decimals = [number[:end].rstrip("0").rstrip(".") for end in range(5, len(number) + 1)]
    return [number[0] + "00", number[:2] + "0", number[:3], *decimals]


def find_clc(text: str) -> Found | None:
    if not (match := _CLC.match(text)):
        return None
    number, end = (match[1] + match[2]).upper().replace("+", ""), match.end()
    if not match[2] and text[end:].strip(" ]}")[:1] not in ("", "/"):
        return None
    if re.match("TP3[0-9]{2}", number) and (software := _CLC_SOFTWARE.match(text, end)):
        number, end = number + software[0].upper(), software.end()
    if auxiliaries := _CLC_AUXILIARIES.match(text, end):
        number, end = number + auxiliaries[0].replace("+", ""), auxiliaries.end()
    return Found(number, match.start(1), end)


def character_levels(number: str) -> list[str]:
    """Return one level for each letter or digit, up to the first auxiliary."""
    main = re.split(r'[(="<:]|(?<=[0-9])[A-Za-z]', number)[0]
    return list(accumulate(re.findall(r"[.-]?\w", main)))


def find_lcc(text: str) -> Found | None:
    if not (match := _LCC.match(text)):
        return None
    letters, whole, decimals, gap, cutter, rest = (part.upper() for part in match.groups(""))
    # A cutter that stands apart, with only a year after it, names the book and not its subject.
    if cutter and not (gap and rest.strip() and not re.match(r" ?\.?[A-Z][0-9]", rest)):
        return Found(f"{letters}{whole}{decimals}.{cutter}", match.start(1), match.end(5))
    return Found(letters + whole + decimals, match.start(1), max(map(match.end, (1, 2, 3))))


def lcc_levels(number: str) -> list[str]:
    match = _LCC.match(number)
    letters, whole, decimals = match.groups("")[:3] if match else (number, "", "")
    return [letters[0], letters, letters + whole, letters + whole + decimals, number]


def find_decimal(text: str) -> Found | None:
    return Found(match[1].replace(",", "."), *match.span(1)) if (match := _DECIMAL.match(text)) else None


def find_name(text: str) -> Found | None:
    name = " ".join(text.split())
    return Found(name, len(text) - len(text.lstrip()), len(text.rstrip())) if name else None
