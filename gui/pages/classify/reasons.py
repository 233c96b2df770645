"""Why a row got its suggestions: the marked text, each classifier's answer, and the similar documents."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from engine.errors import ClassmarkError
from engine.filing.rows import Explanation, Row
from engine.training.evidence import Neighbour
from gui.language import say, tr
from gui.pages.classify.client import BatchClient
from gui.widgets.evidence import MarkedText, MemberAnswers, SimilarDocuments
from gui.widgets.labels import Label
from gui.widgets.layouts import STRETCH, column, panel, row, scrolling

_RIVAL = 0.05  # the least probability of a second class whose words are worth marking


def marked_classes(one: Row) -> tuple[str, ...]:
    """Return the first suggestion, and the second if it is a real rival."""
    ranked = enumerate(one.prediction.suggestions[:2])
    return tuple(suggestion.label for rank, suggestion in ranked if rank == 0 or suggestion.probability >= _RIVAL)


class Reasons(QWidget):
    def __init__(self, client: BatchClient) -> None:
        super().__init__()
        self._client, session = client, client.session
        self._shown: object = None
        self._classes: tuple[str, ...] = ()
        self.marked, self.similar = MarkedText(session), SimilarDocuments(session)
        self.member_answers, self.verdict = MemberAnswers(session), Label(size="small", tone="muted", wrap=True)
        self.verdict.setContentsMargins(8, 2, 0, 0)
        self._similar = panel(column(Label(tr("Similar documents"), "strong"), self.similar, gap=3))
        self._member_answers = panel(
            column(Label(tr("What each classifier thinks"), "strong"), self.member_answers, self.verdict, gap=3)
        )
        side = scrolling(column(self._member_answers, self._similar, STRETCH, gap=10))
        side.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        side.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for part in filter(None, (side.viewport(), side.widget())):
            part.setAutoFillBackground(False)
        both = row(self.marked, side, gap=14)
        both.setStretch(0, 5)
        both.setStretch(1, 4)
        both.setContentsMargins(0, 10, 0, 4)
        self.setLayout(both)

    def show_row(self, one: Row) -> None:
        key = one.key
        if self._shown == (key, one.prediction):
            return
        self._shown, self._classes = (key, one.prediction), marked_classes(one)
        self.marked.clear()
        self._similar.hide()
        self._member_answers.hide()
        run = self._client.run
        run(
            lambda batch, progress: batch.explain(key, progress),
            self._explain,
            failed=self._fail,
            topic="why",
            quiet=True,
        )
        run(
            lambda batch, progress: batch.similar(key, progress),
            self._show_similar,
            failed=self._fail,
            topic="why-similar",
            idle=True,
        )

    def _explain(self, explanation: Explanation) -> None:
        evidence = explanation.evidence
        marks = tuple(mark for mark in evidence.marks if mark.label in self._classes)
        self.marked.show_evidence(replace(evidence, sides=self._classes, marks=marks))
        self.member_answers.show_answers(evidence.member_answers, *self._classes)
        self.verdict.setText(say(explanation.verdict) if explanation.verdict else "")
        self._member_answers.show()

    def _show_similar(self, neighbours: list[Neighbour]) -> None:
        self.similar.show_similar(neighbours, *self._classes)
        self.similar.setFixedHeight(self.similar.verticalHeader().length())
        self._similar.setVisible(bool(neighbours))

    def _fail(self, error: ClassmarkError) -> None:
        self.marked.text.setPlaceholderText(say(error.message))
