"""What Qt needs of a Linux system. Without these checks it would abort with a message for programmers."""

import ctypes
import os
import re
import sys
from pathlib import Path

from engine.messages import Message

# library: (the package on Debian and Ubuntu, the package on Fedora)
_PACKAGES = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl"),
    "libGL.so.1": ("libgl1", "libglvnd-glx"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libgthread-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
}


def advice_on_library(loader_error: str) -> Message | None:
    """The loader names only the first library that it misses, so the others are looked for as well."""
    named = re.search(r"(lib[\w.+-]+\.so[\d.]*): cannot open", loader_error)
    if named is None:
        return None
    if named[1] not in _PACKAGES:
        return Message(
            "Classmark's window needs the system library {library}. Install the package that provides it.",
            library=named[1],
        )
    missing = [name for name in _PACKAGES if name == named[1] or _load_error(name)]
    debian, fedora = (
        " ".join(dict.fromkeys(names)) for names in zip(*map(_PACKAGES.__getitem__, missing), strict=True)
    )
    return Message(
        "Classmark's window needs system libraries that are not installed: {libraries}.\n"
        "On Debian or Ubuntu: sudo apt install {debian}\nOn Fedora: sudo dnf install {fedora}",
        libraries=", ".join(missing),
        debian=debian,
        fedora=fedora,
    )


def advice_on_display() -> Message | None:
    if sys.platform != "linux" or os.environ.get("QT_QPA_PLATFORM", "xcb") != "xcb" or os.getenv("WAYLAND_DISPLAY"):
        return None
    if not os.environ.get("DISPLAY"):
        return no_display()
    from PySide6.QtCore import QLibraryInfo

    plugin = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms", "libqxcb.so")
    return advice_on_library(_load_error(str(plugin)))


def no_display() -> Message:
    return Message(
        "Classmark's window found no display to open on. Start it from a desktop, or connect with “ssh -X”. "
        "Without a display, use classmark-cli, which does the same work."
    )


def _load_error(library: str) -> str:
    try:
        ctypes.CDLL(library)
    except OSError as error:
        return str(error)
    return ""
