"""A batch's suggestions and decisions, written as files for other programs."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from engine.atomic import refuse_replacing
from engine.corpus.documents import NewRecord
from engine.export.brief_marc import export_brief_marc
from engine.export.marc import MarcReport, export_marc_batch, is_marc
from engine.export.marc_subjects import SubjectWriter
from engine.export.records import Outcome, suggestion_table
from engine.export.tables import Translate, write_tables
from engine.filing.batch import Batch
from engine.filing.items import Item
from engine.filing.rows import Choice
from engine.progress import SILENT, Progress
from engine.records.records import Records
from engine.records.sources import refuse_source

__all__ = ["MarcReport", "export_marc", "export_table", "marc_sources"]


def export_table(
    batch: Batch, path: Path, captions: Mapping[str, str], translate: Translate = str, progress: Progress = SILENT
) -> int:
    """Write every row as XLSX or CSV, and return how many there are."""
    items = batch.items(progress)
    table = suggestion_table([_outcome(batch, item) for item in items], captions)
    _check_target(batch, path)
    write_tables(path, [table], translate=translate, progress=progress)
    return len(items)


def marc_sources(batch: Batch, progress: Progress = SILENT) -> dict[Path | None, int]:
    """Return how many records a person has confirmed in each MARC file, and under None among the other records."""
    confirmed = Counter[str]()
    for item in batch.items(progress):
        record, file = item.document.record, item.document.file
        if record and not (is_marc(record) and (item.document.member or not file)):
            confirmed[file if is_marc(record) else ""] += batch.choice(item.key) is not None
    return {Path(file) if file else None: count for file, count in confirmed.items()}


def export_marc(batch: Batch, source: Path | None, target: Path, progress: Progress = SILENT) -> MarcReport:
    """Write a copy of a MARC file with what was confirmed; or with None, the other confirmed records as brief MARC."""
    _check_target(batch, target)
    corpus = batch.filing.corpus if batch.filing else None
    taxonomy = corpus.taxonomy if corpus else batch.model().taxonomy
    subjects = SubjectWriter(corpus, Records(corpus).vocabulary() if corpus else None)
    items = [item for item in batch.items(progress) if item.document.record]
    if source is None:
        return export_brief_marc([_outcome(batch, item) for item in items], target, taxonomy, progress, subjects)
    outcomes = [_outcome(batch, item) for item in items if item.document.file == str(source)]
    return export_marc_batch(source, target, outcomes, taxonomy, progress, subjects)


def _check_target(batch: Batch, target: Path) -> None:
    """No export may replace a file of the corpus, or one that a row came from."""
    if batch.filing:
        refuse_source(batch.filing.corpus, target)
    refuse_replacing(target, map(Path, {item.document.file for item in batch.items()} - {""}))


def _outcome(batch: Batch, item: Item) -> Outcome:
    document, prediction = item.document, batch.prediction(item)
    choice = batch.choice(item.key) or Choice(None)
    return Outcome(
        document.record or NewRecord(document.id, document.name, "", None, ""),
        [(suggestion.label, suggestion.probability) for suggestion in prediction.suggestions],
        prediction.sure,
        choice.label,
        prediction.broader.label if prediction.broader else None,
        prediction.reason,
        choice.subjects,
        [(heading.name, heading.probability) for heading in batch.headings(item) if heading.probability],
    )
