"""The draw command, in each of its formats."""

import os
import pty
import re
import shutil
import subprocess
import unicodedata
from pathlib import Path
from xml.etree import ElementTree

import pytest

KEPT = Path(__file__).parent.parent / "inputs/kept"
ODD = KEPT / "odd-words.conllu"


def conllu(*words):
    """Each word is its form, head and label."""
    rows = (
        f"{i}\t{form}\t_\t_\t_\t_\t{head}\t{label}\t_\t_\n"
        for i, (form, head, label) in enumerate(words, 1)
    )
    return "".join(rows).encode() + b"\n"


GOLD = conllu(("Cats", 2, "nsubj"), ("eat", 0, "root"), ("raw", 4, "amod"), ("fish", 2, "obj"))
WRONG = conllu(("Cats", 2, "obj"), ("eat", 0, "root"), ("raw", 2, "amod"), ("fish", 2, "obj:x"))


def draw(arcwise, tree, *options):
    return arcwise("draw", "--sentence", 1, *options, stdin=tree).stdout.decode()


def of_class(svg, name):
    return [e for e in ElementTree.fromstring(svg).iter() if name in e.get("class", "").split()]


def texts(svg, name):
    return [element.text for element in of_class(svg, name)]


def test_a_tree_in_the_terminal(arcwise):
    assert draw(arcwise, GOLD).splitlines() == [
        "       root",
        "         │╭───obj──╮",
        "  ╭nsubj╮││  ╭amod╮│",
        "  ▼     │▼│  ▼    │▼",
        "Cats    eat raw  fish",
    ]


def test_wrong_arcs_stand_out_without_colour(arcwise, tmp_path):
    (tmp_path / "gold").write_bytes(GOLD)
    assert draw(arcwise, WRONG, "--gold", "gold").splitlines() == [
        "       root",
        "         │╭───obj:x───╮",
        "  ╭×obj─╮│├×amod╮     │",
        "  ▼     │▼│     ▼     ▼",
        "Cats    eat    raw  fish",
        "  ▲     │       ▲    │",
        "  ╰nsubj╯       ╰amod╯",
    ]
    svg = draw(arcwise, WRONG, "--gold", "gold", "--format", "svg")
    kinds = ("wrong-label", "wrong-head", "missed")
    labels = [["".join(arc.itertext()).strip() for arc in of_class(svg, kind)] for kind in kinds]
    assert labels == [["×obj"], ["×amod"], ["nsubj", "amod"]]
    assert "×obj:x" in draw(arcwise, WRONG, "--gold", "gold", "--full-labels")


def test_an_unlabelled_tree_is_judged_by_its_heads(arcwise, tmp_path):
    (tmp_path / "gold").write_bytes(GOLD)
    bare = conllu(("Cats", 2, "_"), ("eat", 0, "_"), ("raw", 2, "_"), ("fish", 2, "_"))
    assert texts(draw(arcwise, bare, "--gold", "gold", "--format", "svg"), "label") == ["×", "amod"]


def test_wide_and_combining_characters_stay_under_their_arrows(arcwise):
    def tree(first, second):
        return draw(arcwise, conllu((first, 3, "a"), (second, 3, "b"), ("z", 0, "root")))

    wide, combining = "日本語", unicodedata.normalize("NFD", "tiếng")
    assert tree(wide, combining) == tree("123456", "vwxyz").replace("123456", wide).replace(
        "vwxyz", combining
    )


def test_right_to_left_text_starts_on_the_right(arcwise):
    tree = conllu(("IBM", 2, "nsubj"), ("קנתה", 0, "root"), ("חברה", 2, "obj"))
    words = of_class(draw(arcwise, tree, "--format", "svg"), "word")
    words.sort(key=lambda word: -float(word.get("x")))
    assert [word.text for word in words] == ["IBM", "קנתה", "חברה"]
    assert draw(arcwise, tree).replace("\u200e", "").split()[-3:] == ["חברה", "קנתה", "IBM"]


def test_multiword_tokens_are_shown_and_empty_nodes_are_not(arcwise):
    tree = (KEPT / "multiword-and-empty-nodes.conllu").read_bytes()
    for name in ("text", "svg", "tikz"):
        drawing = draw(arcwise, tree, "--format", name)
        assert "don't" in drawing
        assert "likes" not in drawing


