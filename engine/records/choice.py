"""Which fields give a record its id, text, class and subjects: what the user chose, and a proposal for the rest."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from engine.errors import InvalidInput, NotFound
from engine.messages import Message
from engine.records.columns import base_name, squeezed
from engine.records.source import TEXT_ROLES, Field, Role, Source
from engine.schemes.numbers import SCHEMES, first_number, guess_scheme
from engine.schemes.taxonomy import FULL_DEPTH

NO_FIELD = ""
MAX_DEPTH = 12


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
    subject_fields: tuple[str, ...] | None = None
    vocabulary: str | None = None  # the only one whose subjects are taken; empty for all
    encoding: str | None = None  # stays None unless the user chose one


def check_scheme(scheme: str | None, depth: int | None) -> None:
    if scheme is not None and scheme not in SCHEMES:
        names = ", ".join(SCHEMES)
        raise InvalidInput(Message("There is no scheme {name}. Choose one of: {names}.", name=scheme, names=names))
    if depth is not None and depth != FULL_DEPTH and not 1 <= depth <= MAX_DEPTH:
        raise InvalidInput(Message("The depth must be from 1 to {limit}, or full.", limit=MAX_DEPTH))


def columns_of(source: Source, name: str) -> list[str]:
    """Return the field, and the other columns over which it is spread."""
    return [
        name,
        *(field.name for field in source.fields if field.name != name and base_name(field.name) == base_name(name)),
    ]


def sample(source: Source, name: str) -> list[str]:
    return source.column(*columns_of(source, name))


def _filled(source: Source, field: Field) -> int:
    return sum(map(bool, sample(source, field.name)))


def find_field(source: Source, name: str, scheme: str | None = None) -> Field:
    """Return the field that the user means. A bare 084 is the one in `scheme`, or else the best filled."""
    if sourced := [field for field in source.fields if field.code and field.name.startswith(f"{name}:")]:
        sourced += [field for field in source.fields if field.name == name]
        return max(sourced, key=lambda field: (bool(scheme) and field.scheme == scheme, _filled(source, field)))
    for same in (
        str,
        squeezed,
        lambda name: squeezed(base_name(name)),
        lambda name: re.sub(r"^(\d{3})\W*a$", r"\1", name),
    ):
        for field in source.fields:
            if same(field.name) == same(name):
                return field
    names = ", ".join(field.name for field in source.fields[:40])
    raise NotFound(Message("The file has no field named {name}. It has: {names}.", name=name, names=names))


def _find_columns(source: Source, names: Iterable[str]) -> tuple[str, ...]:
    """A name without a language stands for the field in all languages."""
    found = [(name, find_field(source, name).name) for name in names if name]
    spread = (columns_of(source, own) if name == base_name(name) else [own] for name, own in found)
    return tuple(dict.fromkeys(column for columns in spread for column in columns))


def _propose_id(source: Source) -> str:
    def is_unique(name: str) -> bool:
        return len({hash(value) for row in source.rows() if (value := row.values.get(name))}) == source.count

    for field in source.with_role(Role.ID, Role.STANDARD_NUMBER):
        ids = list(filter(None, source.column(field.name)))
        if not ids or any(re.fullmatch(r"\d[.,]\d+E\+\d+", value) for value in ids[:100]):  # rounded by a spreadsheet
            continue
        distinct = len(set(ids))
        if (
            distinct * 2 >= len(ids)
            if field.role is Role.ID
            else distinct == len(source.sample) and is_unique(field.name)
        ):
            return field.name
    return NO_FIELD


def _propose_label(source: Source, scheme: str | None) -> str:
    fields = source.with_role(Role.CLASS, Role.CALL_NUMBER)
    schemes = {field: field.scheme or guess_scheme(sample(source, field.name)) for field in fields}
    if scheme and scheme != "none":
        fields = [field for field in fields if schemes[field] == scheme] or fields
    # A call number stands in for the class only where it is in a known scheme.
    fields = [
        field for field in fields if field.role is Role.CLASS or guess_scheme(sample(source, field.name)) != "none"
    ]
    fields.sort(key=lambda field: field.scheme == "none")  # a publisher's subject codes in 084 come last
    filled = {field.name: _filled(source, field) for field in fields}
    return next((name for name in filled if filled[name] * 2 >= max(filled.values())), NO_FIELD)


def words_per_value(source: Source, name: str) -> float:
    values = list(filter(None, source.column(name)))[:100]
    return sum(len(re.findall(r"[\u3400-\u9fff]|[^\W\d_]{2,}", value[:500])) for value in values) / max(len(values), 1)


def _propose_text(source: Source, taken: Sequence[str], with_subjects: bool) -> tuple[str, ...]:
    # Keywords and other vocabularies' headings would give the subjects away.
    roles = [role for role in TEXT_ROLES if not (with_subjects and role is Role.SUBJECT)]
    named = [field for field in source.with_role(*roles) if field.name not in taken]
    if any(field.role in (Role.TITLE, Role.ABSTRACT) for field in named):
        return tuple(field.name for field in named)
    unknown = [field.name for field in source.fields if not field.role and field.name not in taken]
    words = {name: words_per_value(source, name) for name in unknown}
    enough = min(2, max(words.values(), default=0))
    return (*(name for name, count in words.items() if count and count >= enough), *(field.name for field in named))


def _address_fields(source: Source) -> tuple[str, ...]:
    """Return the fields that hold the addresses of concepts, as Annif's do, and no words."""
    patterns = {Role.SUBJECT: r"<\w+:|https?://", None: r"<\w+:[^<>\s]+>"}
    firsts = {
        field: next(filter(None, source.column(field.name)), "") for field in source.fields if field.role in patterns
    }
    return tuple(field.name for field, value in firsts.items() if re.match(patterns[field.role], value))


