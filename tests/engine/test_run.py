"""`run.py`, with a stand-in for the programs that it starts."""

import sys

import pytest

import run


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Returns what pip was asked to install, or None if it was not started."""
    project = tmp_path / "图书分类"
    (project / "engine").mkdir(parents=True)
    (project / ".venv").mkdir()
    (project / "pyproject.toml").touch()
    monkeypatch.setattr(run, "PROJECT", project)
    monkeypatch.setattr(sys, "version_info", (3, 11, 0))

    def install(*extras):
        commands = []
        monkeypatch.setattr(run.subprocess, "call", lambda command, **_: commands.append(command))
        run.install(set(extras), project / ".venv")
        return next((words[words.index("--prefer-binary") + 1 :] for words in commands if "pip" in words), None)

    return install


def test_users_get_a_copy_that_follows_upgrades_and_keeps_its_extras(install):
    assert [install(), install(), install("ocr"), install()] == [["."], None, [".[ocr]"], None]
    (run.PROJECT / "engine" / "new.py").touch()
    assert install() == [".[ocr]"]


def test_developers_install_once(install):
    assert install("dev") == ["--editable", ".[dev]"]
    (run.PROJECT / "engine" / "new.py").touch()
    assert install() is None


@pytest.mark.parametrize("version", [(3, 10, 0), (3, 14, 0), (4, 0, 0)])
def test_another_python_is_told_which_to_get_before_anything_is_tried(install, monkeypatch, version):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=f"Install Python {run.PYTHONS[-1]}"):
        patch.setattr(sys, "version_info", version)
        install()
