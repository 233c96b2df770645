from tests.benchmarks.kills import kill_repeatedly


def test_a_killed_process_loses_nothing(tmp_path):
    assert kill_repeatedly(tmp_path / "corpus", kills=4)["kills survived"] == 4
