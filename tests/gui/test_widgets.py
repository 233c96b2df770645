"""The shared widgets, on their own."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon

from gui.icons import icon
from gui.models.table import Column, TableModel
from gui.widgets.table import TableView
from gui.widgets.text_view import Mark, TextView
from tests.gui.driving import cells


def test_marks_land_on_their_characters_after_rare_ones_and_line_ends(session):
    text = "𠮷𠮷\r\nthe 圖書館\r\nand <b>more</b>"
    view = TextView()
    view.show_text(text, [Mark(text.index(word), text.index(word) + len(word)) for word in ("<b>", "圖書館")])
    assert [mark.cursor.selectedText() for mark in view.extraSelections()] == ["圖書館", "<b>"]


def test_hard_wrapped_lines_flow_but_paragraphs_stay(session):
    line = "图书馆的分类工作需要耐心和经验也需要好的工具"
    view = TextView()
    for end in ("\n", "\r\n"):
        view.show_text(f"标题{end}{line}{end}{line}。{end}{line}")
        assert view.toPlainText().replace("\u200b", "").splitlines() == ["标题", f"{line}{line}。", line]


def test_qt_can_change_its_copy_of_an_icon(session):
    copy = QIcon(icon("add"))
    copy.setIsMask(True)
    assert copy.pixmap(16).toImage() == icon("add").pixmap(16).toImage()


def test_a_table_sorts_by_value_and_the_selection_follows(session):
    view = TableView(
        TableModel([Column("Share", lambda share: f"{share:.0%}", bar=lambda share: share)], [0.5, 1.0, 0.09]), "t"
    )
    view.selectRow(0)
    view.sortByColumn(0, Qt.SortOrder.AscendingOrder)
    assert cells(view) == ["9%", "50%", "100%"]
    assert view.selected() == [0.5]


def test_a_column_of_short_numbers_leaves_its_room_to_the_titles(session, qtbot):
    columns = [Column("Title", lambda row: row[0]), Column("Class", lambda row: row[1], width=30)]
    view = TableView(TableModel(columns, [("A long title", "621")]), "Records")
    qtbot.addWidget(view)
    view.show()
    digit = view.fontMetrics().horizontalAdvance("0")
    assert view.columnWidth(1) < 10 * digit
    view.table.set_rows([("A long title", "621.38150285536")])
    qtbot.waitUntil(lambda: view.columnWidth(1) > 14 * digit)
