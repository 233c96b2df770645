"""The two comparisons: of methods, and of numbers of features."""

from dataclasses import replace

from PySide6.QtCore import Signal

from engine.charts.results import feature_chart
from engine.classifiers.table import CLASSIFIERS
from engine.evaluation import contenders
from engine.evaluation.contenders import Contender
from engine.evaluation.standings import Standings
from engine.evaluation.validation import Validation
from engine.features.selectors import SELECTORS
from engine.training.method import RECOMMENDED, Method
from engine.training.presets import PRESETS
from engine.voters.table import VOTERS
from gui.charts.view import ChartView
from gui.language import say, tr
from gui.models.table import Column
from gui.pages.results.contest import Contest
from gui.session import Session
from gui.widgets.buttons import button
from gui.widgets.card import Card
from gui.widgets.empty_state import EmptyState
from gui.widgets.job import Job


class MethodsView(Contest):
    members_requested = Signal(object)  # Trial

    def __init__(self, session: Session, job: Job) -> None:
        invitation = EmptyState(
            "results",
            tr("Would another method do better?"),
            tr("Tick some and press Compare. Your model stays as it is."),
        )
        super().__init__(session, job, tr("Compare"), invitation, Column(tr("Method"), lambda it: say(it.title)))
        self.choice_row.insertWidget(1, button(tr("Class by class"), self._request_members, "results", "link"))

    def offer(self, method: Method) -> None:
        voted = method if len(method.members) > 1 else RECOMMENDED
        in_use = contenders.current(method)
        groups = (
            (tr("In use"), [in_use]),
            (tr("Presets"), [contenders.named(it.method) for it in PRESETS.values()]),
            (tr("One classifier alone"), list(map(contenders.alone, CLASSIFIERS))),
            (tr("Other voters"), [contenders.with_voter(voted, name) for name in VOTERS]),
        )
        self.contenders.offer(groups, [*self.contenders.ticked(), *contenders.usual(method)])

    def run(self, chosen: list[Contender], validation: Validation) -> None:
        self._job.start(
            tr("Getting ready to compare"),
            lambda workspace, progress: workspace.comparison.compare(chosen, validation, progress),
            done=self.show_standings,
        )

    def _request_members(self) -> None:
        if trial := self.table.current():
            self.members_requested.emit(trial)


class FeaturesView(Contest):
    def __init__(self, session: Session, job: Job) -> None:
        invitation = EmptyState(
            "filter",
            tr("How many words does the model need?"),
            tr("Tick ways of choosing words. Your method is tested with each, from a few words to many."),
        )
        super().__init__(
            session,
            job,
            tr("Draw the curve"),
            invitation,
            Column(tr("Selector"), lambda it: say(it.title)),
            Column(
                tr("Features"),
                lambda it: f"{it.method.features:,}",
                lambda it: it.method.features,
                numeric=True,
                width=6,
            ),
        )
        self.chart = ChartView(tr("Accuracy against the number of features"))
        card = Card("", self.chart)
        card.body.setContentsMargins(10, 8, 14, 4)
        self.outcome.insertWidget(0, card, 2)

    def offer(self, method: Method) -> None:
        own = ["none"] if replace(method, select="none").uses_features else []
        lines = {name: contenders.with_selector(method, name) for name in [*own, *SELECTORS]}
        ticked = [lines[name] for name in (*contenders.usual_selectors(method), method.select) if name in lines]
        self.contenders.offer([(tr("Ways of choosing words"), lines.values())], ticked)

    def run(self, chosen: list[Contender], validation: Validation) -> None:
        text = tr("Getting ready to compare")
        self._job.start(
            text,
            lambda workspace, progress: workspace.comparison.curve(chosen, (), validation, progress),
            done=self.show_standings,
        )

    def show_standings(self, standings: Standings) -> None:
        self.chart.show_chart(feature_chart(standings, say))
        super().show_standings(standings)
