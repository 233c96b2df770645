"""Stand-ins for the libraries that would report on their use note the settings that they find on loading."""

import json
import os
import subprocess
import sys

import pytest

from tests.engine.contents.conftest import write
from tests.engine.readers import samples

SWITCHES = ("ORT_DISABLE_TELEMETRY", "HF_HUB_DISABLE_TELEMETRY", "HF_HUB_DISABLE_XET")
STAND_IN = f"""
import json, os, pathlib
pathlib.Path("found.json").write_text(json.dumps([os.environ.get(name) for name in {SWITCHES}]))
raise ImportError("a stand-in")
"""
COMMAND = "import sys; from engine.cli.main import main; main(sys.argv[1:])"


@pytest.mark.parametrize(
    "arguments",
    [
        [COMMAND, "text", "scan.png"],  # in a reader process
        [COMMAND, "meaning", "--folder", "model"],
        [COMMAND, "meaning", "--download"],
        ["from engine.features import meaning; meaning.choose_folder('model')"],
    ],
)
def test_telemetry_is_off_before_a_library_loads(tmp_path, arguments):
    libraries = {f"{name}.py": STAND_IN for name in ("onnxruntime", "huggingface_hub", "rapidocr", "tokenizers")}
    write(tmp_path, libraries | {"scan.png": samples.png(["maps"]), "model/a.onnx": "", "model/tokenizer.json": ""})
    environment = os.environ | dict.fromkeys(SWITCHES, "0") | {"XDG_DATA_HOME": str(tmp_path)}
    subprocess.run([sys.executable, "-c", *arguments], cwd=tmp_path, env=environment, capture_output=True)
    assert json.loads((tmp_path / "found.json").read_text()) == ["1", "1", "1"]
