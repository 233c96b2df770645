"""What runs in the worker process, which owns the workspace. It has no Qt; `tasks.py` is its other end."""

import inspect
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from ctypes import c_longlong
from dataclasses import dataclass
from multiprocessing import parent_process
from multiprocessing.connection import Connection
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.errors import ClassmarkError, NotFound
from engine.messages import Message
from engine.progress import Progress, Step
from gui import error_log
from gui.snapshots import Snapshots, in_chunks

if TYPE_CHECKING:
    from engine.workspace import Workspace

_REPORT_EVERY = 0.05  # seconds


@dataclass(frozen=True)
class Call:
    number: int
    function: Callable[..., Any]
    args: tuple[Any, ...]
    kwargs: dict[str, Any]


@dataclass(frozen=True)
class Portion:
    """The next items of a result that is a long list."""

    items: list[Any]


@dataclass(frozen=True)
class Outcome:
    value: Any = None
    error: ClassmarkError | None = None


class Host:
    """Opens and closes the workspace, and supplies each call with what it acts on."""

    def __init__(self) -> None:
        self._workspace: Workspace | None = None
        self._snapshots = Snapshots()

    def open(self, folder: Path, language: str, progress: Progress) -> None:
        from engine.workspace import Workspace

        self.close()
        self._workspace = Workspace.open(folder, progress)
        self.use_language(language)

    def use_language(self, language: str) -> None:
        """The captions that ship with the app are in English and in Chinese."""
        self._snapshots.language = language

    def close(self) -> None:
        workspace, self._workspace, self._snapshots = self._workspace, None, Snapshots()
        if workspace:
            workspace.close()

    def perform(self, call: Call, progress: Progress) -> Any:
        parameters = inspect.signature(call.function).parameters
        args, first = call.args, next(iter(parameters), None)
        if first == "self":
            args = (self._owner_of(call.function), *args)
        elif first == "workspace":
            args = (self._open_workspace(), *args)
        return call.function(*args, **call.kwargs, **({"progress": progress} if "progress" in parameters else {}))

    def send_changes(self, send: Callable[[object], None]) -> None:
        if self._workspace:
            for part in self._snapshots.changes(self._workspace):
                send(part)

    def _owner_of(self, method: Callable[..., Any]) -> object:
        """The workspace names each of its parts after the part's class."""
        name = method.__qualname__.split(".")[0].lower()
        if name == "host":
            return self
        return self._open_workspace() if name == "workspace" else getattr(self._open_workspace(), name)

    def _open_workspace(self) -> "Workspace":
        if self._workspace is None:
            raise NotFound(Message("No corpus is open. Open one first."))
        return self._workspace


def serve(connection: Connection, cancelled: c_longlong) -> None:
    """Answer calls until the window hangs up. `cancelled` holds the number of the call that should stop."""
    if sys.platform != "win32":
        os.setpgid(0, 0)  # so that the readers can be ended together with this process
    threading.Thread(target=_end_with_window, daemon=True).start()
    host, lock = Host(), threading.Lock()

    def send(message: object) -> None:
        with lock:
            connection.send(message)

    with closing(host), suppress(EOFError, ConnectionError):
        while call := connection.recv():
            _answer(call, host, send, cancelled)


def end_family(pid: int) -> None:
    """Kill a worker and every process that it started."""
    if sys.platform == "win32":
        command = ["taskkill", "/F", "/T", "/PID", str(pid)]
        subprocess.run(command, capture_output=True, check=False, creationflags=subprocess.CREATE_NO_WINDOW)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)


def _end_with_window() -> None:
    if window := parent_process():
        window.join()
        end_family(os.getpid())


def _answer(call: Call, host: Host, send: Callable[[object], None], cancelled: c_longlong) -> None:
    last: tuple[float, str] = (0.0, "")

    def report(step: Step) -> None:
        nonlocal last
        if time.monotonic() - last[0] >= _REPORT_EVERY or step.phase.template != last[1]:
            last = (time.monotonic(), step.phase.template)
            send(step)

    try:
        try:
            value = host.perform(call, Progress(report, lambda: cancelled.value == call.number))
        finally:
            host.send_changes(send)
        if type(value) is list and value:
            *portions, value = in_chunks(value)
            for items in portions:
                send(Portion(items))
        send(Outcome(value))
    except ClassmarkError as error:
        send(Outcome(error=error))
    except Exception as error:
        send(Outcome(error=error_log.record(error)))
