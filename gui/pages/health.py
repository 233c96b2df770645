"""The corpus's health: the checks on the left, and on the right what one of them found and what to do."""

from PySide6.QtWidgets import QStackedWidget

from engine.audit.health.findings import Finding, Level
from engine.audit.health.health import CHECKS, Health
from engine.errors import Cancelled, ClassmarkError, NotEnoughExamples
from gui.language import say, tr
from gui.models.table import Column, TableModel
from gui.pages.base import Page
from gui.pages.health_finding import LOOKS, FindingView
from gui.session import Session
from gui.widgets.banner import Banner
from gui.widgets.buttons import button
from gui.widgets.card import Card
from gui.widgets.empty_state import EmptyState
from gui.widgets.labels import Label
from gui.widgets.layouts import column, panel, splitter
from gui.widgets.table import TableView


class HealthView(Page):
    """The checks run one by one behind any other work, and each shows as soon as it is done."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.findings: dict[str, Finding] = {}
        self._chosen: str | None = None  # by the user; until then the worst finding shows
        self._selecting = False
        checks = Column[str](tr("Check"), self._title, icon=self._icon, tone=self._tone)
        self.checks = TableView(TableModel([checks], CHECKS), tr("Checks"))
        self.checks.horizontalHeader().hide()
        self.checks.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 22)
        self.checks.setProperty("role", "bare")
        self.checks.selection_changed.connect(self._show_check)
        self.summary = Label(size="heading", wrap=True)
        self.detail = FindingView(session)
        self._stopped = Banner(button(tr("Check again"), self.refresh, "refresh"))
        self._too_few = EmptyState("health", tr("There is nothing to check yet"))
        panes = splitter((Card("", self.summary, self.checks, grow=self.checks), 7), (self.detail, 13))
        self._stack = QStackedWidget()
        self._stack.addWidget(panel(column(self._stopped, panes, grow=panes)))
        self._stack.addWidget(self._too_few)
        self.body.addWidget(self._stack)
        self.setFocusProxy(self.checks)

    def refresh(self) -> None:
        self.findings = {}  # their remedies may no longer fit the corpus
        self._stopped.say("")
        self._stack.setCurrentIndex(0)
        self._go_on()

    def mark_stale(self) -> None:
        self.session.tasks.drop("health")
        super().mark_stale()

    def _go_on(self) -> None:
        self._show_findings()
        if name := self._next_check():
            self.session.run(
                Health.check, name, done=self._take, failed=self._stop, idle=True, quiet=False, topic="health"
            )

    def _next_check(self) -> str | None:
        return next((name for name in CHECKS if name not in self.findings), None)

    def _take(self, finding: Finding) -> None:
        self.findings[str(self._next_check())] = finding
        self._go_on()

    def _stop(self, error: ClassmarkError) -> None:
        if isinstance(error, NotEnoughExamples):
            self._too_few.text.setText(say(error.message))
            self._stack.setCurrentWidget(self._too_few)
            return
        self._stopped.say(tr("The checks were stopped before the end."), "warning")
        self.summary.setText(tr("Partly checked"))
        self._show_check_of(self.checks.current())
        if not isinstance(error, Cancelled):
            self.session.report(error)

    def _show_findings(self) -> None:
        levels = [finding.level for finding in self.findings.values()]
        if self._next_check():
            self.summary.setText(tr("Checking…"))
        elif problems := levels.count(Level.SERIOUS) + levels.count(Level.WARNING):
            self.summary.setText(tr("{count:# thing needs|# things need} your attention", count=problems))
        else:
            self.summary.setText(tr("The corpus is in good health"))
        # The list keeps its order, so that nothing moves under the pointer as the findings come in.
        worst = min(self.findings, key=lambda it: list(Level).index(self.findings[it].level), default=None)
        shown = self._chosen or worst
        self._selecting = True
        self.checks.selectRow(list(CHECKS).index(shown) if shown else 0)
        self._selecting = False
        self.checks.viewport().update()
        self._show_check_of(self.checks.current())

    def _show_check(self) -> None:
        if not self._selecting:
            self._chosen = self.checks.current()
            self._show_check_of(self._chosen)

    def _show_check_of(self, name: str | None) -> None:
        if name in self.findings:
            self.detail.show_finding(self.findings[name])
        elif name:
            stopped = self._stopped.isVisibleTo(self)
            self.detail.show_waiting(say(CHECKS[name].topic), tr("Not checked.") if stopped else tr("Checking…"))

    def _title(self, name: str) -> str:
        return say(self.findings[name].title if name in self.findings else CHECKS[name].topic)

    def _icon(self, name: str) -> str:
        return LOOKS[self.findings[name].level][0] if name in self.findings else "more"

    def _tone(self, name: str) -> str:
        return LOOKS[self.findings[name].level][1] if name in self.findings else "muted"