def never_text(source: Source, choice: Choice) -> set[str]:
    """Return the fields that would give the class or the subjects away."""
    scheme, label_field = choice.scheme or "none", choice.label_field or NO_FIELD
    names = {field.name for field in source.fields if field.role is Role.CALL_NUMBER}
    names |= {field.name for field in source.fields if field.role is Role.CLASS and field.scheme}
    labels = [first_number(scheme, value) for value in sample(source, label_field)[:200]]
    for field in source.fields:
        pairs = [
            (value, label) for value, label in zip(source.column(field.name), labels, strict=False) if value and label
        ]
        repeats = sum(len(value) < len(label) + 25 and first_number(scheme, value) == label for value, label in pairs)
        if repeats * 2 > len(pairs) and field.role not in TEXT_ROLES:
            names.add(field.name)
    return names.union(columns_of(source, label_field), choice.subject_fields or (), _address_fields(source))


def complete(source: Source, choice: Choice, usual_scheme: str | None = None) -> Choice:
    """Return `choice` with its fields checked and its gaps filled. `usual_scheme` is the one that the corpus has."""
    check_scheme(choice.scheme, choice.depth)
    scheme = choice.scheme or usual_scheme
    id_field = _propose_id(source) if choice.id_field is None else choice.id_field
    label_field = _propose_label(source, scheme) if choice.label_field is None else choice.label_field
    label = find_field(source, label_field, scheme) if label_field else Field(NO_FIELD)
    scheme = scheme or label.scheme or guess_scheme(sample(source, label.name))
    subjects = _find_columns(
        source, _address_fields(source) if choice.subject_fields is None else choice.subject_fields
    )
    choice = replace(
        choice,
        id_field=id_field and find_field(source, id_field).name,
        label_field=label.name,
        subject_fields=subjects,
        vocabulary=(choice.vocabulary or "").lower(),
        scheme=scheme,
        depth=choice.depth or (1 if scheme == "none" else FULL_DEPTH),
        sheet=source.sheet,
        encoding=source.file.chosen_encoding,
    )
    never = never_text(source, choice)
    if choice.text_fields is None:
        texts = _propose_text(source, [choice.id_field or NO_FIELD, *never], bool(subjects))
    else:
        texts = _find_columns(source, choice.text_fields)
    return replace(choice, text_fields=tuple(name for name in texts if name not in never))
