"""Why a row got its suggestions: the marked text, each classifier's answer, and the similar documents."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QWidget

from engine.errors import ClassmarkError
from engine.filing.rows import Explanation, Row
from engine.training.evidence import Neighbour
from gui.language import say, tr
from gui.pages.classify.client import BatchClient
from gui.session import Options
from gui.widgets.document_view import DocumentView
from gui.widgets.evidence import MarkedText, MemberAnswers, SimilarDocuments
from gui.widgets.labels import ElidedLabel, Label
from gui.widgets.layouts import STRETCH, column, panel, row, scrolling

FIRST_NEAREST_KEY = 5  # the keys before it are for the suggestions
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
        self._row: Row | None = None
        self._heading: str | None = None
        self.marked, self.similar = MarkedText(session), SimilarDocuments(session)
        self.member_answers, self.verdict = MemberAnswers(session), Label(size="small", tone="muted", wrap=True)
        self.verdict.setContentsMargins(8, 2, 0, 0)
        self._similar_title = ElidedLabel(size="strong")
        self._similar = panel(column(self._similar_title, self.similar, gap=3))
        self._member_answers = panel(
            column(Label(tr("What each classifier thinks"), "strong"), self.member_answers, self.verdict, gap=3)
        )
        side = scrolling(column(self._member_answers, self._similar, STRETCH, gap=10))
        side.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        side.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for part in filter(None, (side.viewport(), side.widget())):
            part.setAutoFillBackground(False)
        self._words = row(self.marked, side, gap=14)
        self.document = DocumentView(session, panel(self._words))
        self.document.pages.previewed.connect(self._make_room)
        self.setLayout(column(self.document))
        self._make_room()
        self.setContentsMargins(0, 10, 0, 4)

    def show_row(self, one: Row) -> None:
        if self._shown == (one.key, one.prediction):
            return
        self._shown, self._row = (one.key, one.prediction), one
        if one.path and not one.is_record:
            self.document.show_file(one.path, one.member)
        else:
            self.document.clear()
            self._make_room()
        advice = tr("Classmark does not guess at what it cannot read.")
        if one.can_decide:
            advice = tr("Classmark does not guess at what it cannot read. Press F to choose its class yourself.")
        self.marked.clear("" if one.is_readable else advice)
        self.show_heading(None)

    def show_heading(self, heading: str | None) -> None:
        """Show the reasons for one of the row's subject headings, or with None for its class."""
        if self._row is None:
            return
        key, run, self._heading = self._row.key, self._client.run, heading
        self._similar.hide()
        self._member_answers.hide()
        self._client.session.tasks.drop("why-similar")
        why = Options(failed=self._fail, topic="why", quiet=True)
        run(lambda batch, progress: batch.explain(key, heading, progress), self._explain, **why)
        if heading is None:
            similar = Options(failed=self._fail, topic="why-similar", idle=True)
            run(lambda batch, progress: batch.similar(key, progress), self._show_similar, **similar)

    def nearest_label(self, key: int) -> str | None:
        """Return the class of the similar document that has this number key, if one is shown."""
        shown = self.similar.table.rows if self.similar.first_key and self.similar.isVisible() else []
        position = key - self.similar.first_key
        return self.similar.label_of(shown[position]) if 0 <= position < len(shown) else None

    def _make_room(self) -> None:
        """Beside a page, the similar documents go below the text."""
        stacked, directions = not self.document.pages.isHidden(), QBoxLayout.Direction
        self._words.setDirection(directions.TopToBottom if stacked else directions.LeftToRight)
        self._words.setStretch(0, 3 if stacked else 1)
        self._words.setStretch(1, 1)

    def _sides(self) -> tuple[str, ...]:
        return (self._heading,) if self._heading else marked_classes(self._row) if self._row else ()

    def _explain(self, explanation: Explanation) -> None:
        evidence, sides = explanation.evidence, self._sides()
        marks = tuple(mark for mark in evidence.marks if mark.label in sides)
        if not evidence.member_answers and not any(mark.label in sides[1:] for mark in marks):
            sides = sides[:1]  # none of the nearest examples has the second class
        self.marked.show_evidence(replace(evidence, sides=sides, marks=marks))
        self.member_answers.show_answers(evidence.member_answers, *sides)
        self.verdict.setText(say(explanation.verdict) if explanation.verdict else "")
        self._member_answers.setVisible(bool(evidence.member_answers))
        if self._heading:
            self._show_similar(evidence.similar)

    def _show_similar(self, neighbours: Sequence[Neighbour]) -> None:
        numbered = self._row and self._row.prediction.suggestions and (self._row.is_record or self._row.levels[1:])
        self.similar.first_key = FIRST_NEAREST_KEY if numbered else 0
        title = tr("Similar documents (keys 5–9)") if numbered else tr("Similar documents")
        self._similar_title.setText(tr("Similar documents with this heading") if self._heading else title)
        self.similar.setColumnHidden(2, bool(numbered))  # whole numbers and titles need the room
        self.similar.show_similar(neighbours, *self._sides())
        self.similar.setFixedHeight(self.similar.verticalHeader().length())
        self._similar.setVisible(bool(neighbours))

    def _fail(self, error: ClassmarkError) -> None:
        self.marked.text.setPlaceholderText(say(error.message))
