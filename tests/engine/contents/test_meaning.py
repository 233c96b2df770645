"""With a tiny model that looks each word's vector up in a table, and a local server in place of the hub."""

import json
import shutil
import threading
from functools import partial
from hashlib import sha1
from http.server import HTTPServer, SimpleHTTPRequestHandler

import numpy as np
import pytest

from engine import extras
from engine.cli.main import main
from engine.errors import Cancelled, ClassmarkError, InvalidInput, MissingExtra, UnusableModel
from engine.features import meaning
from engine.progress import Progress
from tests.engine.contents.conftest import write

pytestmark = pytest.mark.skipif(not meaning.installed(), reason="needs the semantic extra")

WORDS = ["?", "owl", "eel", "图书馆"]


def protobuf(*fields):
    """Each field is its number and an integer, text or bytes."""

    def varint(number):
        return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)

    def field(number, value):
        if isinstance(value, int):
            return varint(number << 3) + varint(value)
        value = value.encode() if isinstance(value, str) else value
        return varint(number << 3 | 2) + varint(len(value)) + value

    return b"".join(field(number, value) for number, value in fields)


def model_files(scale=1):
    def tensor(name, element_type):
        return protobuf((1, name), (2, protobuf((1, protobuf((1, element_type))))))

    gather = protobuf((1, "table"), (1, "input_ids"), (2, "vectors"), (4, "Gather"))
    table = protobuf((1, 4), (1, 4), (2, 1), (8, "table"), (9, (scale * np.eye(4, dtype="<f4")).tobytes()))
    graph = protobuf((1, gather), (2, "lookup"), (5, table), (11, tensor("input_ids", 7)), (12, tensor("vectors", 1)))
    tokenizer = {
        "version": "1.0",
        "added_tokens": [],
        "pre_tokenizer": {"type": "WhitespaceSplit"},
        "model": {"type": "WordLevel", "vocab": {word: n for n, word in enumerate(WORDS)}, "unk_token": "?"},
    }
    onnx = protobuf((1, 8), (7, graph), (8, protobuf((2, 14))))
    return {meaning.MODEL_FILE: onnx, "tokenizer.json": json.dumps(tokenizer)}


@pytest.fixture(autouse=True)
def new_user(tmp_path, monkeypatch):
    monkeypatch.delenv(meaning.FOLDER_VARIABLE, raising=False)
    monkeypatch.setattr(meaning, "_data_folder", lambda: tmp_path / "user")


@pytest.fixture
def model(tmp_path):
    meaning.choose_folder(folder := write(tmp_path / "model", model_files()))
    return folder


