"""The two lists in which a scheme and its depth are chosen."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QComboBox

from engine.records.choice import MAX_DEPTH
from engine.schemes.numbers import SCHEMES
from gui.language import say, tr

_USUAL_DEPTHS = 6


def choice_box(name: str) -> QComboBox:
    """A list that stays narrow however long the user's names in it are."""
    box = QComboBox()
    box.setAccessibleName(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(24)
    return box


class SchemeFields(QObject):
    scheme_chosen = Signal()  # by the user, as is the next
    depth_chosen = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.scheme_box, self.depth_box = choice_box(tr("Scheme")), choice_box(tr("Depth"))
        for key, scheme in SCHEMES.items():
            self.scheme_box.addItem(say(scheme.title), key)
        self.scheme_box.activated.connect(self._take_scheme)
        self.depth_box.activated.connect(self.depth_chosen)
        self.show("none", 1)

    @property
    def scheme(self) -> str:
        return str(self.scheme_box.currentData())

    @property
    def depth(self) -> int:
        return self.depth_box.currentIndex() + 1

    def show(self, scheme: str, depth: int) -> None:
        self._shown = scheme
        self.scheme_box.setCurrentIndex(self.scheme_box.findData(scheme))
        self.depth_box.clear()
        example = SCHEMES[scheme].example
        shown = len(SCHEMES[scheme].levels(example)) if example else _USUAL_DEPTHS
        for level in range(1, min(max(shown, depth), MAX_DEPTH) + 1):
            if example and level <= shown:
                label = SCHEMES[scheme].levels(example)[level - 1]
                self.depth_box.addItem(tr("{depth}: classes such as {label}", depth=level, label=label))
            else:
                self.depth_box.addItem(tr("{depth:# level|# levels}", depth=level))
        self.depth_box.setCurrentIndex(min(depth, self.depth_box.count()) - 1)

    def _take_scheme(self) -> None:
        if self.scheme != self._shown:
            self.show(self.scheme, 1 if self.scheme == "none" else 2)
            self.scheme_chosen.emit()
