"""The view for a `TableModel`."""

from typing import Generic

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFont, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from gui import theme
from gui.models.table import BAR_ROLE, BOLD_ROLE, SECOND_LINE_ROLE, Column, Index, Role, Row, TableModel

_LEAST_NAME = 28  # characters
_PADDING = 9  # pixels before a cell's text, as the style sheet has it
_ROWS_MEASURED = 40


class TableView(QTableView, Generic[Row]):
    """Rows start in the order given; a click on a heading sorts them."""

    selection_changed = Signal()

    def __init__(self, model: TableModel[Row], name: str, multiple: bool = False) -> None:
        super().__init__()
        self.table = model
        self.setModel(model)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        modes = QTableView.SelectionMode
        self.setSelectionMode(modes.ExtendedSelection if multiple else modes.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 12)
        header = self.horizontalHeader()
        # A header that shares the selection asks every selected row for its flags at each repaint.
        header.setSelectionModel(QItemSelectionModel(model, self))
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self.setSortingEnabled(True)
        self._widths: dict[int, int] = {}  # of the columns that have one, also while they are hidden
        for place, column in enumerate(model.columns):
            if column.width:
                self._widths[place] = self._width_for(column, self.fontMetrics().horizontalAdvance("0") * column.width)
                header.resizeSection(place, self._widths[place])
            else:
                header.setSectionResizeMode(place, QHeaderView.ResizeMode.Stretch)
            if column.bar:
                self.setItemDelegateForColumn(place, BarDelegate(self))
            elif column.second_line:
                self.setItemDelegateForColumn(place, _TwoLineDelegate(self))
            elif column.bold:
                self.setItemDelegateForColumn(place, _BoldDelegate(self))
        self._widest: dict[int, int] = {}  # of the texts seen so far, so that scrolling never narrows a column
        self._fitting = QTimer(self, singleShot=True, interval=0)
        self._fitting.timeout.connect(self._fit_columns)
        for signal in (model.modelReset, model.dataChanged, self.verticalScrollBar().valueChanged):
            signal.connect(self._fit_soon)

    def current(self) -> Row | None:
        index = self.currentIndex()
        return self.table.rows[index.row()] if index.isValid() else None

    def selected_spans(self) -> list[tuple[int, int]]:
        """The first and last row of each selected stretch, from the top."""
        selection = self.selectionModel().selection()
        return sorted((span.top(), span.bottom()) for span in map(selection.at, range(selection.count())))

    def selected(self) -> list[Row]:
        """By ranges, since `selectedRows` takes seconds when 100,000 are selected."""
        rows: list[Row] = []
        reached = 0
        for top, bottom in self.selected_spans():
            rows += self.table.rows[max(top, reached) : bottom + 1]
            reached = max(reached, bottom + 1)
        return rows

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def _fit_soon(self) -> None:
        self._fitting.start()

    def _width_for(self, column: Column[Row], text_width: int) -> int:
        return max(text_width, self.fontMetrics().horizontalAdvance(column.title)) + 22

    def _fit_columns(self) -> None:
        """A column of plain text takes no more than it needs, and leaves the rest to the titles."""
        metrics, top = self.fontMetrics(), max(self.rowAt(0), 0)
        rows = range(top, min(top + _ROWS_MEASURED, len(self.table.rows)))
        shown = [
            place for place in self._widths if self.table.columns[place].gives_way or not self.isColumnHidden(place)
        ]
        for place in shown:
            column = self.table.columns[place]
            if column.title and not (column.bar or column.icon):
                texts = (self.table.index(row, place).data() or "" for row in rows)
                self._widest[place] = max([self._widest.get(place, 0), *map(metrics.horizontalAdvance, texts)])
                most = metrics.horizontalAdvance("0") * column.width
                if (width := self._width_for(column, min(self._widest[place], most))) != self._widths[place]:
                    self._widths[place] = width
                    self.setColumnWidth(place, width)
        lacking = (
            self.fontMetrics().horizontalAdvance("0") * _LEAST_NAME
            + sum(map(self._widths.__getitem__, shown))
            - self.width()
        )
        for place, width in reversed(self._widths.items()):
            if self.table.columns[place].gives_way:
                self.setColumnHidden(place, lacking > 0)
                lacking -= width

    def moveCursor(self, action: QTableView.CursorAction, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        """Home and End go to the first and last row, as in a list. Qt's go along the row."""
        if action in (self.CursorAction.MoveHome, self.CursorAction.MoveEnd):
            return self.table.index(0 if action == self.CursorAction.MoveHome else len(self.table.rows) - 1, 0)
        return super().moveCursor(action, modifiers)

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        self.selection_changed.emit()


class BarDelegate(QStyledItemDelegate):
    """A figure with a bar beside it."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, theme.colour("accent_soft"))
        cell = QRectF(option.rect).adjusted(8, 0, -10, 0)
        figure = QRectF(cell)
        figure.setWidth(option.fontMetrics.horizontalAdvance("100.0%"))
        painter.setPen(theme.colour("text"))
        painter.drawText(figure, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, index.data())
        track = QRectF(figure.right() + 8, cell.center().y() - 3, cell.width() - figure.width() - 8, 6)
        if (share := index.data(BAR_ROLE)) is not None and track.width() > 0:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("border"))
            painter.drawRoundedRect(track, 3, 3)
            track.setWidth(track.width() * min(max(share, 0), 1))
            painter.setBrush(index.data(Role.ForegroundRole) or theme.colour("accent"))
            painter.drawRoundedRect(track, 3, 3)
        painter.restore()


class _TwoLineDelegate(QStyledItemDelegate):
    """A text with a quieter one below it."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if not (line := index.data(SECOND_LINE_ROLE)):
            super().paint(painter, option, index)
            return
        cell = QStyleOptionViewItem(option)
        self.initStyleOption(cell, index)
        style, name, cell.text = cell.widget.style(), cell.text, " "
        style.drawControl(QStyle.ControlElement.CE_ItemViewItem, cell, painter, cell.widget)
        box = style.subElementRect(QStyle.SubElement.SE_ItemViewItemText, cell, cell.widget).adjusted(3, 0, 0, 0)
        box.setTop(option.rect.center().y() - option.fontMetrics.height())
        box.setHeight(option.fontMetrics.height())
        painter.save()
        for text, colour in ((name, cell.palette.text().color()), (line, theme.colour("muted"))):
            painter.setPen(colour)
            elided = option.fontMetrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, elided)
            box.translate(0, box.height() + 1)
        painter.restore()


