"""Lists what is in a folder now."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from engine.corpus import disk
from engine.corpus.names import shown
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.readers.ignored import is_ignored

Fingerprint = Callable[[Sequence[str]], Sequence[str | None]]  # full paths to digests, or None where unreadable

ONLINE_ONLY = Message("This file is only online, and was not downloaded.")
_LOOKING = Message("Looking through the folder")
_LINK = Message("This is a link. Links are not followed; copy the file or folder itself into the corpus.")
_UNREADABLE = Message("This cannot be opened now. Check its drive and your permissions.")


@dataclass(frozen=True)
class PassedOver:
    id: str
    reason: Message


@dataclass
class Listing:
    """Paths are relative, with "/"."""

    files: dict[str, tuple[int, int]] = field(default_factory=dict)  # size and time
    folders: set[str] = field(default_factory=set)
    online_only: set[str] = field(default_factory=set)  # files that reading would download
    links: list[str] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)

    def passed_over(self, not_downloaded: Iterable[str] = ()) -> list[PassedOver]:
        reasons = dict.fromkeys(self.links, _LINK) | dict.fromkeys(self.unreadable, _UNREADABLE)
        reasons |= dict.fromkeys(not_downloaded, ONLINE_ONLY)
        return [PassedOver(shown(path), reason) for path, reason in sorted(reasons.items())]

    def unseen(self, paths: Iterable[str]) -> set[str]:
        """Those paths of which the listing cannot say whether they are there."""
        blind = tuple(f"{path}/" for path in self.unreadable)
        return {path for path in paths if f"{path}/".startswith(blind)} if blind else set()


def list_folder(root: Path, progress: Progress = SILENT) -> Listing:
    listing = Listing()
    waiting = [""]
    with disk.explained(root):
        while waiting:
            folder = waiting.pop()
            try:
                with os.scandir(disk.long_path(root) / folder) as entries:
                    waiting += _list_entries(entries, f"{folder}/" if folder else "", listing, progress)
            except OSError:
                if not folder:
                    raise
                listing.unreadable.append(folder)
    return listing


def _list_entries(entries: Iterable[os.DirEntry[str]], prefix: str, listing: Listing, progress: Progress) -> list[str]:
    files, folders = listing.files, []
    for number, entry in enumerate(entries):
        if number % 500 == 0:
            progress.step(_LOOKING, len(files))
        if is_ignored(entry.name):
            continue
        path = prefix + entry.name
        try:
            status = entry.stat(follow_symlinks=False)
        except OSError:
            listing.unreadable.append(path)
            continue
        if entry.is_file(follow_symlinks=False):
            files[path] = (status.st_size, status.st_mtime_ns)
            if disk.is_online_only(status):
                listing.online_only.add(path)
        elif disk.is_link(status):
            listing.links.append(path)
        elif entry.is_dir():
            folders.append(path)
    listing.folders.update(folders)
    return folders
