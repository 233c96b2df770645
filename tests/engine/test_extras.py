"""With a stand-in for pip, so that nothing is fetched."""

import pytest

from engine import extras
from engine.errors import Cancelled, MissingExtra
from engine.progress import Progress


def use_pip(monkeypatch, script):
    monkeypatch.setattr(extras, "_PIP", ("-c", script))
    monkeypatch.setattr(extras, "find_spec", lambda name: True)


def test_only_the_extra_is_asked_for_and_a_failure_gives_its_cause(monkeypatch):
    use_pip(monkeypatch, "import sys; print('Collecting'); sys.exit(' '.join(sys.argv[1:]))")
    with pytest.raises(MissingExtra, match=r"onnxruntime.* rapidocr.* numpy==") as raised:
        extras.install("ocr")
    assert "tokenizers" not in str(raised.value)


@pytest.mark.parametrize(("line", "finishes"), [("Downloading", False), ("Installing collected packages", True)])
def test_it_can_be_cancelled_until_files_are_replaced(monkeypatch, tmp_path, line, finishes):
    done = tmp_path / "done"
    use_pip(
        monkeypatch,
        f"import time; print({line!r}); print(1); time.sleep({0 if finishes else 60}); open({str(done)!r}, 'w')",
    )
    steps = []
    checks = iter([False, False, False])
    progress = Progress(steps.append, lambda: next(checks, True) if finishes else len(steps) > 0)
    if finishes:
        extras.install("ocr", progress)
    else:
        with pytest.raises(Cancelled):
            extras.install("ocr", progress)
    assert done.exists() == finishes
