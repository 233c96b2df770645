"""The workspace's part that presents the model's test and the comparisons, for the window and as files."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from engine.atomic import written_whole
from engine.comparison.candidates import Candidate, Menu, method_menu, selector_menu
from engine.comparison.results import ComparisonResult, MethodResult
from engine.errors import NewerFormat, NotEnoughExamples, UnusableModel
from engine.evaluation import confusions
from engine.evaluation.confusions import Confusion
from engine.evaluation.metrics import ClassMetrics
from engine.evaluation.validation import Kind, Validation
from engine.export.report import html_page
from engine.export.tables import Translate, write_tables
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.records.sources import refuse_source
from engine.training.evaluation import Evaluation
from engine.training.top_terms import top_terms
from engine.training.training import ModelStatus
from engine.workspace.report import Report
from engine.workspace.result_tables import comparison_tables, metric_tables, ranking_table, word_table

if TYPE_CHECKING:
    from engine.workspace import Workspace

__all__ = [
    "Candidate",
    "ClassMetrics",
    "ComparisonResult",
    "Confusion",
    "Evaluation",
    "Menu",
    "MethodResult",
    "Summary",
]

_LISTED_CONFUSIONS = 200


@dataclass(frozen=True)
class Summary:
    """What the Results page shows, with all that takes a while on a large corpus worked out."""

    status: ModelStatus
    mistakes: list[Confusion]  # the commonest
    most_confused: set[str]  # empty if the whole matrix is legible
    shades: dict[tuple[str, str], float]
    in_main_class: float | None  # the share that got a class under its own main class, if classes have parents
    compared: set[str]  # the kinds of comparison that still hold

    @classmethod
    def of(cls, status: ModelStatus, parent: Callable[[str], str | None], compared: set[str]) -> "Summary":
        evaluation, cells = status.evaluation, status.evaluation.confusion
        _ = evaluation.metrics, evaluation.member_metrics  # cached, and so sent along
        main = confusions.within_main_class(cells, parent)
        crowded = len(evaluation.metrics.classes) > confusions.LEGIBLE_CLASSES
        return cls(
            status,
            confusions.commonest(cells)[:_LISTED_CONFUSIONS],
            confusions.most_confused(cells) if crowded else set(),
            confusions.shading(cells),
            None if main is None else main / evaluation.metrics.document_count,
            compared,
        )

    @property
    def is_closed_test(self) -> bool:
        return self.status.evaluation.validation.kind is Kind.CLOSED

    @property
    def validation(self) -> Validation:
        """The model's test, for comparing. A closed one would only find the method that memorises best."""
        validation = self.status.evaluation.validation
        return replace(validation, kind=Kind.CROSS) if self.is_closed_test else validation

    def menu(self, kind: str) -> Menu:
        return (selector_menu if kind == "curve" else method_menu)(self.status.evaluation.method)


class Results:
    def __init__(self, workspace: "Workspace") -> None:
        self._workspace = workspace

    def summary(self, progress: Progress = SILENT) -> Summary | None:
        status = self._workspace.training.status(progress)
        return (
            Summary.of(status, self._workspace.corpus.broader, set(self._workspace.comparison.current()))
            if status
            else None
        )

    def top_terms(self, progress: Progress = SILENT) -> dict[str, list[str]]:
        """Return each class's most telling words, from the examples as they are now."""
        try:
            return top_terms(self._workspace.training.dataset(progress=progress), self._workspace.contents, progress)
        except NotEnoughExamples:  # a model's results outlive its examples
            return {}

    def export(
        self,
        path: Path,
        language: str = "en",
        translate: Translate = str,
        progress: Progress = SILENT,
        *,
        with_model: bool = True,
    ) -> None:
        """Write the results and the current comparisons: a report if the name ends in .html, or else the tables."""
        workspace, corpus = self._workspace, self._workspace.corpus
        refuse_source(corpus, path)
        try:
            status = workspace.training.status(progress) if with_model else None
        except (UnusableModel, NewerFormat):  # the comparisons do not depend on the model
            status = None
        captions, words = workspace.records.captions(language), self.top_terms(progress)
        comparisons = workspace.comparison.current()
        if path.suffix.lower() in (".html", ".htm"):
            progress.step(Message("Writing {name}", name=path.name))
            blocks = Report(captions, lambda message: message.render(translate)).blocks(status, comparisons, words)
            page = html_page(Message("Results for {corpus}", corpus=corpus.folder.name), blocks, language, translate)
            progress.check()
            with written_whole(path) as file:
                file.write(page.encode(errors="replace"))
            return
        tables = metric_tables(status.evaluation, captions) if status else []
        if "methods" in comparisons:
            tables += comparison_tables(comparisons["methods"])
        if "curve" in comparisons:
            tables.append(ranking_table(Message("Number of features"), comparisons["curve"]))
        write_tables(path, [*tables, word_table(words)], (), translate, progress)
