"""A reader process: pickled requests on standard input, pickled replies on standard output.

A request is a Job (which begins), a batch of items, or None (the job is over). The replies are
the line READY once, then for each batch any number of Steps and one BatchResult, or a Fault.
"""

import faulthandler
import os
import pickle
import signal
import sys
import threading
import time
from queue import SimpleQueue
from typing import Any, NamedTuple

from engine.contents.job import BATCH_SECONDS, Job, Reader
from engine.progress import Progress, Step

READY = b"ready\n"
FROZEN_FLAG = "--classmark-reader"
_BEAT_SECONDS = 0.2
_MOST_MEMORY = 6 << 30  # room for the largest file allowed, or for OCR


class Fault(NamedTuple):
    """A mistake of ours, which is not to be blamed on the file."""

    trace: str


def serve_if_asked() -> None:
    """A frozen build has no interpreter to start but itself, so it calls this before anything else."""
    if sys.argv[1:2] == [FROZEN_FLAG]:
        serve(float(sys.argv[2]))


def serve(seconds: float) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl+C means
    if sys.platform == "linux":  # elsewhere this limit is missing or not enforced
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if not 0 <= soft <= _MOST_MEMORY:
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, hard))
    try:
        _Server(seconds).run()
    except BaseException as error:
        os.write(2, repr(error).encode(errors="replace"))
    finally:
        os._exit(1)


class _Server:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds + BATCH_SECONDS
        self._incoming, self._replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        self._nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(self._nowhere, 0)  # on Windows, importing numpy hangs while a thread waits on standard input
        os.dup2(self._nowhere, 1)  # what a parser prints must not mix with the replies
        self._requests: SimpleQueue[Any] = SimpleQueue()
        self._last_beat = 0.0
        self._step: Step | None = None

    def run(self) -> None:
        threading.Thread(target=self._listen, daemon=True).start()
        os.dup2(self._nowhere, 2)  # the parent reads it only if the start fails, so it would fill up
        self._replies.write(READY)
        self._replies.flush()
        reader = None
        while True:
            request = self._requests.get()
            if isinstance(request, Job):
                reader = Reader(request, Progress(self._report, self._beat))
            elif request is None:
                reader = None
            elif reader:
                self._send(self._answer(reader, request))

    def _answer(self, reader: Reader, batch: list[Any]) -> object:
        self._step = None
        self._reset_timer()
        try:
            return reader.read(batch)
        except MemoryError:
            raise
        except Exception:
            import traceback

            return Fault(traceback.format_exc())
        finally:
            faulthandler.cancel_dump_traceback_later()

    def _listen(self) -> None:
        """The pipe closes when the parent ends, however it ends, and this process goes with it."""
        try:
            while True:
                self._requests.put(pickle.load(self._incoming))
        finally:
            os._exit(0)

    def _reset_timer(self) -> None:
        # faulthandler's timer is a C thread, so it ends even a parser that hangs with the interpreter lock held.
        faulthandler.dump_traceback_later(self._seconds, exit=True, file=self._nowhere)
        self._last_beat = time.monotonic()

    def _report(self, step: Step) -> None:
        self._step = step

    def _beat(self) -> bool:
        """Every report of progress asks whether it was cancelled, which is the sign of life."""
        if time.monotonic() - self._last_beat > _BEAT_SECONDS:
            self._reset_timer()
            self._send(self._step)
        return False

    def _send(self, reply: object) -> None:
        self._replies.write(pickle.dumps(reply, pickle.HIGHEST_PROTOCOL))
        self._replies.flush()
