"""trace, info, and the confidences and ranked trees of parse."""

import json
import math
import re
from collections import Counter

import pytest


def conllu(*rows):
    """Each row is "form upos head deprel"."""
    lines = []
    for number, row in enumerate(rows, 1):
        form, upos, head, deprel = row.split()
        lines.append(f"{number}\t{form}\t_\t{upos}\t_\t_\t{head}\t{deprel}\t_\t_\n")
    return ("".join(lines) + "\n").encode()


def json_lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def tree_of(sentence):
    return [(word["head"], word["deprel"]) for word in sentence["words"]]


@pytest.fixture
def train(arcwise, sample):
    def run(parser, *options):
        arcwise("train", sample.train, "-o", "m", "-p", f"{parser},epochs=3", *options)
        return "m"

    return run


@pytest.mark.parametrize(
    ("system", "moves"),
    [
        ("arc-standard", "shift shift left-arc shift right-arc right-arc"),
        ("arc-hybrid", "shift left-arc shift shift right-arc right-arc"),
    ],
)
def test_the_oracle_needs_no_model(arcwise, system, moves):
    gold = conllu("Cats NOUN 2 nsubj", "eat VERB 0 root", "fish NOUN 2 obj")
    trace = arcwise.json("trace", "--oracle", "--system", system, stdin=gold)
    assert [step["move"] for step in trace["steps"]] == moves.split()
    assert trace["steps"][4]["stack"] == [0, 2, 3]
    assert trace["steps"][4]["arc"] == {"head": 2, "dependent": 3}


def test_a_crossing_arc_is_out_of_reach(arcwise, model):
    gold = conllu("Men NOUN 2 nsubj", "came VERB 0 root", "singing VERB 1 acl")
    for options in (["--oracle"], ["-m", model]):
        assert arcwise.json("trace", *options, stdin=gold)["out_of_reach"] == [3]
        assert b"Men/1 -> singing/3 crosses" in arcwise("trace", *options, stdin=gold).stdout


@pytest.mark.parametrize("parser", ["transition:classic", "transition:accurate", "neural:classic"])
def test_a_step_is_wrong_just_where_the_heads_go_wrong(arcwise, train, sample, parser):
    traces = json_lines(arcwise("trace", sample.test, "-m", train(parser), "--json"))
    assert any(trace["first_wrong_step"] for trace in traces)
    for trace in (trace for trace in traces if not trace["out_of_reach"]):
        gold = {word["id"]: word["gold_head"] for word in trace["words"]}
        arcs = [step.get("arc") for step in trace["steps"]]
        wrong = [
            i for i, arc in enumerate(arcs, 1) if arc and gold[arc["dependent"]] != arc["head"]
        ]
        assert bool(wrong) == bool(trace["first_wrong_step"])
        assert not wrong or trace["first_wrong_step"] <= wrong[0]


def test_the_features_of_a_step_add_up_to_its_lead(arcwise, model, sample):
    trace = arcwise.json("trace", sample.test, "-m", model, "-s", 1, "--top", 1000)
    steps = [step for step in trace["steps"] if len(step["options"]) > 1]
    assert steps
    for step in steps:
        lead = step["options"][0]["score"] - step["options"][1]["score"]
        assert sum(feature["lead"] for feature in step["features"]) == pytest.approx(lead, abs=0.01)


def test_features_have_readable_names(arcwise, tmp_path):
    gold = conllu("The DET 2 det", "Cats NOUN 0 root", "here ADV 2 advmod")
    (tmp_path / "f").write_text("s1.lower+s0.word+s0.suffix+s0.shape+s2.upos+b1.upos\n")
    arcwise("train", "-", "-o", "m", "-p", "transition:classic", "--features", "f", stdin=gold)
    name = "s1.lower=the s0.word=Cats s0.suffix=ats s0.shape=Xx s2.upos=<root> b1.upos=<none>"
    heaviest = arcwise.json("info", "m", "--heaviest")["rows"]
    assert any(
        r["feature"] == name and r["for"] == "left-arc" and r["weight"] > 0 for r in heaviest
    )
    assert name.encode() in arcwise("trace", "-m", "m", stdin=gold).stdout


@pytest.mark.parametrize(
    "parser",
    ["graph:classic", "graph:accurate", "neural:accurate,hidden=16,arc-size=16,word-size=16"],
)
def test_candidate_heads_include_the_chosen_and_the_gold_one(arcwise, train, sample, parser):
    for trace in json_lines(arcwise("trace", sample.test, "-m", train(parser), "--json")):
        for word in trace["words"]:
            scores = [candidate["score"] for candidate in word["candidates"]]
            assert scores == sorted(scores, reverse=True)
            assert {word["head"], word["gold_head"]} <= {c["head"] for c in word["candidates"]}


