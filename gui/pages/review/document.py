"""The document under review: what is proposed, its marked text, and the buttons that decide."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame

from engine.audit.items import ItemDetails, ReviewItem
from engine.corpus.documents import LabelState
from gui.icons import icon
from gui.language import say, tr
from gui.pages.review.keys import BINDINGS
from gui.pages.review.wording import finding
from gui.session import Session
from gui.tooltips import plain_tip
from gui.widgets.buttons import Button, button
from gui.widgets.card import Card
from gui.widgets.evidence import MarkedText
from gui.widgets.labels import ElidedLabel, IconLabel, KeyLabel, Label, restyle
from gui.widgets.layouts import STRETCH, column, row


class KeyButton(Button):
    """A button that shows its key."""

    def __init__(self, text: str, name: str, role: str = "") -> None:
        super().__init__(text)
        binding = BINDINGS[name]
        self._cap = KeyLabel(binding.caps[0])
        self.setProperty("role", role)
        self.setProperty("keyed", True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip(plain_tip(f"{say(binding.title)}  ({', '.join(binding.caps)})"))
        layout = row(STRETCH, self._cap)
        layout.setContentsMargins(0, 0, 7, 0)
        self.setLayout(layout)

    def offer(self, enabled: bool, highlighted: bool) -> None:
        self.setEnabled(enabled)
        restyle(self, "role", "primary" if enabled and highlighted else "")

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(self._cap.sizeHint().width(), 4)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click has decided. The second would decide on the next document."""


class _Side(QFrame):
    """A class, on the tint of its words."""

    def __init__(self, tone: str) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self.setProperty("tone", tone)
        self.caption, self.name = ElidedLabel(size="small", tone="muted"), ElidedLabel(size="heading")
        layout = column(self.caption, self.name, gap=0)
        layout.setContentsMargins(10, 5, 10, 6)
        self.setLayout(layout)

    def say(self, caption: str, name: str) -> None:
        self.caption.setText(caption)
        self.name.setText(name)
        self.setVisible(bool(name))


class DocumentCard(Card):
    pressed = Signal(str)  # the name of a key's binding

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.seen = False  # the text has reached the screen
        self._filled = False
        self.name = ElidedLabel(size="heading")
        self.record = ElidedLabel(size="small", tone="muted")
        self.marked = MarkedText(session)
        self._present, self._suggested, self._second = _Side("warning"), _Side("accent"), _Side("warning")
        self._arrow = IconLabel(icon("arrow-right"))
        self._finding = Label(size="strong", wrap=True)
        sides = row(self._present, self._arrow, self._suggested, self._second, gap=6)
        for side in (self._present, self._suggested, self._second):
            sides.setStretchFactor(side, 1)
        titles = {"accept": tr("Accept"), "keep": tr("Keep"), "skip": tr("Skip"), "exclude": tr("Exclude")}
        self._buttons = {name: KeyButton(text, name) for name, text in (titles | {"undo": tr("Undo")}).items()}
        for name, made in self._buttons.items():
            made.clicked.connect(partial(self._press, name))
        *deciding, undo = self._buttons.values()
        undo.setMinimumWidth(1)  # it gives way in a narrow window
        self.open = button(tr("Open"), icon_name="open", role="link")
        self.body.setSpacing(10)
        heading = column(self.name, self.record, gap=0)
        self.body.addLayout(row(heading, self.open, grow=heading))
        self.body.addLayout(column(sides, self._finding, gap=6))
        self.body.addWidget(self.marked, 1)
        self.body.addLayout(row(*deciding, STRETCH, undo, gap=6))
        self.setAccessibleName(tr("Document under review"))

    def await_text(self, item: ReviewItem, why: str) -> None:
        self._show_item(item)
        self.marked.clear(why)
        self.seen = self._filled = False

    def show_details(self, details: ItemDetails) -> None:
        self._show_item(details.item)
        self.marked.show_evidence(details.evidence, details.item.suggested)
        self.seen, self._filled = False, True
        self.update()

    def offer(self, names: Collection[str], highlighted: str) -> None:
        for name, made in self._buttons.items():
            made.offer(name in names, name == highlighted)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self.seen = self._filled

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        needed = sum(made.sizeHint().width() + 12 for made in self._buttons.values())
        self._buttons["undo"].setVisible(self.width() >= needed)

    def _show_item(self, item: ReviewItem) -> None:
        document, title = item.document, self._session.class_title
        self.name.setText(document.name)
        self.open.setVisible(document.source is None)
        self.record.setText("  ·  ".join(filter(None, (document.id, "; ".join(document.full_labels), document.source))))
        self.record.setVisible(document.source is not None)
        filed = tr("Filed automatically under") if document.state is LabelState.AUTOMATIC else tr("Present class")
        disputed = item.label not in (None, item.suggested)
        self._present.say(filed, title(item.label) if disputed else "")
        self._arrow.setVisible(disputed)
        if item.suggested is None:
            self._suggested.say(tr("No suggestion yet"), tr("Press F and type its class"))
        else:
            self._suggested.say(filed if item.suggested == item.label else tr("Suggested class"), title(item.suggested))
        self._second.say(tr("Second choice"), title(item.rival) if item.rival and not disputed else "")
        self._finding.setText(finding(item))
        self._finding.setVisible(item.suggested is not None)

    def _press(self, name: str, checked: bool = False) -> None:
        self.pressed.emit(name)
