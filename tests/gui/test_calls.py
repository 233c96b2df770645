"""A call for the worker is pickled with the variables that it uses, which mypy cannot check."""

import ast
from pathlib import Path

import gui

WORKER_PARAMETERS = {"workspace", "_workspace", "progress", "host"}
WINDOW_ONLY = {"self", "session", "tr", "say", "current_language"}


def test_no_call_for_the_worker_uses_the_window():
    calls = [
        (path, node)
        for path in Path(gui.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Lambda) and WORKER_PARAMETERS & {parameter.arg for parameter in node.args.args}
    ]
    wrong = [
        f"{path}:{call.lineno} uses {name.id}"
        for path, call in calls
        for name in ast.walk(call.body)
        if isinstance(name, ast.Name) and name.id in WINDOW_ONLY
    ]
    assert calls and not wrong