def test_the_trellis_chooses_the_tags_that_parse_writes(arcwise):
    text = b"The old man the boats that grob.\n"
    parsed = json_lines(arcwise("parse", "--text", "--format", "jsonl", stdin=text))[0]
    cells = arcwise.json("trace", "--text", "--tagger", stdin=text)["trellises"][0]["cells"]
    expected = [f"{word['upos']}/{word['xpos']}" for word in parsed["words"]]
    assert [cell["tag"] for cell in cells if cell["chosen"]] == [*expected, "<end>"]
    assert len(cells) > len(expected) + 1


def test_a_trace_cannot_drive_the_terminal(arcwise, model):
    gold = conllu("\x1b[2J NOUN 2 nsubj", "eat VERB 0 root")
    assert b"\x1b" not in arcwise("trace", "-m", model, stdin=gold).stdout


@pytest.mark.parametrize("parser", ["transition:accurate", "neural:classic,beam=4"])
def test_ranked_trees_differ_and_start_with_the_usual_parse(arcwise, train, sample, parser):
    parse = ("parse", sample.test, "-m", train(parser), "--format", "jsonl")
    ranked = json_lines(arcwise(*parse, "--nbest", 5))
    assert max(sentence["rank"] for sentence in ranked) == 5
    for usual in json_lines(arcwise(*parse)):
        own = [sentence for sentence in ranked if sentence["sent_id"] == usual["sent_id"]]
        assert tree_of(own[0]) == tree_of(usual)
        assert [sentence["rank"] for sentence in own] == list(range(1, len(own) + 1))
        assert sorted(own, key=lambda sentence: -sentence["score"]) == own
        assert len({tuple(tree_of(sentence)) for sentence in own}) == len(own)


def test_confidence_joins_the_other_items_of_misc(arcwise, model, sample):
    once = arcwise("parse", sample.test, "-m", model, "--confidence").stdout
    assert b"\tSpaceAfter=No|Confidence=0." in once
    assert b"\tConfidence=0." in once
    assert arcwise("parse", "-m", model, "--confidence", stdin=once).stdout == once


@pytest.mark.parametrize("with_dev", [False, True])
@pytest.mark.parametrize("parser", ["transition:fast", "graph:fast"])
@pytest.mark.parametrize(("name", "most_error"), [("fr_sequoia", 0.03), ("vi_vtb", 0.06)])
def test_confidences_are_calibrated(arcwise, treebank, parser, with_dev, name, most_error):
    splits = treebank(name)
    arcwise("train", splits.train, "-o", "m", "-p", parser, *(["--dev", splits.dev] * with_dev))
    parsed = arcwise("parse", splits.test, "-m", "m", "--confidence", "--format", "jsonl")
    words = [word for sentence in json_lines(parsed) for word in sentence["words"]]
    rows = [line.split("\t") for line in splits.test.read_text().splitlines()]
    gold = [(int(row[6]), row[7]) for row in rows if row[0].isdigit()]
    gaps = [0.0] * 11
    for word, arc in zip(words, gold, strict=True):
        is_right = (word["head"], word["deprel"]) == arc
        gaps[math.floor(10 * word["confidence"])] += word["confidence"] - is_right
    assert sum(map(abs, gaps)) / len(words) < most_error


def test_neighbours_of_a_word_a_tag_and_a_label(arcwise, train, tmp_path):
    (tmp_path / "v").write_text("the 1 0\nzebra 0 1\nokapi 0.1 1\ngnu -1 0\n")
    model = train("neural:classic", "--embeddings", "v")
    nearest = arcwise.json("info", model, "--near", "Zebra", "--top", 200)["rows"]
    okapi = next(row for row in nearest if row["name"] == "okapi")
    assert okapi["cosine"] == pytest.approx(1 / math.sqrt(1.01), abs=0.005)
    for name, kind in (("NN", "tag"), ("nsubj", "label")):
        rows = arcwise.json("info", model, "--near", name, "--top", 3)["rows"]
        assert [row["kind"] for row in rows] == [kind] * 3
    assert "no vector" in arcwise("info", model, "--near", "quagga", status=1).stderr


