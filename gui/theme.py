"""Colours, type sizes and spacing, in light and dark. `resources/style.qss` applies them to widgets."""

from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

import resources

MARGIN = 20  # around a page
GAP = 12  # between the blocks of a page

# token: (light, dark)
COLOURS = {
    "window": ("#f6f7f8", "#1c1f23"),
    "sidebar": ("#eaedef", "#16181b"),
    "surface": ("#ffffff", "#24282d"),
    "hover": ("#eff2f4", "#2e333a"),
    "border": ("#dce0e4", "#373d45"),
    "outline": ("#c2c9d0", "#4b535d"),
    "text": ("#1d242b", "#e5e8eb"),
    "muted": ("#5b6672", "#a6b0ba"),
    "disabled": ("#9aa3ad", "#68717b"),
    "accent": ("#1f6f78", "#62c0c9"),
    "accent_hover": ("#185b63", "#7fd0d7"),
    "accent_soft": ("#d9ecee", "#24434a"),
    "on_accent": ("#ffffff", "#0e2326"),
    "good": ("#26733f", "#74c78f"),
    "good_soft": ("#e0f2e5", "#233b2c"),
    "warning": ("#8f5a00", "#e8b65c"),
    "warning_soft": ("#fdf0d3", "#43371e"),
    "danger": ("#b3362c", "#f0908a"),
    "danger_soft": ("#fbe5e2", "#482a29"),
}

# name: (multiple of the system's size, weight)
TYPE_SIZES = {
    "small": (0.92, QFont.Weight.Normal),
    "body": (1.0, QFont.Weight.Normal),
    "strong": (1.0, QFont.Weight.DemiBold),
    "reading": (1.1, QFont.Weight.Normal),
    "heading": (1.15, QFont.Weight.DemiBold),
    "title": (1.55, QFont.Weight.DemiBold),
    "figure": (2.2, QFont.Weight.DemiBold),
}

_ROLES = {
    "window": ("Window",),
    "surface": ("Base", "Button", "ToolTipBase", "Light"),
    "hover": ("AlternateBase", "Midlight"),
    "outline": ("Mid", "Dark"),
    "text": ("WindowText", "Text", "ButtonText", "ToolTipText"),
    "muted": ("PlaceholderText",),
    "accent": ("Highlight", "Accent", "Link", "LinkVisited"),
    "on_accent": ("HighlightedText",),
}
_SMALLEST_POINT_SIZE = 10  # Chinese is hard to read below this

_current = {token: light for token, (light, _) in COLOURS.items()}


def colour(token: str) -> QColor:
    """Ask at the time of painting, since the theme can change."""
    return QColor(_current[token])


def font(size: str) -> QFont:
    scale, weight = TYPE_SIZES[size]
    scaled = QApplication.font()
    scaled.setPointSizeF(scaled.pointSizeF() * scale)
    scaled.setWeight(weight)
    return scaled


def use_theme(choice: str) -> None:
    """`choice` is "light", "dark" or "system"."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    if not app.styleSheet():
        app.setStyle("Fusion")
        base = app.font()
        base.setPointSizeF(max(base.pointSizeF(), _SMALLEST_POINT_SIZE))
        app.setFont(base)
    dark = choice == "dark" or (choice != "light" and app.styleHints().colorScheme() == Qt.ColorScheme.Dark)
    _current.update({token: pair[dark] for token, pair in COLOURS.items()})
    app.setPalette(_palette())
    sheet = Template((resources.FOLDER / "style.qss").read_text(encoding="utf-8"))
    app.setStyleSheet(sheet.substitute(_current, icons=(resources.FOLDER / "icons").as_posix()))
    # Windows gives lists a smaller font, which cramps their painted rows.
    app.setFont(app.font(), "QAbstractItemView")  # type: ignore[arg-type]  # the stub asks for bytes


def _palette() -> QPalette:
    palette = QPalette(colour("surface"), colour("window"))
    for token, roles in _ROLES.items():
        for role in roles:
            palette.setColor(QPalette.ColorRole[role], colour(token))
    for role in _ROLES["text"]:
        palette.setColor(QPalette.ColorGroup.Disabled, QPalette.ColorRole[role], colour("disabled"))
    return palette
