"""Rows and columns in one expression."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QScrollArea, QSplitter, QVBoxLayout, QWidget

from gui import theme

STRETCH = None
Item = QWidget | QLayout | None


def row(*items: Item, gap: int = 8, margin: int = 0, grow: Item = None) -> QHBoxLayout:
    """`grow` is the item that takes the spare room; STRETCH leaves it empty."""
    layout = QHBoxLayout()
    _fill(layout, items, gap, margin, grow)
    return layout


def column(*items: Item, gap: int = 8, margin: int = 0, grow: Item = None) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, items, gap, margin, grow)
    return layout


def panel(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling(layout: QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setWidget(panel(layout))
    return area


def splitter(*panes: tuple[QWidget, int]) -> QSplitter:
    """Panes side by side, each with its share of the width."""
    split = QSplitter(Qt.Orientation.Horizontal)
    split.setHandleWidth(theme.GAP)
    split.setChildrenCollapsible(False)
    for pane, _ in panes:
        split.addWidget(pane)
    split.setSizes([share * 1000 for _, share in panes])
    return split


def _fill(layout: QBoxLayout, items: tuple[Item, ...], gap: int, margin: int, grow: Item) -> None:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item, int(item is grow))
        else:
            layout.addWidget(item, int(item is grow))
