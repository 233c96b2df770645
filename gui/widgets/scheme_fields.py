"""The two lists in which a scheme and its depth are chosen."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QComboBox

from engine.records.records import FULL_DEPTH, MAX_DEPTH, SCHEMES
from gui.language import say, tr

_USUAL_DEPTHS = 6


def choice_box(name: str) -> QComboBox:
    """Return a list that stays narrow however long the user's names in it are."""
    box = QComboBox()
    box.setAccessibleName(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(24)
    return box


def fill_box(box: QComboBox, texts: dict[str, str] | dict[int, str], current: object) -> None:
    box.clear()
    for value, text in texts.items():
        box.addItem(text, value)
    box.setCurrentIndex(box.findData(current))


class SchemeFields(QObject):
    scheme_chosen = Signal()  # by the user, as is the next
    depth_chosen = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.scheme_box, self.depth_box = choice_box(tr("Scheme")), choice_box(tr("Depth"))
        fill_box(self.scheme_box, {key: say(scheme.title) for key, scheme in SCHEMES.items()}, "none")
        self.scheme_box.activated.connect(self._take_scheme)
        self.depth_box.activated.connect(self.depth_chosen)
        self.show("none", 1)

    @property
    def scheme(self) -> str:
        return str(self.scheme_box.currentData())

    @property
    def depth(self) -> int:
        return int(self.depth_box.currentData())

    def show(self, scheme: str, depth: int) -> None:
        self._shown = scheme
        self.scheme_box.setCurrentIndex(self.scheme_box.findData(scheme))
        example = SCHEMES[scheme].example
        levels = SCHEMES[scheme].levels(example) if example else []
        deepest = max(len(levels) or _USUAL_DEPTHS, depth if depth <= MAX_DEPTH else 0)
        texts = {level: tr("{depth:# level|# levels}", depth=level) for level in range(1, deepest + 1)}
        for level, label in enumerate(levels, 1):
            texts[level] = tr("{depth}: classes such as {label}", depth=level, label=label)
        texts[FULL_DEPTH] = tr("Whole class numbers") if example else tr("All levels")
        fill_box(self.depth_box, texts, depth if depth in texts else FULL_DEPTH)

    def _take_scheme(self) -> None:
        if self.scheme != self._shown:
            self.show(self.scheme, 1 if self.scheme == "none" else FULL_DEPTH)
            self.scheme_chosen.emit()
