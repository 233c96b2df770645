"""The reference pages and the lists of dependencies say what the program really is."""

import ast
import re
import subprocess
import sys
import tomllib
from importlib import metadata
from pathlib import Path

import pytest

from engine.cli.main import main

PROJECT = Path(__file__).parents[2]


def page(name):
    return (PROJECT / name).read_text("utf-8")


def test_the_examples_of_the_python_api_run(tmp_path):
    text = page("docs/python-api.md")
    examples = re.findall(r"^```python\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    (tmp_path / "examples.py").write_text("\n".join(examples), "utf-8")
    done = subprocess.run([sys.executable, "examples.py"], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Astronomy/Slow beef stew.txt -> Cooking" in done.stdout
    assert "Cancelled." in done.stdout
    assert [name for name in re.findall(r"`(engine/\S+\.py)`", text) if not (PROJECT / name).exists()] == []


def test_every_command_option_and_choice_is_in_the_manual(capsys, monkeypatch):
    def words(*command):
        with pytest.raises(SystemExit):
            main([*command, "--help"])
        shown = capsys.readouterr().out
        yield from re.findall(r"--[a-z-]+", shown)
        for choices in re.findall(r"\{(\S+)\}", shown):
            yield from choices.split(",")
        for name in re.findall(r"^    ([a-z]+)\b", shown, re.MULTILINE):
            yield name
            yield from words(*command, name)

    monkeypatch.setenv("COLUMNS", "1000")
    monkeypatch.setenv("NO_COLOR", "1")
    real, written = set(words()), set(re.findall(r"[\w-]+", page("docs/command-line.md")))
    assert {"suggestions", "--only-changed", "ridge"} <= real
    assert real - written == set()
    assert {word for word in written if re.match(r"--\w", word)} - real == set()


def plain(name):
    return re.match(r"[\w.-]+", name)[0].lower().replace("_", "-")


def declared():
    project = tomllib.loads(page("pyproject.toml"))["project"]
    extras = project["optional-dependencies"]
    return set(map(plain, [*project["dependencies"], *extras["ocr"], *extras["semantic"]]))


def test_the_dependencies_are_the_packages_that_are_imported():
    imported = set()
    for path in [*PROJECT.glob("engine/**/*.py"), *PROJECT.glob("gui/**/*.py")]:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported.update(alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.partition(".")[0])
    providers = metadata.packages_distributions()
    foreign = imported - sys.stdlib_module_names - {"engine", "gui", "resources"}
    needed = {plain(providers.get(module, [module])[0]) for module in foreign}
    assert needed - {"shiboken6"} == declared()  # PySide6 pins shiboken6 to its own version


def test_every_dependency_has_a_notice():
    assert declared() <= set(map(plain, re.findall(r"^\| (\w\S*)", page("NOTICES.md"), re.MULTILINE)))
