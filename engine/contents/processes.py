"""Starting, keeping and ending reader processes.

They are plain subprocesses. Unlike multiprocessing's, they do not import the parent's main module, so they
start at once and need no `__main__` guard.
"""

import atexit
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from engine.contents.job import BatchResult, Item, Job
from engine.contents.worker import FROZEN_FLAG, READY, Fault
from engine.errors import ClassmarkError
from engine.messages import Message
from engine.parallel import CORES
from engine.progress import Step
from engine.readers import limits
from engine.readers.reading import DAMAGED, Reading

MOST_READERS = CORES
_IDLE_SECONDS = 60  # after which waiting readers give back their memory
_LARGE_KILOBYTES = 1 << 20
_START = "import sys; sys.path[:] = sys.argv[2:]; from engine.contents.worker import serve; serve(float(sys.argv[1]))"
_BROKEN_PIPE = (OSError, EOFError, ValueError, pickle.UnpicklingError)
_PIPE_BYTES = 1 << 18  # fewer waits for the interpreter lock; Linux refuses it to a user who has many pipes open


class StartFailure(ClassmarkError):
    def __init__(self, cause: str) -> None:
        super().__init__(
            Message(
                "Classmark could not start reading ({cause}). Close other programs and try again. "
                "If that does not help, install Classmark again.",
                cause=cause,
            )
        )


class ReaderProcess:
    def __init__(self, large_pipes: bool = True) -> None:
        self.used = False
        self._seconds = limits.MAX_SECONDS
        self._ready = False
        self._job: Job | None = None
        frozen = getattr(sys, "frozen", False)
        arguments = [FROZEN_FLAG, str(self._seconds)] if frozen else ["-c", _START, str(self._seconds), *sys.path]
        try:
            self._process = subprocess.Popen(
                [sys.executable, *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,  # the reader writes to it only until it is ready
                pipesize=_PIPE_BYTES if large_pipes else -1,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise StartFailure(str(error)) from error
        assert self._process.stdin and self._process.stdout and self._process.stderr
        self._requests, self._replies, self._errors = self._process.stdin, self._process.stdout, self._process.stderr

    def wait_until_ready(self) -> None:
        """No work is sent before this, so that a bad start is never blamed on a file, nor a bad file on the start."""
        while not self._ready:
            if not (line := self._replies.readline()):
                last_words = self._errors.read().decode(errors="replace").strip().rpartition("\n")[2]
                raise StartFailure(last_words or f"exit status {self._process.wait()}")
            self._ready = line.endswith(READY)  # start-up scripts may print before it

    def read(self, job: Job, batch: list[Item], report: Callable[[Step], None]) -> BatchResult | Reading:
        """A Reading says why the process died on this batch."""
        last_heard = time.monotonic()
        try:
            if job is not self._job:
                self._job = job
                self._send(job)
            self._send(batch)
            while not isinstance(reply := pickle.load(self._replies), BatchResult):
                last_heard = time.monotonic()
                if isinstance(reply, Fault):
                    raise RuntimeError(reply.trace)
                if isinstance(reply, Step):
                    report(reply)
        except _BROKEN_PIPE:
            if time.monotonic() - last_heard >= self._seconds:
                return limits.TOO_SLOW
            return limits.TOO_COMPLEX if self._ran_out_of_memory() else DAMAGED
        self.used = True
        return reply

    def _ran_out_of_memory(self) -> bool:
        """A native parser that is refused memory aborts, just as it does on a damaged file."""
        if sys.platform != "linux" or self._process.returncode is not None:  # only Linux caps memory
            return False
        import resource

        with suppress(ChildProcessError, ProcessLookupError):  # it was cancelled, and has been waited for
            os.kill(self._process.pid, signal.SIGKILL)  # Popen's own kill would wait for it, and drop the figures
            peak = os.wait4(self._process.pid, 0)[2].ru_maxrss
            # A child's peak starts at its parent's.
            return peak > max(_LARGE_KILOBYTES, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
        return False

    def end_job(self) -> None:
        self._job = None
        with suppress(OSError):
            self._send(None)

    def alive(self) -> bool:
        return self._process.poll() is None

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.wait()
        self._replies.close()
        self._errors.close()
        with suppress(OSError):
            self._requests.close()

    def _send(self, request: object) -> None:
        self._requests.write(pickle.dumps(request, pickle.HIGHEST_PROTOCOL))
        self._requests.flush()


class _IdleReaders:
    """Readers between jobs. They have their dictionaries loaded, so the next job starts at full speed."""

    def __init__(self) -> None:
        self._readers: list[ReaderProcess] = []
        self._lock = threading.Lock()
        self._timer: threading.Timer | None = None

    def take(self) -> ReaderProcess:
        with self._lock:
            while self._readers:
                if (reader := self._readers.pop()).alive():
                    return reader
                reader.close()
        return ReaderProcess()

    def give(self, reader: ReaderProcess) -> None:
        with self._lock:
            self._readers.append(reader)
            if self._timer:
                self._timer.cancel()
            self._timer = threading.Timer(_IDLE_SECONDS, self.close)
            self._timer.daemon = True
            self._timer.start()

    def close(self) -> None:
        with self._lock:
            for reader in self._readers:
                reader.kill()
            while self._readers:
                self._readers.pop().close()


IDLE = _IdleReaders()
atexit.register(IDLE.close)
