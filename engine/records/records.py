"""The workspace's part for catalogue records: import, export, the scheme and its captions."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from engine.corpus.corpus import Corpus
from engine.corpus.documents import Change
from engine.errors import InvalidInput
from engine.export.records import correction_table
from engine.export.tables import write_tables
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.records import origins, sources
from engine.records.choice import Choice, check_scheme, class_bearing, find_field, sample
from engine.records.formats import FORMATS
from engine.records.headers import squeezed
from engine.records.plan import ImportPlan, RecordFile, plan_import
from engine.records.source import BadRecord
from engine.schemes.numbers import SCHEMES
from engine.schemes.taxonomy import Taxonomy
from engine.schemes.top_level import top_level

if TYPE_CHECKING:
    from engine.export.marc import MarcReport

Captions = dict[str, str]

PROPOSED = Choice()
_SHOWN_RECORDS, _SHOWN_SKIPPED = 100, 1000


@dataclass(frozen=True)
class FieldSample:
    name: str
    example: str
    may_be_text: bool


@dataclass(frozen=True)
class RecordSample:
    id: str | None
    text: str
    number: str | None
    label: str | None


@dataclass(frozen=True)
class Preview:
    format: Message
    choice: Choice  # complete
    fields: tuple[FieldSample, ...]
    sheets: tuple[str, ...]
    sources: tuple[str, ...]  # those that the file could update, then the name of a new one
    first_records: tuple[RecordSample, ...]
    records: int
    known: int  # of the records, those whose id the source already has
    unlabelled: int
    classes: dict[str, int]
    captions: dict[str, str]
    skipped: int
    first_skipped: tuple[BadRecord, ...]
    notes: tuple[Message, ...]
    obstacle: Message | None


@dataclass(frozen=True)
class Imported:
    change: Change  # its keys are the records that were added or updated
    choice: Choice
    records: int
    unlabelled: int
    classes: int
    skipped: tuple[BadRecord, ...]
    notes: tuple[Message, ...]


@dataclass(frozen=True)
class SchemeSettings:
    scheme: str
    depth: int
    roll_up: int  # a class with fewer examples joins its parent; 0 for never


@dataclass(frozen=True)
class SchemePreview:
    settings: SchemeSettings
    classes: dict[str, int]
    captions: Captions  # of those classes
    loaded_captions: int


@dataclass(frozen=True)
class Exportable:
    corrections: int
    marc_sources: dict[str, str]  # each with its format


class Records:
    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._previewed: tuple[object, RecordFile] | None = None

    # Importing

    def preview(
        self, path: Path, choice: Choice = PROPOSED, language: str = "en", progress: Progress = SILENT
    ) -> Preview:
        """Changes nothing. The file stays in memory for the next preview, until `end_preview` or the import."""
        file = self._read(path, choice.sheet, progress)
        plan = self.plan(file, choice, progress)
        choice, source = plan.choice, file.source
        never_text = class_bearing(source, choice.label_field or "", choice.scheme or "none")
        examples = {field.name: next(filter(None, sample(source, field.name)), "")[:200] for field in source.fields}
        held = {document.id for document in self._corpus.documents() if document.source == choice.source}
        known = list(origins.origins(self._corpus))
        first, classes = plan.records[:_SHOWN_RECORDS], plan.classes()
        return Preview(
            FORMATS[file.format].title,
            choice,
            tuple(FieldSample(name, example, name not in never_text) for name, example in examples.items()),
            source.sheets,
            (*known, origins.unused_name(self._corpus, file)),
            tuple(RecordSample(it.id, it.text[:500], it.full_label, plan.class_of(it.full_label)) for it in first),
            len(plan.records),
            sum(record.id in held for record in plan.records),
            plan.unlabelled,
            classes,
            self._captions_for(classes, choice.scheme or "none", language),
            len(plan.skipped),
            tuple(plan.skipped[:_SHOWN_SKIPPED]),
            tuple(plan.notes),
            plan.obstacle,
        )

    def end_preview(self) -> None:
        self._previewed = None

    def import_file(self, path: Path, choice: Choice = PROPOSED, progress: Progress = SILENT) -> Imported:
        """One undoable step. The file is only read."""
        file = self._read(path, choice.sheet, progress)
        self.end_preview()
        return self.carry_out(file, self.plan(file, choice, progress), progress)

    def plan(self, file: RecordFile, choice: Choice, progress: Progress = SILENT) -> ImportPlan:
        """The plan for this corpus: in its scheme and depth, and as an update if it has the file's records."""
        corpus, settings = self._corpus, self.scheme()
        known = origins.origins(corpus)
        labelled = {document.source for document in corpus.documents() if document.label is not None}
        usual = settings.scheme if labelled - {None} or (labelled and settings.scheme != "none") else None
        if labelled and choice.scheme in (None, settings.scheme):
            choice = replace(choice, depth=choice.depth or settings.depth)
        for name in [choice.source] if choice.source else origins.namesakes(known, file):
            origin = known.get(name)
            plan = plan_import(file.source, _as_before(choice, origin, file), usual, progress)
            same_path = origin is not None and origin.path == str(file.path)
            if choice.source or origins.holds_the_same(corpus, name, plan.records, same_path):
                break
        else:
            name, plan = origins.unused_name(corpus, file), plan_import(file.source, choice, usual, progress)
        plan = replace(plan, choice=replace(plan.choice, source=name))
        if plan.choice.scheme != settings.scheme != "none" and labelled - {None, name} and plan.classes():
            clash = Message(
                "The corpus's other records follow this scheme: {scheme}. Choose it, or import into a new corpus.",
                scheme=SCHEMES[settings.scheme].title,
            )
            return replace(plan, obstacle=clash)
        if name in known and squeezed(known[name].id_field) != squeezed(plan.choice.id_field or ""):
            plan.notes.append(Message("The id field differs from last time, so the records may come in twice."))
        return plan

    def carry_out(self, file: RecordFile, plan: ImportPlan, progress: Progress = SILENT) -> Imported:
        if plan.obstacle:
            raise InvalidInput(plan.obstacle)
        choice, classes = plan.choice, plan.classes()
        name = choice.source or origins.unused_name(self._corpus, file)
        settings = sources.remembering(self._corpus, file.path)
        if classes:
            settings |= {"scheme": choice.scheme, "depth": choice.depth}
            if code := find_field(file.source, choice.label_field or "").code:
                settings["scheme_code"] = code
        settings[origins.SETTING] = origins.with_origin(self._corpus, name, origins.Origin.of(file, choice))
        change = self._corpus.import_records(name, plan.records, settings=settings, progress=progress)
        choice = replace(choice, source=name)
        skipped, notes = tuple(plan.skipped), tuple(plan.notes)
        return Imported(change, choice, len(plan.records), plan.unlabelled, len(classes), skipped, notes)

    def _read(self, path: Path, sheet: str | None, progress: Progress) -> RecordFile:
        try:
            stamp: object = path, path.stat().st_mtime_ns, path.stat().st_size
        except OSError:
            stamp = object()  # reading will say what is wrong
        held = self._previewed
        if held is None or held[0] != stamp or sheet not in (None, held[1].source.sheet):
            self._previewed = held = None  # one large file in memory at a time
            self._previewed = held = stamp, RecordFile.read(path, sheet, progress)
        return held[1]

    # Exporting

    def exportable(self) -> Exportable:
        marc = {name: it.format for name, it in origins.origins(self._corpus).items() if it.format.startswith("marc")}
        return Exportable(len(correction_table(self._corpus).rows), marc)

    def export_corrections(
        self, path: Path, language: str = "en", words: Mapping[str, str] | None = None, progress: Progress = SILENT
    ) -> int:
        """As XLSX or CSV; `words` translates the headings. Returns the number of corrections."""
        table = correction_table(self._corpus, self.captions(language))
        sources.refuse_source(self._corpus, path)
        write_tables(path, [table], (), lambda text: (words or {}).get(text, text), progress)
        return len(table.rows)

    def export_marc(self, source: str, path: Path, only_changed: bool, progress: Progress = SILENT) -> "MarcReport":
        from engine.export.marc import export_marc

        return export_marc(self._corpus, source, path, only_changed, progress)

    # The scheme

    def scheme(self) -> SchemeSettings:
        setting = self._corpus.setting
        return SchemeSettings(setting("scheme", "none"), setting("depth", 1), setting("roll_up") or 0)

    def preview_scheme(
        self, settings: SchemeSettings | None = None, captions: Captions | None = None, language: str = "en"
    ) -> SchemePreview:
        """What `set_scheme` would give; without settings, what there is now."""
        settings = settings or self.scheme()
        check_scheme(settings.scheme, settings.depth)
        classes = self._corpus.classes_with(vars(settings))
        loaded = len(self._corpus.captions() if captions is None else captions)
        return SchemePreview(
            settings, classes, self._captions_for(classes, settings.scheme, language, captions), loaded
        )

    def set_scheme(
        self, settings: SchemeSettings, captions: Captions | None = None, file: Path | None = None
    ) -> Change:
        """One undoable step. Records keep their full numbers, and no file moves. `captions` come from `file`."""
        check_scheme(settings.scheme, settings.depth)
        before = vars(self.scheme())
        changed = {name: value for name, value in vars(settings).items() if value != before[name]}
        changed |= sources.remembering(self._corpus, file) if file else {}
        return self._corpus.change_scheme(changed if captions is None else changed | {"captions": captions or None})

    def captions(self, language: str = "en") -> Captions:
        """For the corpus's classes and those above them."""
        scheme = self.scheme().scheme
        labels = [above for label in self._corpus.classes() for above in Taxonomy(scheme).path(label)]
        return self._captions_for(labels, scheme, language)

    def _captions_for(
        self, labels: Iterable[str], scheme: str, language: str, theirs: Captions | None = None
    ) -> Captions:
        """The user's captions, or for a main class ours."""
        ours, loaded = top_level(scheme, language), self._corpus.captions() if theirs is None else theirs
        return {label: caption for label in labels if (caption := loaded.get(label) or ours.get(label))}


def _as_before(choice: Choice, origin: origins.Origin | None, file: RecordFile) -> Choice:
    """Fields that were not chosen this time are those of the last import, if the file still has them."""
    if origin is None:
        return choice
    names = {squeezed(field.name) for field in file.source.fields}
    if choice.id_field is None and (not origin.id_field or squeezed(origin.id_field) in names):
        choice = replace(choice, id_field=origin.id_field)
    if choice.label_field is None and origin.label_field and squeezed(origin.label_field) in names:
        choice = replace(choice, label_field=origin.label_field)
    if choice.text_fields is None and names.issuperset(map(squeezed, origin.text_fields)):
        choice = replace(choice, text_fields=tuple(origin.text_fields))
    return choice
