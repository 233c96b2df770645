"""The document under review: what is proposed, its marked text, and the buttons that decide."""

from collections.abc import Collection
from functools import partial
from operator import itemgetter

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame

from engine.audit.items import ItemDetails, Kind, ReviewItem
from engine.corpus.documents import Document, LabelState
from gui.icons import icon
from gui.language import say, tr
from gui.models.table import Column, TableModel
from gui.pages.review.keys import BINDINGS
from gui.pages.review.wording import finding
from gui.session import Session
from gui.tooltips import plain_tip
from gui.widgets.buttons import Button, button
from gui.widgets.card import Card
from gui.widgets.document_view import DocumentView
from gui.widgets.evidence import MarkedText
from gui.widgets.labels import ElidedLabel, IconLabel, KeyLabel, Label, restyle
from gui.widgets.layouts import STRETCH, column, row
from gui.widgets.table import TableView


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


class _Fields(TableView[tuple[str, str]]):
    """A record's MARC fields, or its columns."""

    def __init__(self) -> None:
        columns: list[Column[tuple[str, str]]] = [
            Column(tr("Field"), itemgetter(0), tone=lambda _: "muted", width=12),
            Column("", itemgetter(1)),
        ]
        super().__init__(TableModel(columns), tr("Fields of the record"))
        self.setSortingEnabled(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.horizontalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 4)
        self.setMinimumHeight(self.fontMetrics().height() + 8)


class DocumentCard(Card):
    pressed = Signal(str)  # the name of a key's binding

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.seen = False  # the text has reached the screen
        self._filled = False
        self.name = ElidedLabel(size="heading")
        self.record = ElidedLabel(size="small", tone="muted")
        self.marked, self.fields = MarkedText(session), _Fields()
        self.pages = DocumentView(session, self.marked)
        self.subjects = Label(size="small", wrap=True)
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
        self.body.addWidget(self.pages, 3)
        self.body.addWidget(self.subjects)
        self.body.addWidget(self.fields, 2)
        self.body.addLayout(row(*deciding, STRETCH, undo, gap=6))
        self.setAccessibleName(tr("Document under review"))

    def await_text(self, item: ReviewItem, why: str) -> None:
        self._show_item(item)
        self._show_fields(item.document, [])
        self.marked.clear(why)
        self.seen = self._filled = False

    def show_details(self, details: ItemDetails) -> None:
        twins = (document.id for document in details.documents if document.key == details.item.twin)
        self._show_item(details.item, next(twins, ""))
        self._show_fields(details.item.document, details.fields)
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

    def _show_item(self, item: ReviewItem, twin: str = "") -> None:
        document = item.document
        self.name.setText(document.name)
        self.open.setVisible(document.source is None)
        if document.source is None and not document.name.endswith(".txt"):  # plain text has no pages to fetch
            self.pages.show_document(document.key)
        else:
            self.pages.clear()
        self.record.setText("  ·  ".join(filter(None, (document.id, "; ".join(document.full_labels), document.source))))
        self.record.setVisible(document.source is not None)
        if item.heading:
            self._show_heading(item, item.heading)
        else:
            self._show_classes(item)
        accept, keep = {
            Kind.SECOND_CLASS: (tr("Add"), tr("Keep")),
            Kind.DOUBTFUL_SUBJECT: (tr("Remove"), tr("Keep")),
            Kind.MISSING_SUBJECT: (tr("Add"), tr("Leave out")),
        }.get(item.kind or Kind.MISFILED, (tr("Accept"), tr("Keep")))
        self._buttons["accept"].setText(accept)
        self._buttons["keep"].setText(keep)
        self._buttons["exclude"].setVisible(not item.heading)
        self._finding.setText(finding(item, twin))
        self._finding.setVisible(bool(self._finding.text()))

    def _show_classes(self, item: ReviewItem) -> None:
        title, is_automatic = self._session.class_title, item.document.state is LabelState.AUTOMATIC
        filed = tr("Filed automatically under") if is_automatic else tr("Present class")
        disputed = item.label not in (None, item.suggested)
        self._present.say(filed, title(item.label) if disputed else "")
        self._arrow.setVisible(disputed and item.kind is not Kind.SECOND_CLASS)
        if item.suggested is None:
            self._suggested.say(tr("No suggestion yet"), tr("Press F and type its class"))
        elif item.kind and not item.flagged:
            self._suggested.say(tr("Second choice"), title(item.suggested))
        else:
            self._suggested.say(filed if item.suggested == item.label else tr("Suggested class"), title(item.suggested))
        self._second.say(tr("Second choice"), title(item.rival) if item.rival and not disputed else "")

    def _show_heading(self, item: ReviewItem, heading: str) -> None:
        is_missing = item.kind is Kind.MISSING_SUBJECT
        self._present.say(tr("Present heading"), "" if is_missing else heading)
        self._suggested.say(tr("Suggested heading"), heading if is_missing else "")
        self._arrow.hide()
        self._second.hide()

    def _show_fields(self, document: Document, fields: list[tuple[str, str]]) -> None:
        subjects = "; ".join(subject.name for subject in document.subjects)
        self.subjects.setText(tr("Subjects: {headings}", headings=subjects))
        self.subjects.setVisible(bool(subjects))
        # A column that only repeats the lines above would take room from the text.
        repeated = {document.id, *document.full_labels, "; ".join(document.full_labels)}
        self.fields.table.set_rows(field for field in fields if field[1] not in repeated)
        self.fields.setVisible(bool(self.fields.table.rows))
        self.fields.setMaximumHeight(self.fields.verticalHeader().length() + 4)
        self.fields.scrollToTop()

    def _press(self, name: str, checked: bool = False) -> None:
        self.pressed.emit(name)
