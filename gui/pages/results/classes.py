"""The overall figures, the table of classes, and the chosen class in words."""

from collections.abc import Callable
from unicodedata import east_asian_width

from PySide6.QtWidgets import QWidget

from engine.messages import Message
from engine.training import wording
from engine.workspace.results import ClassMetrics, Evaluation, Summary
from gui import theme
from gui.language import alphabetical, say, tr
from gui.models.table import Column, TableModel
from gui.pages.results.documents import show_documents
from gui.session import Session
from gui.widgets.buttons import button
from gui.widgets.card import Card
from gui.widgets.figures import Figure
from gui.widgets.labels import ElidedLabel, Label
from gui.widgets.layouts import STRETCH, column, row, scrolling, splitter
from gui.widgets.table import TableView

Row = tuple[str, ClassMetrics]
_MANY_CLASSES = 30  # past this the largest come first, since most of a catalogue's classes are too small to measure


def _tone(share: float) -> str | None:
    return "danger" if share < 0.5 else "warning" if share < 0.7 else None


def _unbreakable(word: str) -> str:
    """A line may otherwise end between any two Chinese characters."""
    return "\N{WORD JOINER}".join(word) if all(east_asian_width(letter) == "W" for letter in word) else word


def _rate(
    title: str, about: Message, share: Callable[[ClassMetrics], float], told: Callable[..., Message]
) -> Column[Row]:
    return Column(
        title,
        lambda entry: f"{share(entry[1]):.1%}",
        bar=lambda entry: share(entry[1]),
        tone=lambda entry: _tone(share(entry[1])),
        tip=lambda entry: say(told(entry[1])),
        explanation=say(about),
        width=14,
    )


class ClassDetails(Card):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self.title = session, ElidedLabel(size="heading")
        self._missed: list[int] = []
        self._included: list[int] = []
        self._evaluation: Evaluation | None = None
        self._figures = [(Label(size="strong"), Label(tone="muted", wrap=True)) for _ in range(3)]
        self.few, self.words = Label(tone="warning", wrap=True), Label(wrap=True)
        self._missed_link = button("", self._show_missed, "arrow-right", "link")
        self._included_link = button("", self._show_included, "arrow-left", "link")
        figures = [column(*pair, gap=0) for pair in self._figures]
        words = column(Label(tr("Most telling words"), "strong"), self.words, gap=0)
        area = scrolling(column(*figures, words, self.few, STRETCH, gap=7))
        area.setProperty("role", "bare")
        self.body.addWidget(self.title)
        self.body.addWidget(area, 1)
        self.body.addLayout(row(self._missed_link, self._included_link, STRETCH, gap=2))
        self.body.setContentsMargins(14, 10, 8, 8)
        self.body.setSpacing(5)

    def show_class(self, evaluation: Evaluation, label: str, words: list[str] | None) -> None:
        scores, self._evaluation = evaluation.metrics.classes[label], evaluation
        self.title.setText(self._session.class_title(label))
        figures = (
            (tr("Precision {share:.1%}", share=scores.precision), wording.precision(scores)),
            (tr("Recall {share:.1%}", share=scores.recall), wording.recall(scores)),
            (tr("F1 {share:.1%}", share=scores.f1), wording.f1(scores)),
        )
        for (name, sentence), (figure, told) in zip(self._figures, figures, strict=True):
            name.setText(figure)
            sentence.setText(say(told))
        self.few.setText(tr("With so few documents, these figures are rough."))
        self.few.setVisible(scores.support < wording.FEW_DOCUMENTS)
        lacking = tr("Looking for them…") if words is None else tr("No word stands out yet.")
        self.words.setText(tr(", ").join(map(_unbreakable, words)) if words else lacking)
        self.words.set_tone("accent" if words else "muted")
        right = set(evaluation.keys_of(label, label))
        self._missed = [key for key in evaluation.keys_of(label, None) if key not in right]
        self._included = [key for key in evaluation.keys_of(None, label) if key not in right]
        self._missed_link.setText(tr("{n:,} missed", n=len(self._missed)))
        self._missed_link.setEnabled(bool(self._missed))
        self._included_link.setText(tr("{n:,} wrongly included", n=len(self._included)))
        self._included_link.setEnabled(bool(self._included))

    def _show_missed(self) -> None:
        self._show(self._missed, tr("In {label}, but given another class", label=self.title.text()))

    def _show_included(self) -> None:
        self._show(self._included, tr("Given {label}, but in another class", label=self.title.text()))

    def _show(self, keys: list[int], title: str) -> None:
        if self._evaluation:
            show_documents(self, self._session, self._evaluation, keys, title)