def test_what_a_model_cannot_do_is_refused(arcwise, model, train, sample):
    parse = ("parse", sample.test, "-m")
    assert "beam" in arcwise(*parse, model, "--nbest", 2, status=2).stderr
    assert (
        "MISC" in arcwise("parse", "-m", model, "--confidence", stdin=b"A\tDT\n", status=1).stderr
    )
    assert "neural" in arcwise("info", model, "--near", "the", status=1).stderr
    assert "linear model" in arcwise("info", train("neural:fast"), "--heaviest", status=1).stderr


def test_a_second_root_is_out_of_reach(arcwise, model):
    gold = conllu("Go VERB 0 root", "stop VERB 0 root")
    assert b"several roots" in arcwise("trace", "-m", model, stdin=gold).stdout
    assert arcwise.json("trace", "-m", model, stdin=gold)["first_wrong_step"] is None


def test_ranks_keep_the_users_comments_and_declare_columns_once(arcwise, train):
    text = b"# global.columns = ID FORM UPOS HEAD\n# score = 4\n1\tGo\tVERB\t_\n2\ton\tADV\t_\n"
    output = arcwise("parse", "-m", train("transition:accurate"), "--nbest", 2, stdin=text).stdout
    assert (output.count(b"# global.columns"), output.count(b"# score = 4\n")) == (1, 2)


def test_no_sentences_give_no_trace(arcwise, model):
    assert arcwise("trace", "-m", model).stdout == arcwise("draw").stdout == b""


def test_a_larger_nbest_never_gives_fewer_trees(arcwise, treebank):
    english = treebank("en_ewt")
    arcwise("train", english.dev, "-o", "m", "-p", "transition:accurate,epochs=4")
    some = b"\n\n".join(english.test.read_bytes().split(b"\n\n")[:700]) + b"\n\n"
    few, many = (
        Counter(
            re.findall(
                rb"# sent_id.*", arcwise("parse", "-m", "m", "--nbest", n, stdin=some).stdout
            )
        )
        for n in (5, 20)
    )
    assert few < many


def test_a_trace_shows_a_gold_head_that_the_shortlist_dropped(arcwise, train, sample):
    given = conllu("the DET 0 root", *["dog NOUN 1 dep", "saw VERB 1 dep", "the DET 1 dep"] * 5)
    traces = json_lines(arcwise("trace", "-m", train("graph:fast"), "--json", stdin=given))
    dropped = 0
    for word in (word for trace in traces for word in trace["words"]):
        scores = {candidate["head"]: candidate["score"] for candidate in word["candidates"]}
        dropped += scores[word["gold_head"]] is None
        assert None not in [
            s for h, s in scores.items() if h not in (word["head"], word["gold_head"])
        ]
    assert dropped > 0
    assert b" dropped (gold)" in arcwise("trace", "-m", "m", stdin=given).stdout


def test_a_trace_with_retag_is_of_the_parse_with_retag(arcwise, sample):
    def heads(*arguments):
        sentences = json_lines(arcwise(*arguments, sample.test, "-m", "english"))
        return list(map(tree_of, sentences))

    retagged = heads("trace", "--json", "--retag")
    assert retagged == heads("parse", "--format", "jsonl", "--retag") != heads("trace", "--json")


def test_an_unseen_mark_is_read_as_its_like(arcwise, tmp_path):
    def sentence(opening, closing, dash):
        rows = [
            "Ann PROPN 2 nsubj",
            "said VERB 0 root",
            f"{opening} PUNCT 4 punct",
            "no INTJ 2 obj",
        ]
        return conllu(*rows, f"{closing} PUNCT 4 punct", f"{dash} PUNCT 2 punct")

    names = [
        conllu("Ann PROPN 2 nsubj", "said VERB 0 root", f"{name} PROPN 2 iobj", "no INTJ 2 obj")
        for name in "ABCDEFGH"
    ]
    (tmp_path / "train.conllu").write_bytes(b"".join(names) + 5 * sentence("«", "»", "—"))
    arcwise("train", "train.conllu", "--pipeline", "-o", "m")
    for marks in ("„”\N{EN DASH}", '""-'):
        given = sentence(*marks)
        parsed = json_lines(
            arcwise("parse", "-m", "m", "--retag", "--format", "jsonl", stdin=given)
        )
        words = [parsed[0]["words"][i] for i in (2, 4, 5)]
        assert [(w["form"], w["upos"], w["deprel"]) for w in words] == [
            (m, "PUNCT", "punct") for m in marks
        ]
