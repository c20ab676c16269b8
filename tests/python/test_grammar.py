import math
import signal
import subprocess
import sys
from pathlib import Path

import nltk
import pytest

arcwise = pytest.importorskip("arcwise")

TELESCOPE = Path(__file__).parent.parent / "inputs/grammars/telescope.cfg"


def test_the_parses_are_those_of_nltk():
    words = ["Zoë", "saw", "a", "heron", "with", "the", "telescope", "with", "jack-o'-lantern"]
    theirs = nltk.EarleyChartParser(nltk.CFG.fromstring(TELESCOPE.read_text())).parse(words)
    forest = arcwise.Grammar.load(TELESCOPE).parse(words)
    assert sorted(nltk.Tree.fromstring(str(reading)) for reading in forest) == sorted(theirs)
    assert forest.count() == 5
    assert next(iter(forest)).tree.leaves() == words


def test_counts_of_any_size():
    assert arcwise.Grammar("S -> S | 'a'").parse("a").count() == math.inf
    rules = "".join(f"A{i} -> A{i + 1} A{i + 1}\n" for i in range(14)) + "A14 -> | B\nB ->"
    assert arcwise.Grammar(rules).parse("").count() == 2**2**14


def test_probabilities_problems_and_charts():
    grammar = arcwise.Grammar("S -> S S [0.25] | 'a' [0.75]\nB -> 'b' [1]")
    assert grammar.best("a a a").log_probability == pytest.approx(math.log(0.25**2 * 0.75**3))
    assert grammar.parse("a a a").log_probability() == pytest.approx(
        math.log(2 * 0.25**2 * 0.75**3)
    )
    assert grammar.best("b") is None and not grammar.parse("b")
    assert "expected 'a'" in grammar.parse("b").problem
    assert grammar.describe().unreachable == ["B"]
    assert grammar.trace("a a").cky == [[["S"], ["S"]], [["S"]]]
    with pytest.raises(arcwise.Error, match="<grammar>:1: "):
        arcwise.Grammar("S = 'a'")


def test_ctrl_c_stops_an_enumeration():
    program = (
        "import arcwise, collections\n"
        "forest = arcwise.Grammar('S -> S S | a').parse('a ' * 50)\n"
        "print(flush=True)\n"
        "collections.deque(forest, maxlen=1)"
    )
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", program], stdout=pipe, stderr=pipe) as process:
        process.stdout.readline()
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.2)
        process.send_signal(signal.SIGINT)
        assert b"KeyboardInterrupt" in process.communicate(timeout=60)[1]
