"""File operations that stay inside the corpus and never overwrite."""

import ctypes
import errno
import filecmp
import os
import re
import shutil
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from engine.errors import Conflict, InvalidInput, NotFound, StorageFailure
from engine.messages import Message
from engine.progress import SILENT, Progress

STORE = ".classmark"
SET_ASIDE = f"{STORE}/set-aside"  # files whose adding was undone; never emptied by the app
INCOMING = f"{STORE}/incoming"  # copies on their way in

_PARTIAL = ".classmark-partial"
_WINDOWS = os.name == "nt"
_JUNCTION = 0xA0000003
_HIDDEN = 0x2
_ONLINE_ATTRIBUTES = 0x400000 | 0x40000 | 0x1000  # Windows: RECALL_ON_DATA_ACCESS, RECALL_ON_OPEN and OFFLINE
_DATALESS = 0x40000000  # macOS: SF_DATALESS
_LONG, _LONG_SHARE = "\\\\?\\", "\\\\?\\UNC\\"
_LONGEST_USUAL_PATH = 247  # MAX_PATH, less the room that Windows keeps for a name within a folder
_ODD_PART = re.compile(r"(^|/)\.{0,2}(/|$)|\x00" + (r"|[\\:]" if _WINDOWS else ""))
_IN_STORE = re.compile(r"\.classmark(/|$)(?!(set-aside|incoming)(/|$))", re.IGNORECASE)


def is_inner_path(path: str) -> bool:
    """Whether a path, by its spelling, stays within the corpus and clear of the catalogue."""
    return not (_ODD_PART.search(path) or _IN_STORE.match(path))


def is_link(status: os.stat_result) -> bool:
    return stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", 0) == _JUNCTION


def is_online_only(status: os.stat_result) -> bool:
    """Whether this is a placeholder of OneDrive, iCloud or the like, which is downloaded when it is read."""
    attributes, flags = getattr(status, "st_file_attributes", 0), getattr(status, "st_flags", 0)
    return bool(attributes & _ONLINE_ATTRIBUTES or flags & _DATALESS)


def with_long_prefix(path: str) -> str:
    """An absolute Windows path in the spelling that may be longer than 260 characters."""
    if path.startswith(_LONG):
        return path
    return _LONG_SHARE + path[2:] if path.startswith("\\\\") else _LONG + path


def without_long_prefix(path: str) -> str:
    return "\\\\" + path[len(_LONG_SHARE) :] if path.startswith(_LONG_SHARE) else path.removeprefix(_LONG)


def long_path(path: Path) -> Path:
    """The path, spelled so that whatever lies below it can be reached, however deep."""
    return Path(with_long_prefix(os.path.abspath(path))) if _WINDOWS else path  # noqa: PTH100 (links stay links)


def usual_path(path: Path) -> Path:
    """The reverse of `long_path`, if the path is short enough for that. Not every program takes the long spelling."""
    return Path(_usual(str(path))) if _WINDOWS else path


def full_paths(root: Path, paths: Iterable[str]) -> list[str]:
    """As `usual_path(root / path)` for each, at a tenth of the cost."""
    start = os.path.join(root, "")  # noqa: PTH118
    return [_usual(start + path.replace("/", os.sep)) for path in paths]


def _usual(path: str) -> str:
    short = without_long_prefix(path)
    return short if len(short) <= _LONGEST_USUAL_PATH else path


def hide(folder: Path) -> None:
    """Windows does not hide a folder for the dot in its name."""
    if sys.platform == "win32":
        attributes = folder.stat().st_file_attributes
        ctypes.windll.kernel32.SetFileAttributesW(str(folder), attributes | _HIDDEN)


def locate(root: Path, path: str, checked: set[str]) -> Path:
    """The full path, provided that no folder on the way is a link. `checked` saves asking twice."""
    if not is_inner_path(path):
        raise InvalidInput(Message("“{path}” is not a place within the corpus.", path=path))
    folder = path
    while (folder := folder.rpartition("/")[0]) and folder not in checked:
        refuse_link(root / folder)
        checked.add(folder)
    return root / path


def refuse_link(path: Path) -> None:
    try:
        linked = is_link(path.lstat())
    except OSError:
        return  # whatever uses the path will meet the same error, and can explain it better
    if linked:
        raise InvalidInput(Message("“{path}” is a link, which Classmark does not follow. Remove it.", path=str(path)))


def in_the_way(path: str) -> Conflict:
    return Conflict(Message("“{path}” already exists and would be overwritten. Move or rename it first.", path=path))


