"""Accepting many suggestions as one step, without reading them."""

import random
from collections.abc import Iterable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QWidget

from engine.audit.items import ItemDetails, Kind, ReviewItem, Strength, Verdict
from engine.errors import ClassmarkError
from gui.language import say, tr
from gui.models.table import Column
from gui.pages.review.wording import strength_name
from gui.session import Session
from gui.widgets.banner import Banner
from gui.widgets.buttons import button
from gui.widgets.card import Card
from gui.widgets.dialogs import Dialog
from gui.widgets.evidence import MarkedText
from gui.widgets.labels import Label, restyle
from gui.widgets.layouts import STRETCH, row, splitter
from gui.widgets.ticked_table import TickedTable

_MOST_AT_ONCE = 5000
_SAMPLE = 10
_RANGES = (Strength.VERY_STRONG, Strength.STRONG)


class BulkDialog(Dialog):
    agreed = Signal(object)  # the items to accept
    sampled = Signal(object)  # the items to read first

    def __init__(self, parent: QWidget, session: Session, classes: tuple[str, ...], skipped: Iterable[int]) -> None:
        self._session = session
        self._items: list[ReviewItem] = []
        self._verdicts: list[Verdict] = []
        self.least = QComboBox()
        self.least.addItems([tr("Very strongly"), tr("Strongly or very strongly")])
        self.least.setAccessibleName(tr("The text points elsewhere"))
        self.view = TickedTable(
            self._columns(), tr("Suggestions to accept"), tr("Will be accepted"), lambda item: item.key, skipped
        )
        self._marked, self._summary = MarkedText(session), Label(tr("Working…"), wrap=True)
        self._record = Banner(button(tr("Read a sample first"), self._sample))
        panes = splitter((self.view, 3), (Card("", self._marked), 2))
        super().__init__(
            parent,
            tr("Accept many suggestions"),
            tr("Click a row to read its document. Click its tick, or press Space, to leave it out."),
            row(Label(tr("The text points elsewhere")), self.least, STRETCH),
            self._record,
            panes,
            self._summary,
            accept=tr("Accept"),
            grow=panes,
        )
        self.default_button.setEnabled(False)
        restyle(self.default_button, "role", "")
        self.least.currentIndexChanged.connect(self._list)
        self.view.selection_changed.connect(self._fetch)
        self.view.toggled.connect(self._sum_up)
        self.accepted.connect(lambda: self.agreed.emit(self.view.ticked()))
        self.resize(parent.window().size() * 0.85)
        self.view.setFocus()
        session.invalidated.connect(self.reject)
        session.run(
            lambda workspace, progress: (
                workspace.review.acceptable(_RANGES[-1], classes, progress)[:_MOST_AT_ONCE],
                workspace.review.verdicts(),
            ),
            self._take,
            failed=self._fail,
            topic="bulk",
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A reviewer's habitual Enter must not move a thousand files. That is why no button is highlighted."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def _columns(self) -> list[Column[ReviewItem]]:
        title = self._session.class_title
        return [
            Column(tr("Document"), lambda item: item.document.name),
            Column(tr("Present class"), lambda item: title(item.label)),
            Column(tr("Suggested class"), lambda item: title(item.suggested)),
            Column(tr("Evidence"), lambda item: strength_name(item.score), lambda item: item.score, width=10),
        ]

    def _take(self, answer: tuple[list[ReviewItem], list[Verdict]]) -> None:
        self._items, self._verdicts = answer
        self._list()

    def _fail(self, error: ClassmarkError) -> None:
        self._summary.setText(say(error.message))

    def _list(self) -> None:
        least = _RANGES[self.least.currentIndex()]
        self.view.table.set_rows(item for item in self._items if item.score >= least)
        self._marked.clear()
        self.view.selectRow(0)
        read = [
            verdict.accepted for verdict in self._verdicts if verdict.kind is Kind.MISFILED and verdict.score >= least
        ]
        if not self.view.table.rows:
            self._record.say("")
        elif read:
            text = tr(
                "You have read {count:,} like these, and took the suggestion for {taken:,}.",
                count=len(read),
                taken=sum(read),
            )
            self._record.say(text, "good" if len(read) >= _SAMPLE and sum(read) >= 0.9 * len(read) else "warning")
        else:
            self._record.say(tr("You have read none like these, so nobody knows how many are right."), "warning")
        self._sum_up()

    def _sum_up(self) -> None:
        count = len(self.view.ticked())
        self.default_button.setEnabled(bool(count))
        self.default_button.setText(tr("Accept {count:,} unread", count=count))
        if self.view.table.rows:
            text = tr("They will be marked as automatic, and count for no figure. One Undo takes it all back.")
        else:
            text = tr("No text points elsewhere this strongly. Review the labels one by one.")
        self._summary.setText(text)

    def _sample(self) -> None:
        listed = self.view.table.rows
        self.sampled.emit(random.sample(listed, min(_SAMPLE, len(listed))))
        self.reject()

    def _fetch(self) -> None:
        self._marked.clear()
        if selected := self.view.selected():
            item = selected[-1]
            self._session.run(
                lambda workspace, progress: workspace.review.details(item, progress),
                self._fill,
                quiet=True,
                topic="bulk-text",
            )

    def _fill(self, details: ItemDetails) -> None:
        self._marked.show_evidence(details.evidence, details.item.suggested)
