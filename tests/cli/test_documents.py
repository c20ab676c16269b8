"""Folders and tables as input, and the ids of their documents."""

import csv
import gzip
import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

TEXTS = {
    "r1": "Cats eat fish",
    "r2": "and dogs don't. They bark,\nloudly.",
    "r3": "",
    "r 4": "  Naïve “quotes” stay. " + "The battery died. " * 3000,
    "=r5": "=1+1 is fine.",
}


@pytest.fixture
def table(tmp_path):
    with open(tmp_path / "reviews.csv", "w", newline="", encoding="utf-8-sig") as file:
        csv.writer(file).writerows([("key", "body"), *TEXTS.items()])
    return ["reviews.csv", "--text-column", "body", "--id-column", "key"]


@pytest.fixture
def folder(tmp_path):
    files = {
        "b.txt": b"Dogs bark",
        "a.txt": "Cats eat fish.".encode("utf-16"),
        "sub/c.md.gz": gzip.compress(b"Birds sing.\n"),
        "empty.txt": b"",
        "photo.png": b"\x89PNG\r\n\x1a\n\0\0\0",
        "index.csv": b"name,year\n",
        ".git/HEAD": b"ref: main\n",
    }
    for name, data in files.items():
        (tmp_path / "texts" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "texts" / name).write_bytes(data)
    return "texts"


def objects(output):
    return [json.loads(line) for line in output.stdout.splitlines()]


def rows(output):
    return list(csv.DictReader(io.StringIO(output.stdout.decode())))


def test_each_row_is_parsed_as_it_would_be_alone(arcwise, table):
    options = ("--format=jsonl", "--offsets")
    sentences = objects(arcwise("parse", *table, *options))
    assert len({sentence["sent_id"] for sentence in sentences}) == len(sentences)
    for key, text in TEXTS.items():
        alone = objects(arcwise("parse", "--text", *options, stdin=text.encode()))
        own = [sentence for sentence in sentences if sentence["doc"] == key]
        assert [[w | {"misc": 0} for w in s["words"]] for s in own] == [
            [w | {"misc": 0} for w in s["words"]] for s in alone
        ]


def test_conllu_is_valid_and_keeps_its_documents_when_read_again(arcwise, table, tmp_path):
    arcwise("parse", *table, "-o", "parsed.conllu")
    validate = [Path(sys.executable).parent / "udvalidate", "--lang=en", "--level=2"]
    result = subprocess.run([*validate, tmp_path / "parsed.conllu"], capture_output=True)
    assert result.returncode == 0, result.stderr.decode()
    for command in ["search", "{$}", "--format=csv"], ["parse", "--format=csv"]:
        first, again = (rows(arcwise(*command, *files)) for files in (table, ["parsed.conllu"]))
        assert [row["doc"] for row in first] == [row["doc"] for row in again]


def test_csv_has_a_row_for_each_word(arcwise, table):
    words = rows(arcwise("parse", *table, "--format=csv"))
    assert ",".join(words[2].values()) == "r1,1,3,fish,fish,NOUN,NN,Number=Sing,2,obj,9,13"
    assert words[-1]["doc"] == "'=r5" and not any(w["form"].startswith("=") for w in words)


@pytest.mark.parametrize(
    ("name", "data", "ids"),
    [
        ("t.csv", "text\nA cat.\n\nA dog.\n", ["1", "3"]),
        ("t.tsv", "id\ttext\n7\tA cat.\n\tA dog.\n", ["7", "t.tsv:2"]),
        ("t.csv", "id,Tell us about your stay.\na,A cat ran.\n", ["a"]),
        ("t.jsonl", '{"id": 89014103211118510721, "text": "A cat."}', ["89014103211118510721"]),
        ("t.jsonl", '{"id": 7, "text": "A cat."}\n{"id": 8, "text": null}\n', ["7"]),
    ],
)
def test_a_table_is_known_by_its_name(arcwise, tmp_path, name, data, ids):
    (tmp_path / name).write_text(data)
    assert [
        sentence["doc"] for sentence in objects(arcwise("parse", name, "--format=jsonl"))
    ] == ids


def test_what_is_not_parsed_is_reported(arcwise, tmp_path):
    (tmp_path / "t.csv").write_text("a1,Great phone\na2,Dogs eat meat.\na3,\n")
    remarks = arcwise("parse", "t.csv", "--text-column=2", "-o", "words.csv").stderr
    assert 'took "Great phone" for the name of a column' in remarks and "no text: 1" in remarks
    assert (tmp_path / "words.csv").read_text().startswith("doc,sent_id,")


def test_a_bad_row_or_column_is_named(arcwise, tmp_path):
    (tmp_path / "t.csv").write_text("id,text\n1,A cat.\n2,A dog,barks.\n3,A cow.\n")
    assert "t.csv:3" in arcwise("parse", "t.csv", status=1).stderr
    assert arcwise("parse", "t.csv", "--skip-invalid").stdout.count(b"# newdoc") == 2
    assert (
        '"key" among "id", "text"' in arcwise("parse", "t.csv", "--id-column=key", status=1).stderr
    )


def test_a_folder_is_read_in_order_without_what_is_no_text(arcwise, folder, classifier):
    names = ["texts/a.txt", "texts/b.txt", "texts/sub/c.md.gz"]
    output = arcwise("parse", folder, "--format=jsonl")
    assert [sentence["doc"] for sentence in objects(output)] == names
    assert all(f"out texts/{name}" in output.stderr for name in ("photo.png", "index.csv", ".git"))
    assert [row["doc"] for row in rows(arcwise("search", "{$}", folder, "--format=csv"))] == names

    labelled = rows(arcwise("classify", folder, "-m", classifier))
    alone = arcwise("classify", "--lines", "-m", classifier, stdin=b"Dogs bark").stdout
    assert [row["doc"] for row in labelled if row["predicted"]] == names
    assert labelled[1]["predicted"] == alone.decode().strip()


def test_a_file_of_a_folder_is_never_overwritten(arcwise, folder, tmp_path):
    for command in ["parse"], ["search", "{}"]:
        arcwise(*command, folder, "-o", "texts/b.txt", status=1)
    assert (tmp_path / "texts/b.txt").read_bytes() == b"Dogs bark"


def test_hidden_folders_and_predictions_are_no_data(arcwise, sample, tmp_path):
    (tmp_path / "data/.checkpoints").mkdir(parents=True)
    for name in ("data/gold.conllu", "data/.checkpoints/gold.conllu"):
        (tmp_path / name).write_bytes(sample.dev.read_bytes())
    arcwise("run", sample.dev, sample.dev, "data/predicted.conllu", "--epochs", 1)
    for command in (("parse",), ("search", "{$}", "--count")):
        assert arcwise(*command, "data").stdout == arcwise(*command, "data/gold.conllu").stdout
