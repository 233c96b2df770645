"""The licence texts that travel with the bundle, taken from the packages that it was built from."""

import re
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

HERE = Path(__file__).resolve().parent
_NOTICE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
_CODE = (".py", ".pyc", ".pyi")


def write(folder: Path) -> None:
    for name in ("LICENSE", "NOTICES.md"):
        shutil.copy(HERE.parent / name, folder)
    texts = shutil.copytree(HERE / "licences", folder / "licences")
    for place in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(place).glob("LICENSE.txt"):
            shutil.copy(path, texts / "Python.txt")
    for package in dependencies():
        own = texts / f"{package.name}-{package.version}"
        own.mkdir()
        for file in package.files or ():
            if file.name == "METADATA" or (_NOTICE.search(str(file)) and file.suffix not in _CODE):
                shutil.copy(str(file.locate()), own / "-".join(file.parts[1:] or file.parts))


def dependencies() -> list[metadata.Distribution]:
    """Every installed package that Classmark needs with both extras, directly or through another."""
    waiting, seen = [("classmark", "ocr"), ("classmark", "semantic")], set()
    while waiting:
        if (wanted := waiting.pop()) not in seen:
            seen.add(wanted)
            for need in map(Requirement, metadata.requires(wanted[0]) or ()):
                if need.marker is None or need.marker.evaluate({"extra": wanted[1]}):
                    waiting += [(metadata.distribution(need.name).name, extra) for extra in ("", *need.extras)]
    return [metadata.distribution(name) for name in sorted({name for name, _ in seen} - {"classmark"}, key=str.lower)]
