"""Plain text through the command line, with the built-in model and with trained ones."""

import json
import re
import select
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent.parent
WEB = ROOT / "tests/inputs/text/web.txt"
FRENCH = """Le petit village se trouve au bord d'une rivière que personne ne traverse en hiver.
Chaque matin, les habitants vont chercher leur pain chez la boulangère, puis ils discutent
longuement du temps qu'il fera demain. Quand arrive l'été, des voyageurs viennent admirer ses
vieilles maisons, goûter son fromage et marcher dans les collines voisines jusqu'au soir.
""".encode()


def rows_of(output):
    return [line.split("\t") for line in output.decode().split("\n") if line[:1].isdigit()]


def column(output, number):
    return [row[number - 1] for row in rows_of(output) if row[0].isdigit()]


def test_the_built_in_model_gives_a_full_tree(arcwise):
    result = arcwise("parse", "--text", stdin=b"The hairy monster ate tasty little children.\n")
    assert "built-in English model" in result.stderr
    assert (
        b"# sent_id = 1\n# text = The hairy monster ate tasty little children.\n" in result.stdout
    )
    assert " ".join(column(result.stdout, 3)) == "the hairy monster eat tasty little child ."
    assert " ".join(column(result.stdout, 4)[2:]) == "NOUN VERB ADJ ADJ NOUN PUNCT"
    assert " ".join(column(result.stdout, 7)) == "3 3 4 0 7 7 4 4"


def test_the_built_in_model_keeps_its_accuracy(arcwise, treebank):
    gold = treebank("en_ewt").test
    text = subprocess.check_output([ROOT / "data/treebank-text", gold])
    output = arcwise("parse", "--text", stdin=text).stdout
    scores = {
        row["metric"]: row["f1"] for row in arcwise.json("eval", gold, "-", stdin=output)["rows"]
    }
    floors = {"Words": 99, "Sentences": 88, "UPOS": 94.9, "Lemmas": 96.5, "LAS": 80.5}
    assert all(scores[metric] >= floor for metric, floor in floors.items()), scores


def test_other_languages_need_a_named_model(arcwise):
    refused = arcwise("parse", "--text", stdin=FRENCH, status=1)
    assert "not English" in refused.stderr
    assert refused.stdout == b""
    assert arcwise("parse", "--text", "-m", "english", stdin=FRENCH).stdout


def test_web_text_as_json_with_offsets(arcwise):
    text = WEB.read_bytes().decode()
    output = arcwise("parse", "--text", WEB, "--offsets", "--format", "jsonl").stdout
    sentences = [json.loads(line) for line in output.splitlines()]
    tokens = {text[word["start"] : word["end"]] for each in sentences for word in each["words"]}
    assert tokens >= {"www.example.org/a.b?x=1&y=2", "help@example.org", "1,250.75", "cafe\u0301"}
    assert tokens >= {"🇸🇪", "👩‍👩‍👧", "didn\u2019t"}
    assert not any(re.search(r"\s", token) for token in tokens)
    assert sentences[1]["text"] == "Dr. Vale paid $1,250.75 on Jan. 3, didn\u2019t she?"
    assert sentences[1]["multiword_tokens"] == [
        {"first": 10, "last": 11, "form": "didn\u2019t", "misc": "TokenRange=97:103"}
    ]


def test_output_is_valid_conllu(arcwise, tmp_path):
    validator = Path(sys.executable).with_name("udvalidate")
    (tmp_path / "web.txt").write_bytes(WEB.read_bytes().replace("e\u0301".encode(), "é".encode()))
    arcwise("parse", "--text", "--offsets", "web.txt", "web.txt", "-o", "out.conllu")
    subprocess.run([validator, "--lang", "en", "--level", "2", tmp_path / "out.conllu"], check=True)


def test_given_sentences_and_words_are_kept(arcwise):
    text = b"I don't know. You do\nGo\n"
    lines = arcwise("parse", "--lines", stdin=text).stdout
    assert column(lines, 1) == list("12345671")
    tokens = arcwise("parse", "--tokens", stdin=text).stdout
    assert column(tokens, 2) == text.decode().split()
    assert column(tokens, 1) == list("123451")


