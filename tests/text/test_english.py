"""The built-in models on ordinary writing, which differs from their treebanks."""

import csv
import json
import re
import struct
import subprocess
from pathlib import Path

import pytest

MODELS = Path(__file__).parents[2] / "data/english"
INPUTS = Path(__file__).parent.parent / "inputs/text"
# The treebank lacks "fled", so no teacher has its lemma, and has "bit" only as a noun.
FLED = "She smiled. He stared. They fled."
UNLEARNT = {("english", FLED), ("english-accurate", FLED), ("english", "He bit me.")}


def cases():
    for name in ("english.tsv", "english-more.tsv"):
        with (INPUTS / name).open() as file:
            for row in list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]:
                for model in ["english"] + ["english-accurate"] * (row[0] in ("root", "lemmas")):
                    marks = pytest.mark.xfail(strict=True) if (model, row[1]) in UNLEARNT else ()
                    yield pytest.param(model, *row, id=f"{model}: {row[1][:30]}", marks=marks)


@pytest.mark.parametrize(("model", "check", "marked", "right"), list(cases()))
def test_ordinary_writing(arcwise, model, check, marked, right):
    marked = marked.replace("\\n", "\n")
    text = marked.replace(" ‖ ", " ").replace("‖", "")
    output = arcwise(
        "parse", "--text", "-m", model, "--format", "jsonl", stdin=text.encode()
    ).stdout
    sentences = [json.loads(line) for line in output.splitlines()]
    words = [word for sentence in sentences for word in sentence["words"]]
    if check == "lemmas":
        assert set(right.split()) <= {f"{word['form']}={word['lemma']}" for word in words}
    elif check == "words":
        assert [word["form"] for word in words] == right.split()
    elif check == "sentences":
        parts = [" ".join(part.split()) for part in marked.split("‖")]
        assert [sentence["text"] for sentence in sentences] == parts
    else:
        assert [(w["form"], w["upos"]) for w in words if w["head"] == 0] == [(right, "VERB")]


@pytest.mark.parametrize("name", ["english", "english-accurate", "english-phrases"])
def test_no_model_holds_an_address_a_number_or_a_sentence(name):
    data = (MODELS / f"{name}.model").read_bytes()
    entries = {}
    place = 32
    while place < len(data):
        sizes = struct.unpack_from("<QQ", data, place)
        start = place + 16 + -sizes[0] % 16 + sizes[0]
        entries[data[place + 16 : place + 16 + sizes[0]]] = data[start : start + sizes[1]]
        place = start + -sizes[1] % 16 + sizes[1]
    del entries[b"text/tokenizer/templates"]  # It has comments.
    texts = [value for value in entries.values() if value.decode(errors="ignore").encode() == value]
    assert sum(map(len, texts)) > 50_000
    private = rb"\w@\w+\.[a-z]|://\w|www\.\w|\d{3}[-.]\d{4}|\d{7}|([a-z]+ ){5}"
    assert [match[0] for text in texts for match in re.finditer(private, text)] == []


def test_the_models_fit_their_budget():
    assert sum(path.stat().st_size for path in MODELS.glob("*.model")) <= 40_000_000


@pytest.mark.parametrize(("name", "floor"), [("english", 85.5), ("english-accurate", 88.5)])
def test_accuracy_from_text(arcwise, treebank, name, floor):
    test = treebank("en_ewt").test
    text = subprocess.check_output([MODELS.parent / "treebank-text", test])
    parsed = arcwise("parse", "--text", "-m", name, stdin=text).stdout
    rows = arcwise.json("eval", "-v", test, "-", stdin=parsed)["rows"]
    assert {row["metric"]: row["f1"] for row in rows}["LAS"] >= floor
