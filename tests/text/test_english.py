"""The built-in model on ordinary writing, which differs from its treebank."""

import csv
import json
from pathlib import Path

import pytest

INPUTS = Path(__file__).parent.parent / "inputs/text"
# The treebank lacks "fled" and "drains", and has "bit" only as a noun.
UNLEARNT = {"She smiled. He stared. They fled.", "The battery drains quickly.", "He bit me."}


def cases():
    for name in ("english.tsv", "english-more.tsv"):
        with (INPUTS / name).open() as file:
            for row in list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]:
                marks = pytest.mark.xfail(strict=True) if row[1] in UNLEARNT else ()
                yield pytest.param(*row, id=row[1][:30], marks=marks)


@pytest.mark.parametrize(("check", "marked", "right"), list(cases()))
def test_ordinary_writing(arcwise, check, marked, right):
    marked = marked.replace("\\n", "\n")
    text = marked.replace(" ‖ ", " ").replace("‖", "")
    output = arcwise("parse", "--text", "--format", "jsonl", stdin=text.encode()).stdout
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