def test_given_columns_are_kept_unless_retagged(arcwise):
    untagged = b"1\tCats\tmine\t_\t_\t_\t_\t_\t_\t_\n2\tsleep\t_\t_\t_\t_\t_\t_\t_\t_\n\n"
    tagged = b"1\tCats\t_\tPROPN\t_\t_\t_\t_\t_\t_\n2\tsleep\t_\tVERB\t_\t_\t_\t_\t_\t_\n\n"
    output = arcwise("parse", stdin=untagged + tagged).stdout
    assert column(output, 3) == ["mine", "sleep", "_", "_"]
    assert column(output, 4)[0::2] == ["NOUN", "PROPN"]
    output = arcwise("parse", "--retag", stdin=untagged + tagged).stdout
    assert column(output, 3) == ["cat", "sleep"] * 2


def test_bytes_of_another_encoding_stop_or_are_skipped(arcwise):
    text = b"One.\nCaf\xe9.\nThree.\n"
    assert "<stdin>:2: " in arcwise("parse", "--text", stdin=text, status=1).stderr
    assert "Café" in column(
        arcwise("parse", "--text", "--encoding", "latin1", stdin=text).stdout, 2
    )
    result = arcwise("parse", "--text", "--skip-invalid", "--offsets", stdin=text)
    assert "skipped <stdin>:2: " in result.stderr
    assert column(result.stdout, 2) == ["One", ".", "Three", "."]
    assert b"TokenRange=11:16" in result.stdout


@pytest.mark.parametrize("threads", [1, 2])
def test_an_open_pipe_is_answered_line_by_line(arcwise, threads):
    with arcwise.start("parse", "--text", "--threads", threads) as process:
        for line in [b"Hi.\n", b"This is the second line.\n", b"A title\n\n"]:
            process.stdin.write(line)
            process.stdin.flush()
            assert select.select([process.stdout], [], [], 20)[0]
            assert line.strip() in process.stdout.read1()
        process.stdin.close()
        assert process.wait() == 0


def test_threads_change_nothing(arcwise, sample):
    text = subprocess.check_output([ROOT / "data/treebank-text", sample.train]) * 10
    one, many = (arcwise("parse", "--text", "--threads", n, stdin=text).stdout for n in (1, 4))
    assert one == many
    ids = re.findall(rb"# sent_id = (\d+)", one)
    assert list(map(int, ids)) == list(range(1, len(ids) + 1))
    assert arcwise("parse", "--text", stdin=b" \n").stdout == b""


def test_a_trained_pipeline_is_scored_from_text(arcwise, sample, tmp_path):
    for threads in (1, 2):
        arcwise("train", sample.train, "--pipeline", "-o", f"{threads}.model", "--threads", threads)
    assert (tmp_path / "1.model").read_bytes() == (tmp_path / "2.model").read_bytes()
    text = subprocess.check_output([ROOT / "data/treebank-text", sample.test])
    output = arcwise("parse", "--text", "-m", "1.model", stdin=text).stdout
    rows = arcwise.json("eval", "-v", sample.test, "-", stdin=output)["rows"]
    scores = {row["metric"]: row["f1"] for row in rows}
    assert scores["Words"] > 95
    assert scores["LAS"] > 50


def test_stages_are_added_to_a_parser_that_stays_as_it_is(arcwise, sample, model):
    assert "--pipeline" in arcwise("parse", "--text", "-m", model, status=1).stderr
    arcwise("train", sample.train, "--pipeline", "--tagger", "hmm", "--from", model, "-o", "full")
    before, after = (arcwise("parse", "-m", each, sample.test).stdout for each in (model, "full"))
    assert before == after
    arcwise("train", sample.dev, "--from", "full", "--epochs", 1, "-o", "more")
    assert "hmm tagger" in arcwise.json("info", "more")["text stages"]


def test_a_parser_that_tags_needs_no_tagger(arcwise, sample):
    parser = "neural:accurate,epochs=2,hidden=16,arc-size=16,layers=1"
    arcwise("train", sample.dev, "--pipeline", "--parser", parser, "-o", "net")
    assert "the parser's tagger" in arcwise.json("info", "net")["text stages"]
    output = arcwise("parse", "--text", "-m", "net", stdin=b"Cats sleep.").stdout
    assert "_" not in column(output, 3) + column(output, 4)
