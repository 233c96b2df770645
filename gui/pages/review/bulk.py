"""Accepting many suggestions as one step, after seeing them."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSpinBox, QWidget

from engine.errors import ClassmarkError
from gui.language import say, tr
from gui.models.table import Column
from gui.pages.review.calls import Case, Dossier, Mode, Survey, investigate, survey
from gui.pages.review.lineup import Lineup
from gui.pages.review.wording import percent
from gui.session import Session
from gui.widgets.card import Card
from gui.widgets.dialogs import Dialog
from gui.widgets.evidence import MarkedText
from gui.widgets.labels import Label, restyle
from gui.widgets.layouts import STRETCH, row, splitter
from gui.widgets.ticked_table import TickedTable

MOST_AT_ONCE = 5000


class BulkDialog(Dialog):
    agreed = Signal(object)  # a list of cases

    def __init__(self, parent: QWidget, session: Session, lineup: Lineup, classes: tuple[str, ...]) -> None:
        self._session, self._lineup = session, lineup
        self._cases: list[Case] = []
        self.least = QSpinBox(minimum=50, maximum=99, singleStep=5, value=90, suffix="%")
        self.least.setAccessibleName(tr("Least chance of an error"))
        self.view = TickedTable(
            self._columns(), tr("Suggestions to accept"), tr("Will be moved"), lambda it: it.key, lineup.skipped
        )
        self._marked, self._summary = MarkedText(session), Label(tr("Working…"), wrap=True)
        panes = splitter((self.view, 3), (Card("", self._marked), 2))
        super().__init__(
            parent,
            tr("Accept many suggestions"),
            tr("Click a row to read its document. Click its tick, or press Space, to leave it out."),
            row(Label(tr("Chance of an error, at least")), self.least, STRETCH),
            panes,
            self._summary,
            accept=tr("Accept"),
            grow=panes,
        )
        self.default_button.setEnabled(False)
        restyle(self.default_button, "role", "")
        self.least.valueChanged.connect(self._list)
        self.view.selection_changed.connect(self._fetch)
        self.view.toggled.connect(self._sum_up)
        self.accepted.connect(lambda: self.agreed.emit(self._ticked()))
        self.resize(parent.window().size() * 0.85)
        self.view.setFocus()
        session.invalidated.connect(self.reject)
        session.run(
            lambda workspace, progress: survey(workspace, Mode.DOUBTS, classes, MOST_AT_ONCE, progress),
            done=self._take,
            failed=self._fail,
            topic="bulk",
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after typing a chance must not move a thousand files. That is why no button is highlighted."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def _columns(self) -> list[Column[Case]]:
        title = self._session.class_title
        return [
            Column(tr("Document"), lambda it: it.document.name),
            Column(tr("Present class"), lambda it: title(it.document.label)),
            Column(tr("Suggested class"), lambda it: title(it.suggested)),
            Column(tr("Chance"), lambda it: percent(it.chance), lambda it: it.chance, numeric=True, width=5),
        ]

    def _take(self, found: Survey) -> None:
        self._session.documents.update({case.key: case.document for case in found.cases})
        movable = (it for it in found.cases if it.document.source or not self._session.read_only)
        self._cases = [it for it in movable if not self._lineup.is_outdated(it)]
        self._list()

    def _fail(self, error: ClassmarkError) -> None:
        self._summary.setText(say(error.message))

    def _list(self) -> None:
        least = (self.least.value() - 0.5) / 100  # as the chances are rounded
        self.view.table.set_rows(it for it in self._cases if (it.chance or 0) >= least)
        self._marked.clear()
        self.view.selectRow(0)
        self._sum_up()

    def _ticked(self) -> list[Case]:
        return [it for it in self.view.ticked() if self._lineup.is_open(it)]

    def _sum_up(self) -> None:
        ticked = self._ticked()
        self.default_button.setEnabled(bool(ticked))
        self.default_button.setText(tr("Move {count:# document|# documents}", count=len(ticked)))
        if not self.view.table.rows:
            self._summary.setText(tr("No label is this likely to be wrong. Lower the chance, or review one by one."))
            return
        count, right = len(ticked), round(sum(1 - (it.chance or 0) for it in ticked))
        text = tr("{count:# document|# documents} will move. One Undo takes it all back.", count=count)
        if right:
            text = tr(
                "{count:# document|# documents} will move, and about {right:,} of them may be rightly filed now. "
                "One Undo takes it all back.",
                count=count,
                right=right,
            )
        self._summary.setText(text)

    def _fetch(self) -> None:
        self._marked.clear()
        if selected := self.view.selected():
            case = selected[-1]
            self._session.run(
                lambda workspace, progress: investigate(workspace, Mode.DOUBTS, case, progress),
                done=self._fill,
                quiet=True,
                topic="bulk-text",
            )

    def _fill(self, dossier: Dossier) -> None:
        self._marked.show_evidence(dossier.evidence, dossier.case.suggested)
