"""The line icons in `resources/icons`, tinted when they are painted so that they follow the theme."""

from functools import cache, lru_cache

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QIconEngine, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

import resources
from gui import theme

_clones: list[QIconEngine] = []  # Qt takes these over, but PySide would free them under it


@cache
def icon(name: str, tone: str = "muted") -> QIcon:
    """`tone` is a colour token."""
    return QIcon(_Tinted(name, tone))


def app_icon() -> QIcon:
    return QIcon(str(resources.FOLDER / "icons" / "classmark.svg"))


class _Tinted(QIconEngine):
    def __init__(self, name: str, tone: str) -> None:
        super().__init__()
        self._name, self._tone = name, tone

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        tone = "disabled" if mode == QIcon.Mode.Disabled else "accent" if state == QIcon.State.On else self._tone
        return _drawn(self._name, theme.colour(tone).name(), size.width(), size.height())

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        painter.drawPixmap(rect, self.pixmap(rect.size() * painter.device().devicePixelRatioF(), mode, state))

    def clone(self) -> QIconEngine:
        _clones.append(_Tinted(self._name, self._tone))
        return _clones[-1]


@lru_cache(maxsize=512)
def _drawn(name: str, colour: str, width: int, height: int) -> QPixmap:
    """Spare width stays empty on the right, as a gap before a button's text."""
    side = min(width, height)
    drawing = (resources.FOLDER / "icons" / f"{name}.svg").read_bytes()
    pixmap = QPixmap(width, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(drawing.replace(b"currentColor", colour.encode())).render(painter, QRectF(0, 0, side, side))
    return pixmap