class _BoldDelegate(QStyledItemDelegate):
    """A text whose first characters are bold."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if not (length := index.data(BOLD_ROLE)):
            super().paint(painter, option, index)
            return
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, theme.colour("accent_soft"))
        painter.setPen(index.data(Role.ForegroundRole) or theme.colour("text"))
        cell, text, font = option.rect.adjusted(_PADDING, 0, -_PADDING // 2, 0), index.data(), QFont(option.font)
        for part, bold in ((text[:length], True), (text[length:], False)):
            font.setBold(bold)
            painter.setFont(font)
            part = painter.fontMetrics().elidedText(part, Qt.TextElideMode.ElideRight, max(cell.width(), 0))
            painter.drawText(cell, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, part)
            cell.setLeft(cell.left() + painter.fontMetrics().horizontalAdvance(part))
        painter.restore()


class NumberedChoices(TableView[Row]):
    """Classes that a click or a number key chooses. The first column holds the number."""

    def __init__(self, model: TableModel[Row], name: str, padding: int) -> None:
        super().__init__(model, name)
        self.setProperty("role", "bare")
        self.setSortingEnabled(False)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.horizontalHeader().hide()
        self.horizontalHeader().setMinimumSectionSize(1)
        self.horizontalHeader().resizeSection(0, self.fontMetrics().horizontalAdvance("0") + 20)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + padding)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click has decided. The second would decide on the next document."""
