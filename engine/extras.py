"""The optional parts of Classmark, which the window can add when the user asks. A bundle has them all."""

import re
import subprocess
import sys
from importlib import invalidate_caches
from importlib.util import find_spec
from typing import Literal

from engine.errors import MissingExtra
from engine.messages import Message
from engine.progress import SILENT, Progress

Extra = Literal["ocr", "semantic"]

_MODULES = {"ocr": ("onnxruntime", "rapidocr"), "semantic": ("onnxruntime", "tokenizers", "huggingface_hub")}
_PIP = ("-m", "pip", "install", "--prefer-binary", "--no-input", "--disable-pip-version-check", "--progress-bar=off")
_DOWNLOADING, _INSTALLING = Message("Downloading"), Message("Installing")


def is_installed(extra: Extra) -> bool:
    return all(map(find_spec, _MODULES[extra]))


def install(extra: Extra, progress: Progress = SILENT) -> None:
    """Fetch the extra's packages with pip, into the environment that Classmark runs in."""
    from importlib import metadata

    marked = (line.partition(";") for line in metadata.requires("classmark") or ())
    wanted = [name.strip() for name, _, marker in marked if re.search(rf"extra == .{extra}\b", marker)]
    in_use = [f"{name}=={metadata.version(name)}" for name in ("numpy", "pillow")]  # Windows cannot replace these
    progress.step(_DOWNLOADING)
    if not find_spec("pip"):  # pipx and uv leave it out
        _run(["-m", "ensurepip"], progress)
    _run([*_PIP, *wanted, *in_use], progress)
    invalidate_caches()


def _run(arguments: list[str], progress: Progress) -> None:
    last_line = ""
    with subprocess.Popen(
        [sys.executable, "-u", *arguments],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    ) as process:
        try:
            for line in filter(str.strip, process.stdout or ()):
                progress.check()
                last_line = line.strip()
                if line.startswith("Installing collected"):
                    progress.step(_INSTALLING)
                    progress = SILENT  # stopping now would leave half of it
        except BaseException:
            process.kill()
            raise
    if process.returncode:
        raise MissingExtra(
            Message("It could not be added ({cause}). Check the internet connection, and try again.", cause=last_line)
        )
