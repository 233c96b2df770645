"""Where a corpus's records came from, so that a file is recognised when it is imported again."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from difflib import SequenceMatcher
from pathlib import Path

from engine.corpus.corpus import Corpus
from engine.corpus.documents import NewRecord
from engine.records.choice import Choice
from engine.records.plan import RecordFile

SETTING = "record_sources"


@dataclass(frozen=True)
class Origin:
    path: str
    sheet: str | None
    format: str
    id_field: str
    text_fields: Sequence[str]
    label_field: str
    line_end: str = ""

    @classmethod
    def of(cls, file: RecordFile, choice: Choice) -> "Origin":
        fields = choice.id_field or "", choice.text_fields or (), choice.label_field or ""
        return cls(str(file.path), choice.sheet, file.format, *fields, file.source.line_end)


def origins(corpus: Corpus) -> dict[str, Origin]:
    """By source. One whose import was undone is left out."""
    present = {document.source for document in corpus.documents()}
    return {name: Origin(**facts) for name, facts in corpus.setting(SETTING, {}).items() if name in present}


def with_origin(corpus: Corpus, name: str, origin: Origin) -> dict[str, object]:
    """The setting's value once `origin` has been imported."""
    return {**corpus.setting(SETTING, {}), name: asdict(origin)}


def namesakes(known: dict[str, Origin], file: RecordFile) -> list[str]:
    """The sources that `file` may be a later version of, the latest first."""
    names = [
        name
        for name, origin in reversed(known.items())
        if Path(origin.path).name == file.path.name and origin.sheet == file.source.sheet
    ]
    return sorted(names, key=lambda name: known[name].path != str(file.path))


def holds_the_same(corpus: Corpus, name: str, records: Sequence[NewRecord], same_path: bool) -> bool:
    """Vendors all call their files export.csv and number their records from 1, so the titles have to agree too."""
    held = {document.id: document.name for document in corpus.documents() if document.source == name}
    pairs = [(held[record.id], record.title) for record in records if record.id in held]
    pairs = pairs[:: len(pairs) // 100 + 1]
    if same_path:
        alike = sum(SequenceMatcher(None, old, new, autojunk=False).ratio() > 0.6 for old, new in pairs)
        return len(pairs) < 3 or alike * 4 >= len(pairs)
    if not any(record.id for record in records):
        return len({record.title for record in records} & set(held.values())) * 2 > min(len(records), len(held))
    return sum(old == new for old, new in pairs) * 2 > len(pairs)


def unused_name(corpus: Corpus, file: RecordFile) -> str:
    taken = {document.source for document in corpus.documents()}  # records are also filed without an import
    base = f"{file.path.name} [{file.source.sheet}]" if len(file.source.sheets) > 1 else file.path.name
    base = base.encode(errors="replace").decode()
    names = [base, *(f"{base} ({number})" for number in range(2, len(taken) + 2))]
    return next(name for name in names if name not in taken)
