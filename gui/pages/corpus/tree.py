"""The tree of classes. Documents and files can be dropped on them."""

from collections import Counter
from dataclasses import dataclass

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDragLeaveEvent, QDragMoveEvent, QDropEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from gui import theme
from gui.desktop import dropped_paths
from gui.icons import icon
from gui.language import alphabetical, tr
from gui.pages.corpus.listing import dragged_keys
from gui.session import Session
from gui.tooltips import plain_tip

_OPEN_UP_TO = 40  # a longer tree starts folded
_EDGE = 24  # pixels from the top or bottom within which a drag scrolls


@dataclass(frozen=True)
class Shelf:
    """An entry of the tree: a class with those under it, the unlabelled documents, or everything."""

    label: str | None
    everything: bool = False


EVERYTHING = Shelf(None, everything=True)
UNLABELLED = Shelf(None)


class _Item(QTreeWidgetItem):
    def __init__(self, shelf: Shelf, title: str, icon_name: str) -> None:
        super().__init__([title])
        self.shelf = shelf
        self.setIcon(0, icon(icon_name))
        self.setToolTip(0, plain_tip(title))
        self.setTextAlignment(1, _RIGHT)


_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class ClassTree(QTreeWidget):
    shelf_changed = Signal()
    documents_dropped = Signal(object, object)  # keys, label
    files_dropped = Signal(object, object)  # paths, label

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._outline: object = None
        self._wanted = ""
        self._target: _Item | None = None
        self.entries: dict[Shelf, _Item] = {}
        self.shelf = EVERYTHING
        self.setAccessibleName(tr("Classes"))
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setUniformRowHeights(True)
        self.setIndentation(14)
        self.setAcceptDrops(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.currentItemChanged.connect(self._follow)

    def refresh(self) -> None:
        overview = self._session.overview
        outline = (set(overview.classes), overview.broader, overview.captions)
        if outline != self._outline:
            self._outline = outline
            self._rebuild()
        total = overview.document_count
        counts = Counter({EVERYTHING: total, UNLABELLED: total - sum(overview.classes.values())})
        for label, count in overview.classes.items():
            for broader in self._lineage(label):
                counts[Shelf(broader)] += count
        for shelf, item in self.entries.items():
            item.setText(1, f"{counts[shelf]:,}")
        self.setColumnWidth(1, self.fontMetrics().horizontalAdvance(f"{total:,}") + 20)

    def choose(self, shelf: Shelf) -> None:
        self.setCurrentItem(self.entries.get(shelf, self.entries[EVERYTHING]))

    def narrow(self, typed: str) -> None:
        """Show only the classes whose name or caption holds the text."""
        self._wanted = typed.strip().casefold()
        classes = {shelf.label: item for shelf, item in self.entries.items() if shelf.label is not None}
        found = [label for label, item in classes.items() if self._wanted in item.text(0).casefold()]
        shown = {broader for label in found for broader in self._lineage(label)}
        for label, item in classes.items():
            item.setHidden(label not in shown)
        if self._wanted:
            self.expandAll()

    def _lineage(self, label: str) -> list[str]:
        line = [label]
        while broader := self._session.overview.broader.get(line[-1]):
            line.append(broader)
        return line

    def _rebuild(self) -> None:
        session, broader = self._session, self._session.overview.broader
        unfolded = {shelf for shelf, item in self.entries.items() if item.isExpanded()}
        scrolled = self.verticalScrollBar().value()
        self.blockSignals(True)
        self._target = None
        self.clear()
        top = [_Item(EVERYTHING, tr("All documents"), "corpus"), _Item(UNLABELLED, tr("Unlabelled"), "inbox")]
        labels = alphabetical({*session.classes, *broader.values()})
        items = {label: _Item(Shelf(label), session.class_title(label), "folder") for label in labels}
        self.entries = {item.shelf: item for item in (*top, *items.values())}
        for label, item in items.items():
            if label in broader:
                items[broader[label]].addChild(item)
            else:
                top.append(item)
        self.addTopLevelItems(top)
        self.setRootIsDecorated(bool(broader))
        for shelf, item in self.entries.items():
            if item.childCount() and (shelf in unfolded or len(items) <= _OPEN_UP_TO):
                item.setExpanded(True)
        if self._wanted:
            self.narrow(self._wanted)
        self.shelf = self.shelf if self.shelf in self.entries else EVERYTHING
        self.choose(self.shelf)
        self.verticalScrollBar().setValue(scrolled)
        self.blockSignals(False)

    def _follow(self, item: QTreeWidgetItem | None) -> None:
        if isinstance(item, _Item):
            self.shelf = item.shelf
            self.shelf_changed.emit()

    def _item_taking_drops(self, point: QPoint) -> _Item | None:
        item = self.itemAt(point)
        if isinstance(item, _Item) and (item.shelf == UNLABELLED or item.shelf.label in self._session.classes):
            return item
        return None

    def _aim(self, item: _Item | None) -> None:
        self._target = item
        self.viewport().update()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        event.setAccepted(not self._session.read_only and bool(dragged_keys(data) or dropped_paths(data)))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        point, bar = event.position().toPoint(), self.verticalScrollBar()
        bar.setValue(bar.value() - (point.y() < _EDGE) + (point.y() > self.viewport().height() - _EDGE))
        if (hovered := self.itemAt(point)) is not None:
            hovered.setExpanded(True)
        self._aim(self._item_taking_drops(point))
        files = event.mimeData().hasUrls()
        # Were a move agreed to, the file manager would delete its originals.
        event.setDropAction(Qt.DropAction.CopyAction if files else Qt.DropAction.MoveAction)
        event.setAccepted(files or self._target is not None)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._aim(None)

    def dropEvent(self, event: QDropEvent) -> None:
        item, paths = self._item_taking_drops(event.position().toPoint()), dropped_paths(event.mimeData())
        self._aim(None)
        event.setDropAction(Qt.DropAction.CopyAction if paths else Qt.DropAction.MoveAction)
        event.accept()
        if item is None:
            if paths:
                self._session.classify(paths)
        elif paths:
            self.files_dropped.emit(paths, item.shelf.label)
        else:
            self.documents_dropped.emit(dragged_keys(event.mimeData()), item.shelf.label)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._target is not None:
            box = self.visualItemRect(self._target)
            with QPainter(self.viewport()) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(theme.colour("accent"), 2))
                painter.drawRoundedRect(2, box.top() + 1, self.viewport().width() - 4, box.height() - 2, 5, 5)