class ClassesView(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._evaluation: Evaluation | None = None
        self._words: dict[str, list[str]] | None = None
        self.accuracy, self.macro_f1 = Figure(tr("Accuracy")), Figure(tr("Macro F1"))
        self.sure = Figure(tr("Decides alone"))
        figures = row(gap=theme.GAP)
        for figure in (self.accuracy, self.macro_f1, self.sure):
            figures.addWidget(figure, 1)
        columns: list[Column[Row]] = [
            Column(tr("Class"), lambda entry: session.class_title(entry[0])),
            _rate(tr("Precision"), wording.PRECISION, lambda scores: scores.precision, wording.precision),
            _rate(tr("Recall"), wording.RECALL, lambda scores: scores.recall, wording.recall),
            _rate(tr("F1"), wording.F1, lambda scores: scores.f1, wording.f1),
            Column(
                tr("Documents"),
                lambda entry: f"{entry[1].support:,}",
                sort_key=lambda entry: entry[1].support,
                explanation=tr("Support: the number of tested documents that belong in the class."),
                numeric=True,
                width=7,
            ),
        ]
        self.table = TableView(TableModel(columns), tr("Results by class"))
        self.table.selection_changed.connect(self._show_class)
        self.table.activated.connect(self._open_class)
        self.details, self.basis = ClassDetails(session), Label("", "small", "muted", wrap=True)
        panes = splitter((self.table, 13), (self.details, 7))
        self.setLayout(column(figures, panes, self.basis, gap=10, grow=panes))
        self.setFocusProxy(self.table)

    def show_summary(self, summary: Summary) -> None:
        status, chosen = summary.status, self.table.current()
        self._evaluation, metrics = status.evaluation, status.evaluation.metrics
        about = [say(wording.accuracy(metrics))]
        if summary.in_main_class is not None:
            about.append(tr("{share:.1%} were put under the right main class.", share=summary.in_main_class))
        self.accuracy.say(f"{metrics.accuracy:.1%}", " ".join(about))
        self.macro_f1.say(f"{metrics.macro_f1:.1%}", say(wording.MACRO_F1))
        self.sure.say(f"{status.sureness.share:.1%}", say(wording.sureness(status.sureness)))
        self.basis.setText(" ".join(map(say, wording.basis(status.evaluation))))
        rows = [(label, metrics.classes[label]) for label in alphabetical(metrics.classes)]
        if len(rows) > _MANY_CLASSES:
            rows.sort(key=lambda entry: -entry[1].support)
        self.table.table.set_rows(rows)
        labels = [label for label, _ in self.table.table.rows]
        self.table.selectRow(labels.index(chosen[0]) if chosen and chosen[0] in labels else 0)

    def show_words(self, words: dict[str, list[str]] | None) -> None:
        self._words = words
        self._show_class()

    def _show_class(self) -> None:
        if self._evaluation and (chosen := self.table.current()):
            words = None if self._words is None else self._words.get(chosen[0], [])
            self.details.show_class(self._evaluation, chosen[0], words)

    def _open_class(self) -> None:
        if self._evaluation and (chosen := self.table.current()):
            title = tr("Tested in {label}", label=self._session.class_title(chosen[0]))
            show_documents(self, self._session, self._evaluation, self._evaluation.keys_of(chosen[0], None), title)
