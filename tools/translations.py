"""Bring the translation files up to date with the code, and compile them: `python -m tools.translations`."""

import ast
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

PROJECT = Path(__file__).resolve().parent.parent
FILES = {
    language: PROJECT / "resources" / "translations" / f"classmark_{language}.ts" for language in ("zh_CN", "zh_TW")
}
_OURS = "context[name='classmark']"  # the other contexts fill gaps in Qt's own translations, and are left alone


def first_arguments() -> Iterator[tuple[str, ast.expr]]:
    """Of every `tr` and `Message`, each with its file. Qt's lupdate would give each class a context of its own."""
    for path in sorted([*PROJECT.glob("engine/**/*.py"), *PROJECT.glob("gui/**/*.py")]):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(func=ast.Name(id="tr" | "Message"), args=[first, *_]):
                    yield path.relative_to(PROJECT).as_posix(), first


def templates() -> list[str]:
    return sorted({str(node.value) for _, node in first_arguments() if isinstance(node, ast.Constant)})


def read(path: Path) -> dict[str, str]:
    """The finished translations, by template."""
    return {
        message.findtext("source", ""): text
        for message in ElementTree.parse(path).iterfind(f"{_OURS}/message")
        if (text := message.findtext("translation")) and message.find("translation[@type]") is None
    }


def update(path: Path, wanted: list[str]) -> None:
    """Keep the entries that are still used, drafts and comments included, and add empty ones for the rest."""
    tree = ElementTree.parse(path)
    (context,) = tree.iterfind(_OURS)
    entries = {message.findtext("source"): message for message in context.iter("message")}
    context[1:] = [
        entries[template] if template in entries else _empty_entry(template) for template in wanted
    ]  # the first is its name
    ElementTree.indent(tree, "")
    body = ElementTree.tostring(tree.getroot(), encoding="unicode")
    path.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n', "utf-8", newline="\n")


def _empty_entry(template: str) -> ElementTree.Element:
    message = ElementTree.Element("message")
    ElementTree.SubElement(message, "source").text = template
    ElementTree.SubElement(message, "translation", type="unfinished")
    return message


def release(path: Path) -> None:
    lrelease = Path(sysconfig.get_path("scripts")) / "pyside6-lrelease"
    subprocess.run([lrelease, "-silent", "-nounfinished", path, "-qm", path.with_suffix(".qm")], check=True)


def main() -> int:
    wanted, missing = templates(), 0
    for language, path in FILES.items():
        update(path, wanted)
        release(path)
        finished = read(path)
        print(f"{language}: {len(finished):,} of {len(wanted):,} translated")
        for template in wanted:
            if template not in finished:
                print(f"  {template!r}")
                missing += 1
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
