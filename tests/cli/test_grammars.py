"""Grammars that users write, and those that are read off a treebank."""

import gzip
import json
import math
import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent.parent
TELESCOPE = ROOT / "tests/inputs/grammars/telescope.cfg"
TREES = ROOT / "data/phrases"
SENTENCES = "Zoë saw the heron with the telescope\n\nZoë saw saw\nZoë slept\nZoë saw heron".encode()


@pytest.fixture
def parse(arcwise, tmp_path):
    def run(rules, sentences, *options, **more):
        (tmp_path / "g.cfg").write_text(rules)
        return arcwise("parse", "--grammar", "g.cfg", *options, stdin=sentences.encode(), **more)

    return run


def test_every_line_gets_a_count_and_every_failure_a_reason(arcwise):
    result = arcwise("parse", "--grammar", TELESCOPE, "--tokens", "--count", stdin=SENTENCES)
    assert result.stdout == b"2\n0\n0\n0\n1\n"
    first, second = result.stderr.splitlines()
    assert ":3: no parse: found \"saw\" as word 3, expected one of 'a', " in first
    assert second.endswith(':4: no parse: the grammar lacks the word "slept"')


def test_trees_keep_the_users_rules_and_can_be_drawn(arcwise):
    trees = arcwise("parse", "--grammar", TELESCOPE, stdin=SENTENCES).stdout
    assert trees.decode().endswith("\n\n(S (NP Zoë) (VP (V saw) (NP (Det ) (N heron))))\n\n")
    assert arcwise("draw", stdin=trees).stdout.count(b"heron") == 3


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("ë", "e\u0308").replace(" ", "\t").encode(),
        lambda text: gzip.compress(text.encode()),
    ],
)
def test_files_as_people_save_them(arcwise, tmp_path, save):
    (tmp_path / "g").write_bytes(save(TELESCOPE.read_text()))
    counts = arcwise("parse", "--grammar", "g", "--count", stdin=save(SENTENCES.decode())).stdout
    assert counts == b"2\n0\n0\n0\n1\n"
    assert arcwise.json("info", "g")["rules"] == "17"


def test_counts_are_exact_and_trees_come_lazily(arcwise, parse):
    counted = parse("S -> S S | 'a'", "a " * 120, "--count").stdout
    assert int(counted) == math.comb(238, 119) // 120
    with arcwise.start("parse", "--grammar", "g.cfg") as process:
        process.stdin.write(b"a " * 60)
        process.stdin.close()
        assert process.stdout.readline().count(b"(S a)") == 60
        process.kill()
    assert len(set(parse("S -> S S | 'a'", "a " * 60, "--nbest", 7).stdout.split(b"\n"))) == 8


def test_probabilities_rank_the_trees(parse):
    rules = "S -> A [0.2] | B [0.6] | 'b' [0.2]\nA -> 'a' [1]\nB -> 'a' [0.5] | '(' [0.5]"
    best = b"# log probability = -1.203972804\n(S (B a))\n"
    assert parse(rules, "a", "--nbest", 1).stdout == best + b"\n"
    assert parse(rules, "a").stdout == best + b"# log probability = -1.609437912\n(S (A a))\n\n"
    assert parse(rules, "a\nc", "--probability").stdout == b"-0.6931471806\n-inf\n"
    lines = parse(rules, "a\n(\nc", "--format", "jsonl").stdout.splitlines()
    two, one, none = map(json.loads, lines)
    assert (two["count"], two["log_probability"]) == (2, pytest.approx(math.log(0.5)))
    assert [tree["brackets"] for tree in one["trees"]] == ["(S (B -LRB-))"]
    assert (none["count"], none["trees"]) == (0, [])


def test_a_cycle_is_reported_with_its_rules(parse):
    result = parse("S -> A\nA -> S | 'a'", "a")
    assert result.stdout == b"(S (A a))\n\n"
    assert "endless parses, through the cycle S -> A (line 1), A -> S (line 2)" in result.stderr
    assert parse("S -> A\nA -> S | 'a'", "a", "--count").stdout == b"inf\n"


def test_errors_name_the_place_and_lose_nothing(parse, tmp_path):
    assert "g.cfg:2: " in parse("S -> 'a'\nS => 'b'", "a", status=1).stderr
    error = parse("S -> 'a'", "a\n" + "a " * 501, "-o", "out", status=1).stderr
    assert ":2: found a sentence of 501 words, and the limit is 500" in error
    assert not (tmp_path / "out").exists()
    parse("S -> 'a'", "a", "-o", "g.cfg", status=1)
    parse("S -> 'a'", "a", "--text", status=2)
    parse("S -> 'a'", "a", "--probability", status=2)


def test_info_points_out_useless_symbols(arcwise, tmp_path):
    (tmp_path / "g").write_text("S -> 'a' | Typo | Loop\nLoop -> 'a' Loop\nAside -> 'b'")
    problems = {row["symbol"]: row["problem"] for row in arcwise.json("info", "g")["rows"]}
    assert problems == {
        "Typo": "undefined: it has no rule",
        "Aside": "unreachable from S",
        "Loop": "can never finish",
    }


def test_trace_shows_both_charts(arcwise, tmp_path):
    (tmp_path / "g").write_text("S -> A 'b'\nA -> 'a'")
    charts = arcwise.json("trace", "--grammar", "g", stdin=b"a b")
    assert charts["cky"] == [[["A"], ["S"]], [[]]]
    assert [[item["rule"] for item in items] for items in charts["earley"]] == [
        ["S -> • A 'b'", "A -> • 'a'"],
        ["A -> 'a' •", "S -> A • 'b'"],
        ["S -> A 'b' •"],
    ]
    text = arcwise("trace", "--grammar", "g", "--tokens", stdin=b"a b").stdout.decode()
    assert "CKY table" in text and text.endswith("Parses: 1\n")


@pytest.mark.parametrize("parser", ["grammar", "grammar,parent=yes,markov=1"])
def test_a_treebank_grammar_parses_as_its_printed_rules_do(arcwise, tmp_path, parser):
    arcwise("train", TREES / "train.mrg", "--parser", parser, "--pipeline", "-o", "m")
    (tmp_path / "g").write_bytes(arcwise("info", "m", "--rules").stdout)
    words = b"The zorbing cat saw the house .\n"
    by_model = arcwise("parse", "-m", "m", "--tokens", stdin=words).stdout.decode()
    by_rules = arcwise("parse", "--grammar", "g", "--nbest", 1, stdin=words).stdout.decode()
    assert "zorbing)" in by_model and "zorbing)" in by_rules
    if parser == "grammar":
        assert by_rules.split("\n")[1].replace("_2E", ".").split()[1:] == by_model.split()[1:]
    parsed = arcwise("parse", "-m", "m", TREES / "test.mrg").stdout
    assert arcwise.scores(TREES / "test.mrg", parsed)["f1"] > 50


@pytest.mark.slow
@pytest.mark.parametrize("name", ["commandtalk", "exercise"])
def test_reference_counts(arcwise, name):
    folder = Path(os.environ.get("ARCWISE_GRAMMARS") or "absent")
    if not folder.is_dir():
        pytest.skip("no $ARCWISE_GRAMMARS")
    lines = (folder / f"{name}_sentences.txt").read_bytes().splitlines()
    counts, sentences = zip(
        *(line.split(b" :") for line in lines if line[:1].isdigit()), strict=True
    )
    [grammar] = folder.absolute().glob(f"{name}.cfg*")
    counted = arcwise("parse", "--grammar", grammar, "--count", stdin=b"\n".join(sentences))
    assert tuple(counted.stdout.split()) == counts