class HubHandler(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("X-Repo-Commit", "0" * 40)
        self.send_header("ETag", sha1(self.path.encode()).hexdigest())
        super().end_headers()


@pytest.fixture
def hub(tmp_path, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)  # not needed here, and under Wine it names a missing file
    for name in ("HF_HUB_ETAG_TIMEOUT", "HF_HUB_DOWNLOAD_TIMEOUT"):  # the user's may be too long for Windows' sockets
        monkeypatch.setattr(pytest.importorskip("huggingface_hub.constants"), name, 10)
    folder = write(tmp_path / "hub" / meaning.MODEL / "resolve" / "main", model_files())
    with HTTPServer(("127.0.0.1", 0), partial(HubHandler, directory=tmp_path / "hub")) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        local = partial(pytest.importorskip("huggingface_hub").hf_hub_download, cache_dir=tmp_path / "hub-cache")
        monkeypatch.setattr(
            "huggingface_hub.hf_hub_download", partial(local, endpoint=f"http://127.0.0.1:{server.server_port}")
        )
        yield folder
        server.shutdown()


def test_it_says_what_is_missing(monkeypatch, tmp_path):
    assert not meaning.available()
    with pytest.raises(MissingExtra, match="meaning --download"):
        meaning.embed(["owl"])
    monkeypatch.setenv(meaning.FOLDER_VARIABLE, str(tmp_path))
    assert "tokenizer.json" in str(meaning.why_unavailable())
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    with pytest.raises(MissingExtra, match="optional extra"):
        meaning.identity()


def test_vectors_are_unit_means_of_the_normalised_opening(model):
    vectors = meaning.embed(["ＯＷＬ 圖書\n館", "owl 图书馆", " ", "eel " * 128 + "owl"])
    half = 0.5**0.5
    np.testing.assert_allclose(vectors, [[0, half, 0, half], [0, half, 0, half], [0] * 4, [0, 0, 1, 0]], atol=1e-6)
    assert vectors.dtype == np.float32


def test_batches_keep_each_vector_with_its_text(model):
    texts = [" ".join(WORDS[(n * k) % 4] for k in range(n % 7)) for n in range(900)]
    np.testing.assert_allclose(meaning.embed(texts, in_batches=True), meaning.embed(texts), atol=1e-6)


def test_identity_goes_by_content(model, tmp_path, monkeypatch):
    first = meaning.identity()
    monkeypatch.setenv(meaning.FOLDER_VARIABLE, str(shutil.copytree(model, tmp_path / "copy")))
    assert meaning.identity() == first
    monkeypatch.setenv(meaning.FOLDER_VARIABLE, str(write(tmp_path / "other", model_files(scale=2))))
    assert meaning.identity() != first


def test_a_wrong_folder_is_refused_and_the_old_choice_stays(model, tmp_path):
    with pytest.raises(InvalidInput):
        meaning.choose_folder(tmp_path / "nowhere")
    with pytest.raises(UnusableModel):
        meaning.choose_folder(write(tmp_path / "cut", model_files() | {meaning.MODEL_FILE: b"cut"}))
    assert meaning.model_folder() == model


def test_download_from_the_command_line(hub, capsys):
    assert main(["meaning", "--download", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["available"]
    assert meaning.embed(["eel"]).tolist() == [[0, 0, 1, 0]]


def test_a_cancelled_or_failed_download_leaves_nothing(hub, tmp_path):
    steps = []
    with pytest.raises(Cancelled):
        meaning.download(Progress(steps.append, lambda: len(steps) > 2))
    (hub / meaning.MODEL_FILE).unlink()
    with pytest.raises(ClassmarkError, match=r"could not be downloaded \(.*404"):
        meaning.download()
    assert list((tmp_path / "user").iterdir()) == []


def test_embeddings_are_cached_by_content_and_model(model, reopen, monkeypatch, tmp_path):
    embedded, embed = [], meaning.embed
    monkeypatch.setattr(
        meaning, "embed", lambda texts, *rest, **options: embedded.extend(texts) or embed(texts, *rest, **options)
    )
    corpus, contents = reopen({"a/1.txt": "owl", "a/2.txt": "", "a/3.txt": "owl".encode("utf-16")})
    assert contents.embeddings(corpus.documents()).tolist() == [[0, 1, 0, 0], [0] * 4, [0, 1, 0, 0]]
    corpus, contents = reopen({"a/4.txt": "eel"})
    assert contents.embeddings(corpus.documents()[::-3]).tolist() == [[0, 0, 1, 0], [0, 1, 0, 0]]
    assert embedded == ["owl", "eel"]
    meaning.choose_folder(write(tmp_path / "other", model_files(scale=-1)))
    assert contents.embeddings(corpus.documents()[:1]).tolist() == [[0, -1, 0, 0]]


def test_a_removed_document_leaves_no_embedding(model, reopen):
    corpus, contents = reopen({"a/1.txt": "owl", "a/2.txt": "eel eel 图书馆"})
    _, removed = contents.embeddings(corpus.documents())
    (corpus.folder / "a/2.txt").unlink()
    corpus, contents = reopen()
    assert removed.tobytes() not in (corpus.cache_folder / "contents.sqlite").read_bytes()
    assert contents.embeddings(corpus.documents()).tolist() == [[0, 1, 0, 0]]
