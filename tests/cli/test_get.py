"""`arcwise get`, against a server on this machine."""

import http.server
import io
import re
import subprocess
import tarfile
import threading
from pathlib import Path

import pytest


def tarball(files):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as archive:
        for name, contents in files.items():
            entry = tarfile.TarInfo(f"top/{name}")
            entry.size = len(contents)
            archive.addfile(entry, io.BytesIO(contents))
    return data.getvalue()


@pytest.fixture
def server(sample, tmp_path, monkeypatch):
    """Serves `archives`, by treebank, after a redirect as GitHub does."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            served.requests.append(self.path)
            if found := re.fullmatch(r"/UD_(.*)/archive/refs/tags/r2\.16\.tar\.gz", self.path):
                self.send_response(302)
                self.send_header("Location", "/" + found[1])
            else:
                self.send_response(200 if self.path[1:] in served.archives else 404)
            self.end_headers()
            self.wfile.write(served.archives.get(self.path[1:], b""))

        def log_message(self, *arguments):
            pass

    files = {path.name: path.read_bytes() for path in (sample.train, sample.dev, sample.test)}
    others = {"README.md": b"# Toy\nLicense: CC BY-NC 4.0\n", "../out.conllu": b"", "x.xml": b""}
    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as served:
        served.requests = []
        served.archives = {"German-GSD": tarball(files | others)}
        monkeypatch.setenv("ARCWISE_UD_URL", f"http://127.0.0.1:{served.server_port}")
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=served.serve_forever, args=[0.01]).start()
        yield served
        served.shutdown()


def test_a_language_is_fetched_once_and_then_works_offline(arcwise, server):
    assert "arcwise get german" in arcwise("parse", "-m", "german", status=1).stderr
    assert server.requests == []
    output = arcwise("get", "de", "--epochs", 2)
    assert "CC BY-NC 4.0" in output.stderr and "epoch 2" in output.stderr
    assert b"-m german\n" in output.stdout and re.search(rb"LAS +[3-9]\d\.\d\d", output.stdout)

    requests = len(server.requests)
    arcwise("get", "German", "--parser", "graph", "--epochs", 1)
    for name in "german", "de", "deu", "UD_German-GSD":
        assert arcwise.json("info", name)["parser"].startswith("graph:fast")
    assert b"\troot\t" in arcwise("parse", "--text", "-m", "german", stdin=b"Hunde bellen.").stdout
    assert len(server.requests) == requests


def test_python_gets_another_treebank_of_a_language(server):
    package = pytest.importorskip("arcwise")
    server.archives["German-HDT"] = server.archives["German-GSD"]
    got = package.get("German-HDT", epochs=1)
    assert (got.name, got.licence) == ("german", "CC BY-NC 4.0") and got.scores.las > 30
    assert package.load("german").to_bytes() == got.model.to_bytes()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda whole: whole[:-4], "damaged"),
        (lambda whole: whole[:-8] + bytes(8), "damaged"),
        (lambda whole: b"<html>Please log in</html>", "damaged"),
        (lambda whole: tarball({"README.md": b""}), "no .conllu files"),
    ],
)
def test_a_broken_download_leaves_nothing(arcwise, server, tmp_path, change, message):
    server.archives["German-GSD"] = change(server.archives["German-GSD"])
    assert message in arcwise("get", "german", status=1).stderr
    assert "404" in arcwise("get", "french", status=1).stderr
    assert list(tmp_path.iterdir()) == []


def test_bad_usage_sends_no_request(arcwise, server):
    for words in ["klingon"], ["../x-y"], ["de", "--release=main"], ["de", "--parser=none"]:
        arcwise("get", *words, status=2)
    assert server.requests == []


def test_the_script_downloads_a_treebank_alone(arcwise, server, tmp_path, monkeypatch):
    monkeypatch.setenv("ARCWISE", arcwise.path)
    script = Path(__file__).parents[2] / "data/download-treebank"
    folder = "treebanks/UD_German-GSD-r2.16"
    for _ in range(2):
        assert (
            subprocess.check_output([script, "German-GSD"], cwd=tmp_path, text=True)
            == folder + "\n"
        )
    assert len(server.requests) == 2
    names = {path.name[-7:] for path in tmp_path.rglob("*") if path.is_file()}
    assert names == {".conllu", "ADME.md", "reebank"} and not list(tmp_path.rglob("out.conllu"))
    assert "exists" in arcwise("get", "--treebank-only", "de", "treebanks", status=1).stderr
