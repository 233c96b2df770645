"""Calls for the worker that behave, or misbehave, on demand."""

import os
import subprocess
import sys
import time

from engine.messages import Message

WAITING = Message("Waiting")


def wait_for_file(path, progress):
    while not path.exists():
        progress.step(WAITING, 1, 4)
        time.sleep(0.01)
    return "found"


def hang_with_a_child(progress):
    """Reports the child's process id as its progress, and never looks up again."""
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
    progress.step(WAITING, child.pid, os.getpid())
    time.sleep(600)


def die():
    os._exit(9)


def quote(text):
    raise ValueError(text)


def numbers(count):
    return list(range(count))


def wait_apart(path, progress):
    """Like training, it lends out the workspace while it works."""
    with progress.apart():
        return wait_for_file(path, progress)
