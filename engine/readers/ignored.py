"""Files and folders that systems and programs leave behind, which are nobody's documents."""

_NAMES = frozenset(
    {
        "thumbs.db",
        "ehthumbs.db",
        "desktop.ini",
        "icon\r",
        "__macosx",
        "$recycle.bin",
        "system volume information",
        "lost+found",
        "@eadir",
    }
)
_UNFINISHED = (".crdownload", ".partial")


def is_ignored(name: str) -> bool:
    """`name` is one file's or folder's name, not a path."""
    name = name.lower()
    return (
        name.startswith((".", "~$"))
        or name in _NAMES
        or name.endswith(_UNFINISHED)
        or (name.startswith("~") and name.endswith(".tmp"))
    )
