"""Install Classmark into `.venv` beside this file, then open it or run its tests. It needs only Python and pip."""

import argparse
import hashlib
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parent


def install(extras: str, environment: Path = PROJECT / ".venv") -> Path:
    """Once for each set of extras and each state of pyproject.toml. Returns the environment's Python."""
    python = environment / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    state = (PROJECT / "pyproject.toml").read_bytes() + extras.encode() + bytes(PROJECT)  # a moved folder counts too
    receipt = environment / f"installed-{hashlib.sha256(state).hexdigest()[:16]}"
    if receipt.exists():
        return python
    print("Installing Classmark. The first time takes a few minutes.", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", environment]):
        sys.exit("Python could not make an environment. On Debian or Ubuntu, run: sudo apt install python3-venv")
    if subprocess.call([python, "-m", "pip", "install", "--quiet", "--editable", f".{extras}"], cwd=PROJECT):
        sys.exit("Installing failed; the reason is above. Check the network connection, and try again.")
    receipt.touch()
    return python


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Other arguments go to Classmark, or to pytest.", allow_abbrev=False
    )
    parser.add_argument("--extras", action="store_true", help="also install OCR and the runtime of the meaning model")
    parser.add_argument("--test", action="store_true", help="install the developers' tools too, and run the tests")
    parser.add_argument("--install-only", action="store_true", help="install as for --test, and stop")
    parser.add_argument("--bundle", action="store_true", help="build Classmark for computers without Python, in dist/")
    options, others = parser.parse_known_args()
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is run by whichever Python the user has)
        sys.exit("Classmark needs Python 3.11 or later. Get it from python.org.")
    if options.bundle:  # an environment of its own, so that the developers' tools stay out of the bundle
        python = install("[bundle]", PROJECT / "build" / "environment")
        return subprocess.call([python, "-m", "bundle.build"], cwd=PROJECT)
    python = install("[dev]" if options.test or options.install_only else "[ocr,semantic]" if options.extras else "")
    if options.install_only:
        return 0
    if options.test:
        return subprocess.call([python, "-m", "pytest", "-q", "-n", "2", *others], cwd=PROJECT)
    return subprocess.call([python, "-P", "-m", "gui.launch", *others])  # -P: not a `gui` in the current folder


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