def test_sentences_are_picked_by_number_or_id(arcwise, sample):
    def captions(*names):
        options = [word for name in names for word in ("-s", name)]
        return texts(arcwise("draw", sample.test, "--format", "svg", *options).stdout, "caption")

    assert captions("test-005", 2) == ["Sentence 2 (test-002)", "Sentence 5 (test-005)"]
    assert len(captions()) == sample.test.read_text().count("# sent_id")
    numbered = KEPT / "multiword-and-empty-nodes.conllu"
    assert b"plums" in arcwise("draw", numbered, "-s", "id=3").stdout
    assert "from 1 to 1" in arcwise("draw", numbered, "-s", 3, status=1).stderr


def test_long_sentences_wrap_and_lose_nothing(arcwise, sample):
    whole, wrapped = (arcwise("draw", sample.test, "--width", n).stdout.decode() for n in (0, 50))
    assert max(map(len, wrapped.splitlines())) <= 50 < max(map(len, whole.splitlines()))
    assert sorted(re.findall(r"\w+|▼", wrapped)) == sorted(re.findall(r"\w+|▼", whole))


@pytest.mark.parametrize("no_colour", ["", "1"])
def test_colour_is_for_terminals_that_want_it(arcwise, tmp_path, no_colour):
    (tmp_path / "gold").write_bytes(GOLD)
    screen, terminal = pty.openpty()
    environment = {**os.environ, "NO_COLOR": no_colour}
    arcwise("draw", "--gold", "gold", stdin=WRONG, stdout=terminal, env=environment)
    assert (b"\x1b[31m" in os.read(screen, 4096)) == (not no_colour)
    os.close(screen)
    os.close(terminal)


def test_odd_words_stay_text(arcwise, tmp_path):
    forms = [line.split("\t")[1] for line in ODD.read_text().splitlines() if line]
    arcwise("draw", ODD, "-o", "odd.svg")
    assert texts((tmp_path / "odd.svg").read_text(), "word") == forms
    arcwise("draw", ODD, "-o", "odd.tikz")
    tikz = (tmp_path / "odd.tikz").read_text()
    assert r"\textless{}b\textgreater{}\symbol{38}amp;" in tikz
    assert r"\textbackslash{}\{\%\$\}" in tikz


@pytest.mark.parametrize("name", ["text", "svg", "tikz"])
def test_control_characters_become_spaces(arcwise, name):
    tree = b"# sent_id = a\x1bb\n" + conllu(("a\x1b\x9b\u202eb", 0, "c\x07d"))
    drawing = arcwise("draw", "--format", name, stdin=tree).stdout.decode()
    assert all(text in drawing for text in ("(a b)", "a   b", "c d"))


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="no pdflatex")
def test_latex_compiles(arcwise, tmp_path):
    kept = ODD.read_bytes() + (KEPT / "multiword-and-empty-nodes.conllu").read_bytes()
    (tmp_path / "gold").write_bytes(kept + GOLD)
    arcwise("draw", "--gold", "gold", "-o", "trees.tex", stdin=kept + WRONG)
    log = subprocess.check_output(["pdflatex", "-halt-on-error", "trees"], cwd=tmp_path)
    assert b"(5 pages" in log


def test_bad_requests_are_refused_and_leave_no_file(arcwise, sample, tmp_path):
    assert ".svg" in arcwise("draw", sample.test, "-o", "tree.png", status=2).stderr
    assert "standard input" in arcwise("draw", "--gold", "-", status=2).stderr
    error = arcwise("draw", sample.test, "--gold", sample.dev, "-o", "t.svg", status=1).stderr
    assert "other words" in error
    assert "cycle" in arcwise("draw", KEPT.parent / "refused/cycle.conllu", status=1).stderr
    assert "no sentences" in arcwise("draw", "--sentence", 1, status=1).stderr
    flat = conllu(("w", 0, "root"), *[("w", 1, "dep")] * 4000)
    assert "as SVG" in arcwise("draw", stdin=flat, status=1).stderr
    assert not list(tmp_path.iterdir())
