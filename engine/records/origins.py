"""Where a corpus's records came from, so that a file is recognised when it is imported again."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from difflib import SequenceMatcher
from pathlib import Path

from engine.corpus.corpus import Corpus
from engine.corpus.digests import digest_of
from engine.records.choice import Choice
from engine.records.columns import squeezed
from engine.records.plan import ImportPlan
from engine.records.source import Source

_SETTING = "record_sources"


@dataclass(frozen=True)
class Origin:
    path: str
    sheet: str | None
    format: str
    id_field: str
    text_fields: Sequence[str]
    label_field: str
    subject_fields: Sequence[str] = ()
    vocabulary: str = ""
    chosen_encoding: str | None = None
    encoding: str | None = None  # the one that was used
    frame: Sequence[str] = ()  # see `Source.frame`


def origins(corpus: Corpus) -> dict[str, Origin]:
    """Return the origin of each source. One whose import was undone is left out."""
    present = corpus.sources()
    return {name: Origin(**facts) for name, facts in corpus.setting(_SETTING, {}).items() if name in present}


def with_origin(corpus: Corpus, name: str, path: Path, plan: ImportPlan) -> dict[str, object]:
    """Return the setting as it is once `plan` has been imported."""
    source, choice = plan.source, plan.choice
    fields = choice.id_field or "", choice.text_fields or (), choice.label_field or "", choice.subject_fields or ()
    reading = choice.vocabulary or "", choice.encoding, source.encoding, source.frame
    origin = Origin(str(path), choice.sheet, source.format, *fields, *reading)
    return {_SETTING: {**corpus.setting(_SETTING, {}), name: asdict(origin)}}


def namesakes(known: dict[str, Origin], path: Path, sheet: str | None) -> list[str]:
    """Return the sources that a file may be a later version of, the likeliest first."""
    names = [
        name for name, origin in reversed(known.items()) if (Path(origin.path).name, origin.sheet) == (path.name, sheet)
    ]
    return sorted(names, key=lambda name: known[name].path != str(path))


def as_before(choice: Choice, origin: Origin | None, source: Source) -> Choice:
    """Return `choice` with the fields of the last import, where none were chosen and the file still has them."""
    if origin is None:
        return choice
    names = {squeezed(field.name) for field in source.fields} | {
        squeezed(field.name[:3]) for field in source.fields if field.code
    }
    if choice.id_field is None and (not origin.id_field or squeezed(origin.id_field) in names):
        choice = replace(choice, id_field=origin.id_field)
    if choice.label_field is None and origin.label_field and squeezed(origin.label_field) in names:
        choice = replace(choice, label_field=origin.label_field)
    if choice.subject_fields is None and origin.subject_fields:
        kept = tuple(name for name in origin.subject_fields if squeezed(name) in names)
        choice = replace(choice, subject_fields=kept or None)
    same_subjects = set(map(squeezed, choice.subject_fields or ())) == set(map(squeezed, origin.subject_fields))
    if choice.text_fields is None and same_subjects and names.issuperset(map(squeezed, origin.text_fields)):
        choice = replace(choice, text_fields=tuple(origin.text_fields))
    return replace(choice, vocabulary=origin.vocabulary) if choice.vocabulary is None else choice


def holds_the_same(corpus: Corpus, name: str, plan: ImportPlan, same_path: bool) -> bool:
    """Vendors all call their files export.csv and number their records from 1, so the titles have to agree too."""
    records = [plan.converter.record(row) for row in plan.source.sample]
    titles = {record.id or digest_of(record.text.encode())[:12]: record.title for record in records}
    pairs = [(held.name, titles[held.id]) for held in corpus.with_ids(titles) if held.source == name]
    if not plan.choice.id_field:
        expected = len(records) * min(1, corpus.sources()[name] / plan.source.count)
        return same_path or len(pairs) * 2 > expected
    pairs = pairs[:: len(pairs) // 100 + 1]
    if same_path:
        alike = sum(SequenceMatcher(None, old, new, autojunk=False).ratio() > 0.6 for old, new in pairs)
        return len(pairs) < 3 or alike * 4 >= len(pairs)
    return sum(old == new for old, new in pairs) * 2 > len(pairs)


def unused_name(corpus: Corpus, path: Path, source: Source) -> str:
    taken = corpus.sources()  # records are also filed without an import
    base = (f"{path.name} [{source.sheet}]" if len(source.sheets) > 1 else path.name).encode(errors="replace").decode()
    names = [base, *(f"{base} ({number})" for number in range(2, len(taken) + 2))]
    return next(name for name in names if name not in taken)
