"""What the Results page asks of the worker process."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from engine.evaluation.confusions import Confusion, commonest, most_confused, shading, within_main_class
from engine.evaluation.standings import Standings
from engine.export.findings import export_findings
from engine.progress import Progress
from engine.training.training import Trained

if TYPE_CHECKING:
    from engine.workspace import Workspace

_LISTED = 200


@dataclass(frozen=True)
class Results:
    """With all that takes a while on a large corpus worked out, so that the window need not."""

    trained: Trained
    mistakes: list[Confusion]  # the commonest
    most_confused: set[str]
    shades: dict[tuple[str, str], float]
    in_main_class: float | None  # the share that got a class under its own main class, if classes have parents
    reading: object  # the settings by which documents become words now

    @classmethod
    def of(cls, workspace: "Workspace", trained: Trained) -> "Results":
        evaluation, cells = trained.evaluation, trained.evaluation.confusion
        _ = evaluation.metrics, evaluation.member_metrics  # cached, and so sent along
        main = within_main_class(cells, workspace.corpus.broader)
        return cls(
            trained,
            commonest(cells)[:_LISTED],
            most_confused(cells),
            shading(cells),
            None if main is None else main / evaluation.metrics.document_count,
            (workspace.contents.text_settings, workspace.contents.read_options),
        )


def results(workspace: "Workspace", progress: Progress) -> Results | None:
    trained = workspace.training.trained(progress)
    return Results.of(workspace, trained) if trained else None


def export(
    workspace: "Workspace",
    path: Path,
    standings: Standings | None,
    curve: Standings | None,
    language: str,
    progress: Progress,
) -> None:
    from gui.language import translator_of

    export_findings(
        workspace,
        path,
        trained=workspace.training.trained(progress),
        standings=standings,
        curve=curve,
        language=language,
        translate=translator_of(language),
        progress=progress,
    )
