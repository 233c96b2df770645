"""The list in which methods are ticked."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QScrollArea

from engine.evaluation.contenders import Contender, composition
from engine.training.method import Method
from gui.language import say
from gui.tooltips import plain_tip
from gui.widgets.labels import Label, plain_caption
from gui.widgets.layouts import column, panel

Group = tuple[str, Iterable[Contender]]


class ContenderList(QScrollArea):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._checks: dict[QCheckBox, Contender] = {}
        self.setProperty("role", "bare")
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def offer(self, groups: Iterable[Group], ticked: Iterable[Contender]) -> None:
        """Each method comes once, in the first group that has it."""
        self._checks, wanted, seen = {}, {it.method for it in ticked}, set[Method]()
        lines = column(gap=6)
        for title, contenders in groups:
            sensible = [it for it in contenders if it.method not in seen and not it.method.problem()]
            seen.update(it.method for it in sensible)
            if sensible:
                lines.addSpacing(4)
                lines.addWidget(Label(title, "strong"))
            for contender in sensible:
                check = QCheckBox(plain_caption(say(contender.title)))
                check.setChecked(contender.method in wanted)
                check.setToolTip(plain_tip(say(composition(contender.method))))
                check.toggled.connect(self.changed)
                self._checks[check] = contender
                lines.addWidget(check)
        lines.addStretch()
        self.setWidget(panel(lines))

    def ticked(self) -> list[Contender]:
        return [contender for check, contender in self._checks.items() if check.isChecked()]
