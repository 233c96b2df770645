"""`format-1.sqlite` was written by Classmark 0.1, which imported a small table and `dewey-forms.mrc` into it."""

import shutil
from pathlib import Path

from engine.corpus.corpus import Corpus
from engine.workspace import Workspace
from engine.workspace.corrections import Corrections
from tests.engine.records.samples import FILES


def test_old_records_get_their_other_numbers_and_still_go_back_unchanged(tmp_path):
    (tmp_path / "old/.classmark").mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("format-1.sqlite"), tmp_path / "old/.classmark/catalogue.sqlite")
    with Workspace(Corpus.open(tmp_path / "old")) as workspace:
        corpus = workspace.corpus
        numbers = {document.id: document.full_labels for document in corpus.documents()}
        assert [numbers[name] for name in ("1", "2", "d0", "d1", "d2")] == [
            ("337", "338.947"),
            ("821.9",),
            ("016.8", "515.7"),
            ("621.381",),
            (),
        ]
        assert corpus.record_fields([1]) == [{"title": "World trade", "abstract": "Tariffs", "author": "Ann Example"}]
        Corrections(workspace).export_marc("dewey-forms.mrc", tmp_path / "out.mrc", only_changed=False)
    assert (tmp_path / "out.mrc").read_bytes() == (FILES / "dewey-forms.mrc").read_bytes()
