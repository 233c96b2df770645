"""What runs in the worker process, which owns the workspace. It has no Qt; `tasks.py` is its other end."""

import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from ctypes import c_longlong
from dataclasses import dataclass
from multiprocessing import parent_process
from multiprocessing.connection import Connection
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.errors import ClassmarkError, Conflict, NotFound
from engine.messages import Message
from engine.progress import SILENT, Progress, Step
from gui import error_log
from gui.snapshots import Snapshots

if TYPE_CHECKING:
    from engine.filing.batch import Batch
    from engine.workspace import Workspace

_REPORT_EVERY, _LISTEN_FOR = 0.05, 0.02  # seconds
_PORTION = 2000  # items that the window unpacks in a few milliseconds


@dataclass(frozen=True)
class Request:
    number: int
    function: bytes  # a pickled function of the `Host` and a `Progress`
    aside: bool = False  # to be answered while another call runs


@dataclass(frozen=True)
class Portion:
    """The next items of a result that is a long list."""

    items: list[Any]


@dataclass(frozen=True)
class Outcome:
    value: Any = None
    error: ClassmarkError | None = None


@dataclass(frozen=True)
class Apart:
    """Whether the running call is leaving the workspace alone, so that others can be answered beside it."""

    now: bool


@dataclass(frozen=True)
class Aside:
    outcome: Outcome


class Host:
    """Holds what is open in the worker process."""

    def __init__(self) -> None:
        self._workspace: Workspace | None = None
        self._model_batch: Batch | None = None
        self._snapshots: Snapshots | None = None

    @property
    def workspace(self) -> "Workspace":
        if self._workspace is None:
            raise NotFound(Message("No corpus is open. Open one first."))
        return self._workspace

    def batch(self, model_file: Path | None) -> "Batch":
        """Return the corpus's batch, or that of a model file that is open on its own."""
        from engine.filing.batch import Batch

        if model_file is None:
            return self.workspace.batch
        self._model_batch = self._model_batch or Batch.of_model_file(model_file)
        return self._model_batch

    def workspace_of(self, generation: int) -> "Workspace":
        """Return the workspace, unless it has moved on from the generation that the user was looking at."""
        if self._snapshots and generation != self._snapshots.generation:
            raise Conflict(Message("The classes changed before that could be done, so nothing was changed."))
        return self.workspace

    def open(self, folder: Path, language: str, generation: int, progress: Progress) -> None:
        from engine.workspace import Workspace

        self.close()
        self._workspace = Workspace.open(folder, progress, ocr=False)
        self._snapshots = Snapshots(self._workspace, language, generation)

    def use_language(self, language: str) -> None:
        """The captions that ship with the app are in English and in Chinese."""
        if self._snapshots:
            self._snapshots.language = language

    def close(self) -> None:
        workspace, self._workspace, self._snapshots = self._workspace, None, None
        batch, self._model_batch = self._model_batch, None
        if batch:
            batch.close()
        if workspace:
            workspace.close()

    def send_changes(self, send: Callable[[object], None]) -> None:
        if self._snapshots and (snapshot := self._snapshots.take()):
            send(snapshot)


def serve(connection: Connection, cancelled: c_longlong) -> None:
    """Answer calls until the window hangs up. `cancelled` holds the number of the call that should stop."""
    if sys.platform != "win32":
        os.setpgid(0, 0)  # so that the readers can be ended together with this process
    gc.set_threshold(100_000)  # by default, a large catalogue's objects are searched for cycles again and again
    threading.Thread(target=_end_with_window, daemon=True).start()
    _Server(connection, cancelled).run()


class _Server:
    def __init__(self, connection: Connection, cancelled: c_longlong) -> None:
        self._connection, self._cancelled = connection, cancelled
        self._host, self._sending = Host(), threading.Lock()
        self._hung_up = False

    def run(self) -> None:
        with closing(self._host):
            while not self._hung_up:
                self._take_call()

    def _take_call(self) -> None:
        try:
            call = self._connection.recv()
            if call is None:
                self._hung_up = True
            elif call.aside:
                self._send(Aside(_outcome(lambda: pickle.loads(call.function)(self._host, SILENT))))
            else:
                self._send_outcome(_outcome(lambda: self._perform(call)))
        except (EOFError, ConnectionError):
            self._hung_up = True

    def _send(self, message: object) -> None:
        with self._sending:
            self._connection.send(message)

    def _send_outcome(self, outcome: Outcome) -> None:
        if type(value := outcome.value) is list and value:
            *portions, last = (value[start : start + _PORTION] for start in range(0, len(value), _PORTION))
            for items in portions:
                self._send(Portion(items))
            outcome = Outcome(last)
        if error := _outcome(lambda: self._send(outcome)).error:  # an answer that cannot be pickled
            self._send(Outcome(error=error))

    def _perform(self, call: Request) -> Any:
        last: tuple[float, str] = (0.0, "")

        def report(step: Step) -> None:
            nonlocal last
            if time.monotonic() - last[0] >= _REPORT_EVERY or step.phase.template != last[1]:
                last = (time.monotonic(), step.phase.template)
                self._send(step)

        progress = Progress(report, lambda: self._cancelled.value == call.number, self._apart)
        try:
            return pickle.loads(call.function)(self._host, progress)
        finally:
            self._host.send_changes(self._send)

    @contextmanager
    def _apart(self) -> Iterator[None]:
        """Lend the workspace to a second thread. The running call goes on only once that has ended."""
        over = threading.Event()

        def listen() -> None:
            while not (over.is_set() or self._hung_up):
                if self._connection.poll(_LISTEN_FOR):
                    self._take_call()

        listener = threading.Thread(target=listen)
        listener.start()
        try:
            self._send(Apart(True))
            yield
        finally:
            over.set()
            listener.join()
            self._send(Apart(False))


def _outcome(work: Callable[[], Any]) -> Outcome:
    try:
        return Outcome(work())
    except ClassmarkError as error:
        return Outcome(error=error)
    except Exception as error:
        return Outcome(error=error_log.record(error))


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
