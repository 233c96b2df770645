"""Install Classmark into `.venv` beside this file, then open it or run its tests. It needs only Python and pip."""

import argparse
import hashlib
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parent
ENVIRONMENT = PROJECT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def install(extras: str) -> None:
    """Once for each set of extras and each state of pyproject.toml."""
    wanted = hashlib.sha256((PROJECT / "pyproject.toml").read_bytes() + extras.encode()).hexdigest()
    receipt = ENVIRONMENT / f"installed-{wanted[:16]}"
    if receipt.exists():
        return
    print("Installing Classmark. The first time takes a few minutes.", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", ENVIRONMENT]):
        sys.exit("Python could not make an environment. On Debian or Ubuntu, run: sudo apt install python3-venv")
    if subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".{extras}"], cwd=PROJECT):
        sys.exit("Installing failed; the reason is above. Check the network connection, and try again.")
    receipt.touch()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other arguments go to Classmark, or to pytest.")
    parser.add_argument("--extras", action="store_true", help="also install OCR and the runtime of the meaning model")
    parser.add_argument("--test", action="store_true", help="install the developers' tools too, and run the tests")
    parser.add_argument("--install-only", action="store_true", help="install as for --test, and stop")
    options, others = parser.parse_known_args()
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is run by whichever Python the user has)
        sys.exit("Classmark needs Python 3.11 or later. Get it from python.org.")
    install("[dev]" if options.test or options.install_only else "[ocr,semantic]" if options.extras else "")
    if options.install_only:
        return 0
    if options.test:
        return subprocess.call([PYTHON, "-m", "pytest", "-q", "-n", "2", *others], cwd=PROJECT)
    return subprocess.call([PYTHON, "-m", "gui.launch", *others])


if __name__ == "__main__":
    sys.exit(main())
