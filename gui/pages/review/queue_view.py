"""The list of waiting items."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from engine.audit.items import ReviewItem
from gui import theme
from gui.language import tr
from gui.models.table import Column, Index, TableModel
from gui.pages.review.queue import ReviewQueue
from gui.pages.review.wording import item_figure
from gui.session import Session
from gui.widgets.table import TableView

if TYPE_CHECKING:
    pass


class QueueView(TableView[ReviewItem]):
    chosen = Signal(int)  # the user went to this row

    def __init__(self, session: Session) -> None:
        super().__init__(
            TableModel([Column[ReviewItem](tr("Document"), self._accessible_text)]), tr("Documents to review")
        )
        self._session = session
        self.skipped: Mapping[int, None] = {}
        self._filling = False
        session.file_facts.fetched.connect(self.viewport().update)
        self.setSortingEnabled(False)
        self.horizontalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(3 * self.fontMetrics().height() + 10)
        self.setMinimumWidth(self.fontMetrics().averageCharWidth() * 16)
        self.setItemDelegate(_ItemDelegate(self))
        self.selection_changed.connect(self._report)

    def show_queue(self, queue: ReviewQueue) -> None:
        self.skipped, self._filling = queue.skipped, True
        if self.table.rows != queue.items:
            self.table.set_rows(queue.items)
        if self.currentIndex().row() != queue.position or not self.selected_spans():
            self.setCurrentIndex(self.table.index(queue.position, 0))
        self._filling = False
        self.viewport().update()

    def first_line(self, row: int) -> str:
        if (document := self.table.rows[row].document).source is None and document.key not in self._session.file_facts:
            self._session.file_facts.want(item.key for item in self.table.rows[row:])  # many at a time
        return self._session.first_line(document)

    def move_of(self, item: ReviewItem) -> str:
        if item.heading:
            return item.heading
        present, title = item.label, self._session.class_title
        if item.suggested in (None, present):
            return title(present)
        return f"→  {title(item.suggested)}" if present is None else f"{present}  →  {item.suggested}"

    def keyboardSearch(self, search: str) -> None:
        """A stray letter must not change the document."""

    def _accessible_text(self, item: ReviewItem) -> str:
        return "\n".join(filter(None, (item.document.name, self.move_of(item), item_figure(item))))

    def _report(self) -> None:
        if not self._filling and (spans := self.selected_spans()):
            self.chosen.emit(spans[0][0])


class _ItemDelegate(QStyledItemDelegate):
    """The name on two lines, above the present and the suggested class and the strength."""

    def __init__(self, view: QueueView) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item, area = self._view.table.rows[index.row()], option.rect
        skipped = item.key in self._view.skipped
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(area, theme.colour("accent_soft"))
            painter.fillRect(area.adjusted(0, 0, 3 - area.width(), 0), theme.colour("accent"))
        line = QRect(area.left() + 12, area.top() + 5, area.width() - 22, option.fontMetrics.height())
        first, rest = _wrap(" ".join(item.document.name.split()), option.fontMetrics, line.width())
        first_line = "" if rest else self._view.first_line(index.row())
        if first_line:
            first, rest = first_line, first
        line.translate(0, 0 if rest else line.height() // 2)
        for text in filter(None, (first, rest)):
            _write(painter, line, text, "body", "muted" if skipped or (first_line and text is rest) else "text")
            line.translate(0, line.height())
        figure = tr("Skipped") if skipped else item_figure(item)
        painter.setFont(theme.font("small"))
        painter.setPen(theme.colour("accent" if item.score >= 0.5 and not skipped else "muted"))
        painter.drawText(line, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, figure)
        line.adjust(0, 0, -painter.fontMetrics().horizontalAdvance(figure) - 8, 0)
        _write(painter, line, self._view.move_of(item), "small", "muted")
        painter.restore()


def _write(painter: QPainter, line: QRect, text: str, size: str, tone: str) -> None:
    painter.setFont(theme.font(size))
    painter.setPen(theme.colour(tone))
    fitted = painter.fontMetrics().elidedText(" ".join(text.splitlines()), Qt.TextElideMode.ElideRight, line.width())
    painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, fitted)


def _wrap(text: str, metrics: QFontMetrics, width: int) -> tuple[str, str]:
    """Return what fits on one line, ending at a word where that wastes little, and the rest."""
    head = metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)
    if head == text:
        return text, ""
    end = space if (space := head.rfind(" ")) > len(head) // 2 else len(head) - 1
    return text[:end], text[end:].lstrip()
