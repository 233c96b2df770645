"""A batch's suggestions and decisions, written as files for other programs."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from engine.corpus.documents import NewRecord
from engine.export.marc import MarcReport, export_marc_batch, is_marc
from engine.export.records import Outcome, suggestion_table
from engine.export.tables import Translate, write_tables
from engine.filing.batch import Batch
from engine.filing.items import Item
from engine.progress import SILENT, Progress
from engine.records.sources import refuse_source

__all__ = ["MarcReport", "export_marc", "export_table", "marc_files"]


def export_table(
    batch: Batch, path: Path, captions: Mapping[str, str], translate: Translate = str, progress: Progress = SILENT
) -> int:
    """Write every row as XLSX or CSV, and return how many there are."""
    items = batch.items(progress)
    table = suggestion_table([_outcome(batch, item) for item in items], captions)
    _check_target(batch, path)
    sources = [Path(file) for file in {item.document.file for item in items} if file]
    write_tables(path, [table], sources, translate, progress)
    return len(items)


def marc_files(batch: Batch, progress: Progress = SILENT) -> dict[Path, int]:
    """Return the batch's MARC files, each with the number of its records that a person has confirmed."""
    confirmed = Counter[str]()
    for item in batch.items(progress):
        if (record := item.document.record) and is_marc(record) and not item.document.member:
            confirmed[item.document.file] += batch.choice(item.key) is not None
    return {Path(file): count for file, count in confirmed.items()}


def export_marc(batch: Batch, source: Path, target: Path, progress: Progress = SILENT) -> MarcReport:
    """Write a copy of one of the batch's MARC files, with the confirmed numbers."""
    _check_target(batch, target)
    outcomes = [_outcome(batch, item) for item in batch.items(progress) if item.document.file == str(source)]
    return export_marc_batch(source, target, outcomes, batch.model().taxonomy, progress)


def _check_target(batch: Batch, target: Path) -> None:
    if batch.filing:
        refuse_source(batch.filing.corpus, target)


def _outcome(batch: Batch, item: Item) -> Outcome:
    document, prediction, choice = item.document, item.prediction, batch.choice(item.key)
    return Outcome(
        document.record or NewRecord(document.id, document.name, "", None, ""),
        [(suggestion.label, suggestion.probability) for suggestion in prediction.suggestions],
        prediction.sure,
        choice.label if choice else None,
        prediction.broader.label if prediction.broader else None,
        document.reading.warning or prediction.reason,
    )
