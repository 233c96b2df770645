"""Install Classmark into `.venv` beside this file, then open it or run its tests. It needs only Python and pip."""

import argparse
import hashlib
import json
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parent
PACKAGES = "engine", "gui", "resources"
PYTHONS = ("3.11", "3.12", "3.13")  # those for which every dependency has wheels on all three systems


def install(extras: "set[str]", environment: Path = PROJECT / ".venv") -> Path:
    """Install Classmark unless it is up to date, and return the environment's Python. Earlier extras stay."""
    python = environment / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    receipt = environment / "installed.json"
    before = json.loads(receipt.read_text()) if receipt.exists() else {}
    extras = extras.union(before.get("extras", ()))
    # Users get a copy: Python 3.11 cannot follow an editable install to a Chinese folder name in a GBK locale.
    editable = "dev" in extras
    state = {"extras": sorted(extras), "source": fingerprint(with_code=not editable)}
    if state.items() <= before.items():
        return python
    version = check_python()
    print("Installing Classmark. The first time takes a few minutes.", flush=True)
    afresh = ["--clear"] if before.get("python", version) != version else []
    if subprocess.call([sys.executable, "-m", "venv", *afresh, environment]):
        sys.exit("Python could not make an environment. On Debian or Ubuntu, run: sudo apt install python3-venv")
    wanted = ["--editable"] * editable + [f".[{','.join(sorted(extras))}]" if extras else "."]
    if subprocess.call([python, "-m", "pip", "install", "--quiet", "--prefer-binary", *wanted], cwd=PROJECT):
        sys.exit("Installing failed, for the reason above. Mend that, and try again.")
    if editable:  # pip compiles only what it copies, and Python may have been told not to keep what it compiles
        subprocess.call([python, "-m", "compileall", "-q", *PACKAGES], cwd=PROJECT)
    receipt.write_text(json.dumps({**state, "python": version}))
    return python


def check_python() -> str:
    version = ".".join(map(str, sys.version_info[:2]))
    if version not in PYTHONS or sys.maxsize < 2**32:
        sys.exit(
            f"Classmark needs a 64-bit Python from {PYTHONS[0]} to {PYTHONS[-1]}, and this is {sys.version}.\n"
            f"Install Python {PYTHONS[-1]} from python.org, and run this file with it. "
            f"On Windows, type: py -{PYTHONS[-1]} run.py"
        )
    return version


def fingerprint(with_code: bool) -> str:
    """A digest that changes when the project is moved or upgraded."""
    digest = hashlib.sha256(bytes(PROJECT) + (PROJECT / "pyproject.toml").read_bytes())
    for package in PACKAGES if with_code else ():
        for path in sorted((PROJECT / package).rglob("*")):
            if path.is_file() and path.suffix != ".pyc":
                digest.update(bytes(path) + path.read_bytes())
    return digest.hexdigest()


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Other arguments go to Classmark, or to pytest.", allow_abbrev=False
    )
    parser.add_argument("--extras", action="store_true", help="also install OCR and the runtime of the meaning model")
    parser.add_argument("--test", action="store_true", help="install the developers' tools too, and run the tests")
    parser.add_argument("--install-only", action="store_true", help="install as for --test, and stop")
    parser.add_argument("--bundle", action="store_true", help="build Classmark for computers without Python, in dist/")
    options, others = parser.parse_known_args()
    if options.bundle:  # an environment of its own, so that the developers' tools stay out of the bundle
        python = install({"bundle"}, PROJECT / "build" / "environment")
        return subprocess.call([python, "-m", "bundle.build"], cwd=PROJECT)
    developing = options.test or options.install_only
    python = install({"dev"} if developing else {"ocr", "semantic"} if options.extras else set())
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
