"""A tree of names with counts, of which only the unfolded part exists as items, so it can hold a whole scheme."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from gui.icons import icon
from gui.language import alphabetical
from gui.tooltips import plain_tip

_OPEN_UP_TO = 40  # a longer tree starts folded
_MOST_MATCHES = 300
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


@dataclass(frozen=True)
class Node:
    """A class or folder with those under it. Without a label it is everything, or else what has no label."""

    label: str | None
    everything: bool = False


EVERYTHING = Node(None, everything=True)
UNLABELLED = Node(None)


class Item(QTreeWidgetItem):
    def __init__(self, node: Node, title: str, icon_name: str) -> None:
        super().__init__([title])
        self.node = node
        if icon_name:
            self.setIcon(0, icon(icon_name))
        self.setToolTip(0, plain_tip(title))
        self.setTextAlignment(1, _RIGHT)


class CountedTree(QTreeWidget):
    node_changed = Signal()

    def __init__(self, name: str, fixed: Mapping[Node, tuple[str, str]], title_of: Callable[[str], str]) -> None:
        """`fixed` gives the title and icon of the entries that stand above the tree."""
        super().__init__()
        self._fixed, self._title_of = fixed, title_of
        self._parents: Mapping[str, str] = {}
        self._own_counts: Mapping[str, int] = {}
        self._children: dict[str | None, set[str]] = {}
        self._counts: dict[str, int] = {}
        self._fixed_counts: Mapping[Node, int] = {}
        self._wanted = ""
        self._shown: set[str] | None = None  # while narrowed: the matches, and all above them
        self.items_by_node: dict[Node, Item] = {}
        self.node = EVERYTHING
        self.setAccessibleName(name)
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setUniformRowHeights(True)
        self.setIndentation(11)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.currentItemChanged.connect(self._follow)
        self.itemExpanded.connect(self._add_children)

    def show_counts(
        self, own: Mapping[str, int], parents: Mapping[str, str], fixed: Mapping[Node, int], retitle: bool = False
    ) -> None:
        """`own` counts each label without those below it. With the same `parents`, this costs what has changed."""
        if parents is not self._parents:
            self._own_counts, self._counts, self._children, retitle = {}, {}, {}, True
        before, self._own_counts, self._parents, self._fixed_counts = self._own_counts, own, parents, fixed
        size, gone = len(self._counts), before.keys() - own.keys()
        changes = {label: count - before.get(label, 0) for label, count in own.items() if count != before.get(label)}
        self._add(changes | {label: -before[label] for label in gone})
        for label in gone:
            self._prune(label)
        if retitle or gone or size != len(self._counts):
            self._rebuild()
        for item in self.items_by_node.values():
            item.setText(1, f"{self.count(item.node):,}")
        self.setColumnWidth(1, self.fontMetrics().horizontalAdvance(f"{fixed[EVERYTHING]:,}") + 16)

    def count(self, node: Node) -> int:
        return self._fixed_counts.get(node, 0) if node.label is None else self._counts.get(node.label, 0)

    def choose(self, node: Node) -> None:
        if node.label is not None and node.label in self._counts:
            for above in reversed([*self._lineage(node.label)][1:]):
                self._unfold(Node(above))
        self.setCurrentItem(self.items_by_node.get(node, self.items_by_node[EVERYTHING]))

    def narrow(self, typed: str) -> None:
        """Show only the entries whose title holds the text, and those above them."""
        self._wanted = typed.strip().casefold().removesuffix("*")
        self._rebuild()

    def _lineage(self, label: str | None) -> Iterator[str]:
        while label is not None:
            yield label
            label = self._parents.get(label)

    def _add(self, changes: dict[str, int]) -> None:
        """Pass the changes up one level at a time, so that siblings make the way together."""
        counts, parents = self._counts, self._parents
        while changes:
            above: dict[str, int] = {}
            for label, change in changes.items():
                if (parent := parents.get(label)) is not None:
                    above[parent] = above.get(parent, 0) + change
                if label not in counts:
                    self._children.setdefault(parent, set()).add(label)
                counts[label] = counts.get(label, 0) + change
            changes = above

    def _prune(self, label: str) -> None:
        for above in self._lineage(label):
            if above in self._own_counts or above in self._children or above not in self._counts:
                return
            del self._counts[above]
            siblings = self._children[parent := self._parents.get(above)]
            siblings.remove(above)
            if not siblings:
                del self._children[parent]

    def _rebuild(self) -> None:
        unfolded = {node for node, item in self.items_by_node.items() if item.isExpanded() and self._shown is None}
        scrolled, chosen = self.verticalScrollBar().value(), self.node
        above_matches: set[str] = set()
        self._shown = None
        if self._wanted:
            found = {label for label in self._counts if self._wanted in self._title_of(label).casefold()}
            matches = sorted(label for label in found if self._parents.get(label) not in found)[:_MOST_MATCHES]
            above_matches = {above for label in matches for above in self._lineage(self._parents.get(label))}
            self._shown = {*above_matches, *self._lineage(chosen.label), *found}
        with QSignalBlocker(self):
            self.clear()
            self.items_by_node = {node: Item(node, *look) for node, look in self._fixed.items()}
            self.addTopLevelItems([*self.items_by_node.values(), *self._make_items(None)])
            self.setRootIsDecorated(len(self._children) > 1)
            waiting = list(self.items_by_node)
            while waiting:
                node = waiting.pop()
                if node in unfolded or node.label in above_matches or len(self._counts) <= _OPEN_UP_TO:
                    waiting += self._unfold(node)
            self.node = chosen if chosen in self._fixed or chosen.label in self._counts else EVERYTHING
            self.choose(self.node)
            self.verticalScrollBar().setValue(scrolled)
        for node in self._fixed:
            self.items_by_node[node].setText(1, f"{self.count(node):,}")

    def _unfold(self, node: Node) -> list[Node]:
        item = self.items_by_node.get(node)
        if item is None or node.label is None:
            return []
        added = self._add_children(item)
        item.setExpanded(True)
        return added

    def _add_children(self, item: QTreeWidgetItem) -> list[Node]:
        if not isinstance(item, Item) or item.childCount() or item.node.label is None:
            return []
        children = self._make_items(item.node.label)
        item.addChildren(list(children))
        return [child.node for child in children]

    def _make_items(self, parent: str | None) -> list[Item]:
        labels = list(self._children.get(parent, ()))
        if self._shown is not None:  # below the last match, everything is shown again
            labels = [label for label in labels if label in self._shown] or (labels if parent else [])
        icon_name = "folder" if len(self._children) == 1 else ""  # a deep tree needs the room for its names
        items = [Item(Node(label), self._title_of(label), icon_name) for label in alphabetical(labels)]
        for item in items:
            self.items_by_node[item.node] = item
            item.setText(1, f"{self.count(item.node):,}")
            if item.node.label in self._children:
                item.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
        return items

    def _follow(self, item: QTreeWidgetItem | None) -> None:
        if isinstance(item, Item):
            self.node = item.node
            self.node_changed.emit()
