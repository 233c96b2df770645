"""Beside the text: the classes to choose from, similar documents and the classifiers, or the search for a class."""

from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from engine.audit.items import ItemDetails, Mode
from gui.language import tr
from gui.models.table import Column, Index, TableModel
from gui.pages.review.document import KeyButton
from gui.pages.review.keys import BINDINGS
from gui.pages.review.wording import percent
from gui.session import Session
from gui.widgets.buttons import button
from gui.widgets.card import Card
from gui.widgets.class_picker import ClassPicker
from gui.widgets.evidence import MemberAnswers, SimilarDocuments
from gui.widgets.labels import KeyLabel, Label
from gui.widgets.layouts import STRETCH, column, panel, row, scrolling
from gui.widgets.table import NumberedChoices

NUMBERED = len(BINDINGS["choose"].keys)


@dataclass(frozen=True)
class Choice:
    number: int
    label: str
    probability: float | None
    tone: str | None


class _Choices(NumberedChoices[Choice]):
    def __init__(self, session: Session) -> None:
        columns = [
            Column[Choice](tr("Key"), lambda choice: str(choice.number), tone=lambda _: "muted", width=1),
            Column[Choice](
                tr("Class"), lambda choice: session.class_title(choice.label), tone=lambda choice: choice.tone
            ),
            Column[Choice](tr("Chance"), lambda choice: percent(choice.probability), numeric=True, width=4),
        ]
        super().__init__(TableModel(columns), tr("Classes to choose from"), padding=3)


class _ClassSearch(Card):
    closed = Signal()

    def __init__(self, session: Session) -> None:
        self.picker = ClassPicker(session)
        super().__init__(tr("Choose a class"), self.picker, grow=self.picker)
        hint = Label(tr("Enter chooses, Esc goes back."), "small", "muted", wrap=True)
        self.body.addLayout(row(hint, button(tr("Cancel"), self.closed.emit, role="link"), grow=hint))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No key goes on to the page, where it would be a decision."""
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()


class EvidencePane(QStackedWidget):
    picked = Signal(str)
    pressed = Signal(str)  # the name of a key's binding
    finder_closed = Signal()

    def __init__(self, session: Session, mode: Mode) -> None:
        super().__init__()
        self._session = session
        self.finder: _ClassSearch | None = None
        self.choices = _Choices(session)
        self.choices.clicked.connect(self._click)
        self.find_button = KeyButton(
            tr("Another heading…") if mode is Mode.SUBJECTS else tr("Find or make a class…"), "find"
        )
        self.find_button.clicked.connect(lambda: self.pressed.emit("find"))
        self.numbers_button = KeyButton(tr("Edit the numbers…"), "numbers")
        self.numbers_button.clicked.connect(lambda: self.pressed.emit("numbers"))
        self.similar, self.member_answers = SimilarDocuments(session), MemberAnswers(session)
        self._classes = _section(tr("Choose a class"), self.choices, "choose")
        self._similar = _section(tr("Similar documents"), self.similar, "similar")
        self._member_answers = _section(tr("What each classifier thinks"), self.member_answers)
        top = column(self._classes, self.find_button, self.numbers_button, gap=4)
        area = scrolling(column(top, self._similar, self._member_answers, STRETCH, gap=10, margin=10))
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for part in (area.viewport(), area.widget()):
            assert part
            part.setAutoFillBackground(False)
        card = Card("", area)
        card.body.setContentsMargins(1, 1, 1, 1)
        self.addWidget(card)
        self.setAccessibleName(tr("Evidence"))

    def minimumSizeHint(self) -> QSize:
        return QSize(self.fontMetrics().averageCharWidth() * 29, 0)

    def show_details(self, details: ItemDetails, spare: Iterable[str]) -> None:
        """`spare` are the classes that take the numbers which the ranking leaves over."""
        item, evidence = details.item, details.evidence
        suggested, rival = item.suggested or "", item.rival or ""
        chances = {suggestion.label: suggestion.probability for suggestion in item.ranked}
        ranked = [label for label in details.choices if details.whole_numbers or label in self._session.classes]
        labels = list(dict.fromkeys([*ranked, *spare]))[:NUMBERED]
        tones = {suggested: "accent", rival: "warning"}
        self.choices.table.set_rows(
            Choice(number, label, chances.get(label), tones.get(label)) for number, label in enumerate(labels, 1)
        )
        self.choices.setColumnHidden(2, not chances)
        self.similar.heading = item.heading
        self.similar.show_similar(evidence.similar, suggested, rival)
        self.member_answers.show_answers(evidence.member_answers, suggested, rival)
        for table in (self.choices, self.similar):
            table.setFixedHeight(table.verticalHeader().length())
        self._classes.setVisible(bool(labels))
        self._similar.setVisible(bool(evidence.similar))
        self._member_answers.setVisible(bool(evidence.member_answers))

    def clear(self) -> None:
        self.choices.table.set_rows([])
        self.similar.show_similar([])
        self.member_answers.show_answers([])

    def choose(self, place: int) -> None:
        if place < len(self.choices.table.rows):
            self.picked.emit(self.choices.table.rows[place].label)

    def open_finder(self) -> None:
        self.close_finder()
        self.finder = _ClassSearch(self._session)
        self.finder.picker.picked.connect(self.picked)
        self.finder.closed.connect(self.close_finder)
        self.setCurrentIndex(self.addWidget(self.finder))
        self.finder.picker.setFocus()

    def close_finder(self) -> None:
        finder, self.finder = self.finder, None
        if finder:
            self.finder_closed.emit()
            self.removeWidget(finder)
            finder.deleteLater()

    def _click(self, index: Index) -> None:
        self.choose(index.row())


def _section(title: str, content: QWidget, binding: str = "") -> QWidget:
    caps = [KeyLabel(BINDINGS[binding].caps[0])] if binding else []
    heading = row(Label(title, "strong"), STRETCH, *caps)
    heading.setContentsMargins(2, 0, 8, 0)
    return panel(column(heading, content, gap=4))
