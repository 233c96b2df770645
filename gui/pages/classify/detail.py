"""One row: its classes to choose from, and why the model says what it says."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QStackedWidget

from engine.filing.rows import Row, RowState
from gui.language import say, tr
from gui.pages.classify.client import BatchClient
from gui.pages.classify.headings import Headings
from gui.pages.classify.offers import Levels, Offers
from gui.pages.classify.reasons import Reasons
from gui.pages.classify.wording import long_state
from gui.pages.review.document import KeyButton
from gui.widgets.banner import Banner
from gui.widgets.buttons import button
from gui.widgets.card import Card
from gui.widgets.empty_state import EmptyState
from gui.widgets.labels import ElidedLabel, Label
from gui.widgets.layouts import STRETCH, column, panel, row


class Detail(Card):
    pressed = Signal(str)  # the name of a key's binding, or "remove"

    def __init__(self, client: BatchClient) -> None:
        super().__init__()
        self._client, self._session = client, client.session
        self.row: Row | None = None  # None also while several are selected
        self.name = ElidedLabel(size="heading")
        self.place = ElidedLabel(size="small", tone="muted")  # tells apart two files of one name
        self.open = button(tr("Open"), icon_name="open", role="link")
        self._reread = button("", self._read_otherwise, role="link")
        self._reread.setToolTip(tr("A spreadsheet can be classified row by row, or as a whole."))
        self.state, self.levels, self.reasons = Banner(), Levels(client.session), Reasons(client)
        self.offers, self.headings = Offers(client.session, self.levels), Headings()
        self.headings.explained.connect(self.reasons.show_heading)
        self._own_subjects = ElidedLabel(size="small", tone="muted")
        add = button(tr("Another heading… (H)"), partial(self._press, "heading"), role="link")
        self._subjects = panel(column(self.headings, row(add, self._own_subjects, STRETCH), STRETCH, gap=0))
        self._classes = panel(column(self.offers, STRETCH, gap=0))
        self._warning = Banner()
        self._nothing = EmptyState("document", "")
        self._why = QStackedWidget()
        self._why.setMinimumHeight(self.fontMetrics().height() * 3)  # on a low screen, the reasons give way first
        self._why.addWidget(self._nothing)
        self._why.addWidget(self.reasons)
        self._buttons = {
            "accept": KeyButton(tr("Accept"), "accept", "primary"),
            "find": KeyButton(tr("Another class…"), "find"),
            "skip": KeyButton(tr("Skip"), "skip"),
            "remove": button(tr("Take off the list"), role="link"),
        }
        for name, control in self._buttons.items():
            control.clicked.connect(partial(self._press, name))
        *deciding, remove = self._buttons.values()
        self.body.addLayout(column(self.name, row(self.place, STRETCH, self._reread, self.open), gap=0))
        self.body.addWidget(self.state)
        self.body.addWidget(self._warning)
        choices = row(self._classes, self._subjects, gap=14)
        choices.setStretch(0, 1)
        choices.setStretch(1, 1)
        legend = Label("← →\n" + tr("% · documents"), "small", "muted")
        legend.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._tree = panel(row(self.levels, legend, grow=self.levels))
        self.body.addWidget(self._tree)
        self.body.addLayout(choices)
        self.body.addWidget(self._why, 1)
        self.body.addLayout(row(*deciding, STRETCH, remove, gap=6))
        self.setAccessibleName(tr("The selected document"))

    def show_row(self, current: Row | None, selected: int) -> None:
        several, model = selected > 1, self._client.model
        self.row = one = None if several else current
        readable = bool(one and one.is_readable)
        self.name.setText(tr("{n:,} documents selected", n=selected) if several else one.name if one else "")
        self.place.setText(_place(one) if one else "")
        self.place.setVisible(bool(one and one.path))
        self.open.setVisible(bool(one and one.path and not one.is_record and not one.member))
        self._reread.setVisible(bool(one and one.in_table))
        self._reread.setText(tr("Read as one document") if one and one.is_record else tr("Read as records"))
        self.state.say(*long_state(self._session, model, one) if one and model else ("",))
        self._warning.say(say(one.warning) if one and one.warning and one.state is RowState.DECIDED else "", "warning")
        for part in (self.levels, self.offers, self.headings):
            part.show_row(one)
        self._tree.setVisible(self.levels.count() > 1)
        self._classes.setVisible(bool(self.offers.table.rows))
        self._subjects.setVisible(bool(one and one.can_decide and model and model.heading_count))
        own = "; ".join(one.own_subjects) if one else ""
        self._own_subjects.setText(own and tr("Came with {label}", label=own))
        self._why.setCurrentIndex(int(one is not None))
        if one:
            self.reasons.show_row(one)
        elif several:
            self._nothing.say(tr("Decide on them together"), tr("Accept each one's suggestion, or give all one class."))
        else:
            self._nothing.say(tr("Nothing here"), tr("Choose another tab, or drop more files."))
        enabled = {"accept": readable, "find": bool(one and one.can_decide)}
        self._buttons["find"].setVisible(bool(model and model.classes))
        for name, control in self._buttons.items():
            control.setEnabled(several or enabled.get(name, one is not None))

    @property
    def has_subjects(self) -> bool:
        return self._subjects.isVisible()

    def _read_otherwise(self) -> None:
        if self.row and self.row.path:
            self._client.add([self.row.path], not self.row.is_record)

    def _press(self, name: str, checked: bool = False) -> None:
        self.pressed.emit(name)


def _place(one: Row) -> str:
    """Return the folder, archive or record file that holds a row, with a record's id and the class it came with."""
    if one.path is None:
        return ""
    if one.is_record:
        own = one.own_label and tr("Came with {label}", label=one.own_label)
        return "  ·  ".join(filter(None, (one.id, own, one.path.name)))
    return str(one.path if one.member else one.path.parent)
