"""Taking a corpus's corrections back to the library system."""

from dataclasses import dataclass
from pathlib import Path

from engine.export.corrections import correction_table, corrections
from engine.export.marc import MarcReport, export_marc
from engine.export.marc_subjects import SubjectWriter
from engine.export.tables import Table, Translate, write_tables
from engine.progress import SILENT, Progress
from engine.records.marc.spellings import SPELLINGS
from engine.records.origins import origins
from engine.records.sources import refuse_source
from engine.workspace import Workspace

__all__ = ["Corrections", "Exportable", "MarcReport"]


@dataclass(frozen=True)
class Exportable:
    corrections: int
    marc_sources: dict[str, str]  # each with the suffix of its spelling


class Corrections:
    def __init__(self, workspace: Workspace) -> None:
        self._corpus, self._records = workspace.corpus, workspace.records

    def exportable(self) -> Exportable:
        return Exportable(len(corrections(self._corpus)), self.marc_sources())

    def marc_sources(self) -> dict[str, str]:
        formats = {name: origin.format for name, origin in origins(self._corpus).items()}
        return {name: SPELLINGS[format].suffix for name, format in formats.items() if format in SPELLINGS}

    def table(self, language: str = "en") -> Table:
        return correction_table(self._corpus, {**self._records.captions(language), **self._corpus.captions()})

    def export_table(
        self, path: Path, language: str = "en", translate: Translate = str, progress: Progress = SILENT
    ) -> int:
        """Write the corrections as XLSX or CSV, and return how many there are."""
        refuse_source(self._corpus, path)
        table = self.table(language)
        write_tables(path, [table], (), translate, progress)
        return len(table.rows)

    def export_marc(self, source: str, path: Path, only_changed: bool, progress: Progress = SILENT) -> MarcReport:
        """Write the records of one import as they came, apart from the corrections."""
        refuse_source(self._corpus, path)
        subjects = SubjectWriter(self._corpus, self._records.vocabulary())
        return export_marc(self._corpus, source, path, subjects, only_changed, progress)
