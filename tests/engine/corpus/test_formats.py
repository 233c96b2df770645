"""`format-1.sqlite` was written by Classmark 0.1. Never write it again: every later version must open it as it is."""

import shutil
from pathlib import Path

from engine.corpus.corpus import Corpus
from tests.engine.corpus.folders import FILES, tree, write


def test_a_format_1_catalogue_opens_with_the_same_contents(root, tmp_path):
    moved = {path.replace("Art", "艺术").replace("loose", "TH2%2F6 [%]/loose"): text for path, text in FILES.items()}
    old = write(tmp_path / "old", moved)
    (old / ".classmark").mkdir()
    shutil.copy(Path(__file__).with_name("format-1.sqlite"), old / ".classmark/catalogue.sqlite")
    with Corpus.open(old) as corpus:
        corpus.scan()
        assert [(it.key, it.name, it.label, it.state) for it in corpus.documents()] == [
            (1, "two.txt", "艺术/Prints", "given"),
            (2, "one.txt", "艺术", "given"),
            (3, "same.txt", "艺术", "given"),
            (4, "same.txt", "Law", "given"),
            (5, "three.txt", "Law", "excluded"),
            (6, "loose.txt", "TH2/6", "confirmed"),
            (7, "Title 1", "510", "confirmed"),
            (8, "标题", None, "given"),
        ]
        assert [(it.text, it.original, it.imported_label) for it in corpus.stored_records([7, 8])] == [
            ("text 1", "row 1 621.3", "621.3"),
            ("正文", b"\x1e\xff", None),
        ]
        assert str(corpus.redo().description) == "Confirm the class of “same.txt”"
        for _ in corpus.history():
            corpus.undo()
        assert tree(old) == tree(root) and corpus.setting("scheme") is None
