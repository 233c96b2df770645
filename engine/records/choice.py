"""Which fields give a record its id, text and class: what the user chose, and a proposal for the rest."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.errors import InvalidInput, NotFound
from engine.messages import Message
from engine.records.headers import column_field, squeezed
from engine.records.source import Field, Role, Source
from engine.schemes.numbers import SCHEMES, first_number, guess_scheme
from engine.schemes.taxonomy import Taxonomy

NO_FIELD = ""
MAX_DEPTH = 12
_SAMPLE = 2000
_FEW_CLASSES = 100


@dataclass(frozen=True)
class Choice:
    """None asks for a proposal; NO_FIELD says that the records have no id, or no class."""

    id_field: str | None = None
    text_fields: tuple[str, ...] | None = None
    label_field: str | None = None
    scheme: str | None = None
    depth: int | None = None
    sheet: str | None = None
    source: str | None = None  # the name under which the corpus knows these records


def check_scheme(scheme: str | None, depth: int | None) -> None:
    if scheme is not None and scheme not in SCHEMES:
        names = ", ".join(SCHEMES)
        raise InvalidInput(Message("There is no scheme {name}. Choose one of: {names}.", name=scheme, names=names))
    if depth is not None and not 1 <= depth <= MAX_DEPTH:
        raise InvalidInput(Message("The depth must be from 1 to {limit}.", limit=MAX_DEPTH))


def sample(source: Source, name: str) -> list[str]:
    """The field's values in rows taken from the whole length of the file."""
    return [row.values.get(name, "") for row in source.rows[:: len(source.rows) // _SAMPLE + 1]]


def find_field(source: Source, name: str, scheme: str | None = None) -> Field:
    """Return the field that the user means. A bare 084 is the one in `scheme`, or else the best filled."""
    if sourced := [field for field in source.fields if field.code and field.name.partition(":")[0] == name]:
        sourced += [field for field in source.fields if field.name == name]
        return max(sourced, key=lambda field: (field.scheme == scheme, sum(map(bool, sample(source, field.name)))))
    for same in (str, squeezed, lambda name: re.sub(r"^(\d{3})\W*a$", r"\1", name)):
        for field in source.fields:
            if same(field.name) == same(name):
                return field
    names = ", ".join(field.name for field in source.fields[:40])
    raise NotFound(Message("The file has no field named {name}. It has: {names}.", name=name, names=names))


def _with_role(source: Source, *roles: Role) -> list[Field]:
    fields = [field for field in source.fields if field.role in roles and any(sample(source, field.name))]
    return sorted(fields, key=lambda field: (roles.index(field.role), field.rank))


def _propose_id(source: Source) -> str:
    for field in _with_role(source, Role.ID, Role.STANDARD_NUMBER):
        ids = [value for row in source.rows if (value := row.values.get(field.name))]
        rounded = any(re.fullmatch(r"\d[.,]\d+E\+\d+", value) for value in ids[:100])  # by a spreadsheet
        distinct = len(set(ids))
        if not rounded and (distinct * 2 >= len(ids) if field.role is Role.ID else distinct == len(source.rows)):
            return field.name
    return NO_FIELD


def _propose_label(source: Source, scheme: str | None) -> str:
    fields = _with_role(source, Role.CLASS, Role.CALL_NUMBER)
    if scheme and scheme != "none":
        fields = [it for it in fields if (it.scheme or guess_scheme(sample(source, it.name))) == scheme] or fields
    # A call number stands in for the class only where it is in a known scheme.
    fields = [it for it in fields if it.role is Role.CLASS or guess_scheme(sample(source, it.name)) != "none"]
    filled = {field.name: sum(map(bool, sample(source, field.name))) for field in fields}
    return next((name for name in filled if filled[name] * 2 >= max(filled.values())), NO_FIELD)


def _propose_text(source: Source, taken: Sequence[str]) -> tuple[str, ...]:
    def length(field: Field) -> float:
        values = [value for value in sample(source, field.name) if value]
        return sum(len(re.findall(r"[\u3400-\u9fff]|[^\W\d_]{2,}", value[:500])) for value in values[:100]) / max(
            len(values[:100]), 1
        )

    named = [field.name for field in _with_role(source, Role.TITLE, Role.TEXT) if field.name not in taken]
    words = {field.name: length(field) for field in source.fields if not field.role and field.name not in taken}
    # Beside a known title or abstract, only a column of real prose is worth adding.
    enough = 15 if named else min(2, max(words.values(), default=0))
    return (*named, *(name for name, count in words.items() if count and count >= enough))


def class_bearing(source: Source, label_field: str, scheme: str) -> set[str]:
    """The fields that would give the class away, and so are never text."""
    names = {field.name for field in source.fields if field.role is Role.CALL_NUMBER}
    names |= {field.name for field in source.fields if field.role is Role.CLASS and field.scheme}
    labels = [first_number(scheme, value) for value in sample(source, label_field)[:200]]
    for field in source.fields:
        pairs = [(value, label) for value, label in zip(sample(source, field.name), labels, strict=False) if label]
        pairs = [(value, label) for value, label in pairs if value]
        repeats = sum(len(value) < len(label) + 25 and first_number(scheme, value) == label for value, label in pairs)
        if repeats * 2 > len(pairs) and field.role not in (Role.TITLE, Role.TEXT):
            names.add(field.name)
    return names | {label_field}


def _propose_depth(source: Source, label_field: str, scheme: str, surely_numbers: bool) -> int:
    """Classes that are already few and broad are kept as the file has them."""
    numbers = set(filter(None, (first_number(scheme, value) for value in sample(source, label_field))))
    depths = range(1, (3 if surely_numbers else MAX_DEPTH) + 1) if len(numbers) <= _FEW_CLASSES else ()
    whole = (depth for depth in depths if all(Taxonomy(scheme).at_depth(number, depth) == number for number in numbers))
    return next(whole, 1 if scheme == "none" else 2)


def complete(source: Source, choice: Choice, usual_scheme: str | None = None) -> Choice:
    """`choice` with its fields checked and its gaps filled. `usual_scheme` is the one that the corpus has."""
    check_scheme(choice.scheme, choice.depth)
    scheme = choice.scheme or usual_scheme
    id_field = _propose_id(source) if choice.id_field is None else choice.id_field
    label_field = _propose_label(source, scheme) if choice.label_field is None else choice.label_field
    id_field = id_field and find_field(source, id_field).name
    label = find_field(source, label_field, scheme) if label_field else column_field(NO_FIELD)
    guessed = not scheme and not label.scheme
    scheme = scheme or label.scheme or guess_scheme(sample(source, label.name))
    if choice.text_fields is None:
        texts = _propose_text(source, [id_field, label.name])
    else:
        texts = tuple(find_field(source, name).name for name in choice.text_fields)
    never = class_bearing(source, label.name, scheme)
    return replace(
        choice,
        id_field=id_field,
        text_fields=tuple(name for name in dict.fromkeys(texts) if name not in never),
        label_field=label.name,
        scheme=scheme,
        depth=choice.depth or _propose_depth(source, label.name, scheme, not guessed),
        sheet=source.sheet,
    )
