"""`python -m tools.wheels` checks that users of each stated Python and system can install without a compiler."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product

from run import PROJECT, PYTHONS

_SYSTEMS = ("x86_64-pc-windows-msvc", "aarch64-apple-darwin", "x86_64-manylinux_2_34")
_PURE_PYTHON_SOURCES = ("jieba",)


def problem(python: str, system: str) -> str:
    """The resolver's complaint, or an empty string."""
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--extra=ocr", "--extra=semantic", "-q"]
    command += [f"--python-version={python}", f"--python-platform={system}", "--only-binary=:all:"]
    command += [f"--no-binary={name}" for name in _PURE_PYTHON_SOURCES]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0"}
    done = subprocess.run(command, cwd=PROJECT, env=environment, capture_output=True, text=True, check=False)
    return f"Python {python} on {system}:\n{done.stderr}" if done.returncode else ""


if __name__ == "__main__":
    with ThreadPoolExecutor(4) as threads:
        problems = list(filter(None, threads.map(lambda target: problem(*target), product(PYTHONS, _SYSTEMS))))
    print("\n".join(problems) or f"Python {', '.join(PYTHONS)} have wheels on Windows, macOS and Linux.")
    sys.exit(bool(problems))
