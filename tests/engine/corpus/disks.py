"""Disks that fail or differ from the usual one, made by wrapping the system's calls."""

import errno
import io
import os
import sqlite3
from pathlib import Path

from engine.corpus.disk import usual_path


class Crash(BaseException):
    """The process is dead: nothing that it tries from now on takes effect."""


class Faults:
    """Counts file and database operations, and fails the one that `arm` names."""

    def __init__(self, monkeypatch):
        self.disarm()
        for name in ("link", "unlink", "rename", "replace", "mkdir", "rmdir", "fsync", "open", "utime"):
            monkeypatch.setattr(os, name, self._wrap(getattr(os, name), _disk_full))
        monkeypatch.setattr(io, "open", self._wrap(io.open, _disk_full))
        methods = ("execute", "executemany")
        failing = {name: self._wrap(getattr(sqlite3.Connection, name), _database_full) for name in methods}
        factory, connect = type("Connection", (sqlite3.Connection,), failing), sqlite3.connect
        monkeypatch.setattr(sqlite3, "connect", lambda *args, **options: connect(*args, factory=factory, **options))

    def arm(self, operation, crash):
        self._left, self._crash = operation, crash

    def disarm(self):
        """Returns whether the fault struck."""
        struck = getattr(self, "_struck", False)
        self._left, self._crash, self._struck = None, False, False
        return struck

    def _wrap(self, function, error):
        def wrapped(*args, **options):
            if self._left is not None:
                self._left -= 1
                if self._left == -1 or (self._struck and self._crash):
                    self._struck = True
                    raise Crash if self._crash else error()
            return function(*args, **options)

        return wrapped


def _disk_full():
    return OSError(errno.ENOSPC, "No space left on device")


def _database_full():
    error = sqlite3.OperationalError("database or disk is full")
    error.sqlite_errorcode = sqlite3.SQLITE_FULL
    return error


def refuse(monkeypatch, names, code, when=lambda *paths: True):
    def wrap(function):
        def wrapped(*args, **options):
            if when(*(usual_path(Path(argument)) for argument in args if isinstance(argument, str | Path))):
                raise OSError(code, os.strerror(code), str(args[0]))
            return function(*args, **options)

        return wrapped

    for name in names:
        monkeypatch.setattr(os, name, wrap(getattr(os, name)))


def ordinary(monkeypatch):
    pass


def without_links(monkeypatch):
    refuse(monkeypatch, ["link"], errno.EPERM)


def device_for_each_folder(monkeypatch):
    refuse(monkeypatch, ["link", "rename", "replace"], errno.EXDEV, lambda old, new: old.parent != new.parent)


def ignoring_case(monkeypatch):
    listdir = os.listdir

    def as_on_disk(path):
        if not isinstance(path, str | Path) or "corpus" not in Path(path).parts:
            return path
        path = Path(path)
        if path.name == "corpus":
            return path
        parent = as_on_disk(path.parent)
        try:
            return parent / next((name for name in listdir(parent) if name.lower() == path.name.lower()), path.name)
        except OSError:
            return parent / path.name

    def wrap(function):
        return lambda *args, **options: function(*map(as_on_disk, args), **options)

    for name in ("stat", "lstat", "link", "unlink", "rename", "replace", "mkdir", "rmdir", "listdir", "open"):
        monkeypatch.setattr(os, name, wrap(getattr(os, name)))
    monkeypatch.setattr("builtins.open", wrap(open))
