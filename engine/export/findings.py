"""All that is known of a corpus's results, and its export as tables or as a report."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from engine.atomic import written_whole
from engine.evaluation.standings import Standings
from engine.export.metrics import comparison_tables, metric_tables, standings_table, word_table
from engine.export.tables import Table, Translate, write_tables
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.records.sources import refuse_source
from engine.training.training import Trained

if TYPE_CHECKING:
    from engine.workspace import Workspace


@dataclass(frozen=True)
class Findings:
    corpus_name: str
    captions: Mapping[str, str]
    words: Mapping[str, Sequence[str]]  # each class's telling words
    trained: Trained | None = None
    standings: Standings | None = None
    curve: Standings | None = None

    def class_title(self, label: str) -> str:
        return f"{label} {self.captions[label]}" if label in self.captions else label

    def tables(self) -> list[Table]:
        return [
            *(metric_tables(self.trained.evaluation, self.captions) if self.trained else ()),
            *(comparison_tables(self.standings) if self.standings else ()),
            *([standings_table(Message("Number of features"), self.curve)] if self.curve else ()),
            word_table(self.words),
        ]


def export_findings(
    workspace: "Workspace",
    path: Path,
    *,
    trained: Trained | None = None,
    standings: Standings | None = None,
    curve: Standings | None = None,
    language: str = "en",
    translate: Translate = str,
    progress: Progress = SILENT,
) -> None:
    """A report if the name ends in .html, or else the tables."""
    from engine.export.report import report

    refuse_source(workspace.corpus, path)
    corpus, words = workspace.corpus, workspace.comparison.telling_words(progress)
    findings = Findings(corpus.folder.name, workspace.records.captions(language), words, trained, standings, curve)
    if path.suffix.lower() in (".html", ".htm"):
        progress.step(Message("Writing {name}", name=path.name))
        page = report(findings, language, translate)
        progress.check()
        with written_whole(path) as file:
            file.write(page.encode(errors="replace"))
    else:
        write_tables(path, findings.tables(), (), translate, progress)