@contextmanager
def explained(place: Path) -> Iterator[None]:
    """Turn the system's errors into sentences."""
    try:
        yield
    except OSError as error:
        path = without_long_prefix(os.fsdecode(error.filename or place))
        if isinstance(error, FileExistsError):
            raise in_the_way(without_long_prefix(os.fsdecode(error.filename2 or path))) from error
        if isinstance(error, FileNotFoundError):
            gone = Message("“{path}” is no longer there. Check that its drive is connected, and refresh.", path=path)
            raise NotFound(gone) from error
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            message = Message("The disk that holds “{path}” is full. Free some space and try again.", path=path)
        elif isinstance(error, PermissionError) or error.errno in (errno.EROFS, errno.EBUSY):
            message = Message(
                "“{path}” is in use or protected. Close the program that has it open, or check your permissions.",
                path=path,
            )
        else:
            cause = error.strerror or str(error)
            message = Message(
                "“{path}” cannot be used ({cause}). Check its drive and try again.", path=path, cause=cause
            )
        raise StorageFailure(message) from error


def move(source: Path, target: Path) -> None:
    """Raises FileExistsError rather than overwrite. If it is cut short, `move_back` tidies up."""
    try:
        _rename(source, target)
    except OSError as error:
        if error.errno != errno.EXDEV or source.is_dir():
            raise
        partial = target.with_name(_PARTIAL)
        partial.unlink(missing_ok=True)
        try:
            copy(source, partial)
            sync_file(partial)
            _rename(partial, target)
        finally:
            partial.unlink(missing_ok=True)
        sync_folder(target.parent)
        source.unlink()


def move_back(source: Path, target: Path) -> None:
    """Reverse a move that may be whole, partial or never begun. This may itself be cut short and repeated."""
    for end in (source, target):
        if os.path.lexists(end.with_name(_PARTIAL)):
            end.with_name(_PARTIAL).unlink()
    if not os.path.lexists(target):
        return
    if os.path.lexists(source):
        if not all(stat.S_ISREG(end.lstat().st_mode) for end in (source, target)):
            return
        if target.stat().st_size == 0 or filecmp.cmp(source, target, shallow=False):
            target.unlink()  # a reserved name, or a second copy
            return
        if source.stat().st_size > 0:
            return  # someone has put another file there since, so both stay
        source.unlink()
    source.parent.mkdir(parents=True, exist_ok=True)
    move(target, source)


def _rename(source: Path, target: Path) -> None:
    if _WINDOWS or not stat.S_ISREG(source.lstat().st_mode):
        if os.path.lexists(target):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(target))
        source.rename(target)  # Windows never overwrites, and elsewhere a folder replaces only an empty one
        return
    try:
        os.link(source, target)  # unlike rename, this fails if the target exists
    except (FileExistsError, FileNotFoundError):
        raise
    except OSError:
        # Memory sticks and many shares have no hard links. Reserve the name, then replace the reservation.
        target.touch(exist_ok=False)
        try:
            source.replace(target)
        except OSError:
            target.unlink()
            raise
    else:
        source.unlink()


def copy(source: Path, target: Path, progress: Progress = SILENT) -> None:
    """Copy to a new file, keeping the time but not a read-only flag."""
    with source.open("rb") as original, target.open("xb") as duplicate:
        while chunk := original.read(1 << 22):
            progress.check()
            duplicate.write(chunk)
        status = os.fstat(original.fileno())
    with suppress(OSError):  # some shares let nobody set times or modes
        os.utime(target, ns=(status.st_atime_ns, status.st_mtime_ns))
        target.chmod(status.st_mode & 0o777 | stat.S_IWUSR)


def remove_if_empty(folder: Path) -> None:
    """A folder that the system will not give up stays, since nothing depends on its going."""
    try:
        folder.rmdir()
    except PermissionError:
        # OneDrive and custom icons mark a folder read-only, and Windows then refuses to remove it.
        with suppress(OSError):
            if not any(folder.iterdir()):
                folder.chmod(folder.stat().st_mode | stat.S_IWRITE)
                folder.rmdir()
    except OSError as error:
        if error.errno not in (errno.ENOENT, errno.ENOTEMPTY, errno.EEXIST, errno.ENOTDIR, errno.EBUSY):
            raise


def clear_incoming(root: Path) -> None:
    """What lies here is a copy of a file that its owner still has."""
    with suppress(InvalidInput):
        remove_scratch(locate(root, INCOMING, set()))


def remove_scratch(folder: Path) -> None:
    """Remove a folder of our own copies, as far as that can be done."""
    shutil.rmtree(folder, ignore_errors=True)
    for path, _, _ in os.walk(folder, topdown=False):
        with suppress(OSError):
            remove_if_empty(Path(path))


def sync_file(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def sync_folder(folder: Path) -> None:
    """Make moves survive a power cut. Windows and some shares cannot, and see to it themselves."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
