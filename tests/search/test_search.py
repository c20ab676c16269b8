"""`arcwise search`. The patterns marked as CoreNLP's are the examples of its documentation."""

import csv
import io
import os
import pty
import re

import pytest

WORDS = """\
1 The the DET DT _ 2 det
2 boy boy NOUN NN Number=Sing 3 nsubj
3 sliced slice VERB VBD Person=3|Tense=Past 0 root
4 ripe ripe ADJ JJ _ 5 amod
5 pears pear NOUN NNS Number=Plur 3 dobj
6 and and CCONJ CC _ 8 cc
7 we we PRON PRP PronType=Prs 8 nsubj
8 ate eat VERB VBD Person=1|Tense=Past 3 conj
9 those that PRON DT PronType=Dem 8 dobj
"""
CONLLU = "".join(line.replace(" ", "\t") + "\t_\t_\n" for line in WORDS.splitlines()) + "\n"
BRACKETS = """(ROOT (S (NP-SBJ (NP (NNP Ann)) (, ,) (NP (DT a) (NN cook)) (, ,))
  (VP (VBZ has) (VP (VBN come) (MWP (IN out) (IN of)) (NP (NNS kitchens))))))"""


@pytest.fixture
def rows(arcwise):
    def find(pattern, trees, *options):
        output = arcwise("search", pattern, "--format", "csv", *options, stdin=trees.encode())
        return list(csv.DictReader(io.StringIO(output.stdout.decode())))

    return find


@pytest.fixture
def found(rows):
    def find(*arguments):
        return [" + ".join(list(row.values())[3:]) for row in rows(*arguments)]

    return find


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        # CoreNLP's.
        ("{tag:/NN/}", ["boy"]),
        ("{tag:/NN.*/}", ["boy", "pears"]),
        ("{lemma:slice;tag:/VB.*/}", ["sliced"]),
        ("{$}", ["sliced"]),
        ("!{lemma:boy} <nsubj {}", ["we"]),
        ("{lemma!:boy;pos:NOUN}", ["pears"]),
        ("{morphofeatures:{Tense:Past;Person!:3}}", ["ate"]),
        ("{morphofeatures:{PronType?:Prs}} < {word:ate}", ["and", "we"]),
        ("{} >nsubj {} >dobj {}", ["sliced", "ate"]),
        ("{} >nsubj ({} >dobj {})", []),
        ("{} <<conj {}", ["and", "we", "ate", "those"]),
        ("{} >>amod {}", ["sliced", "pears"]),
        ("{} [<nsubj {} | <agent {}] & < {$}", ["boy"]),
        ("{upos:NOUN}=foo ?<nsubj {}=bar", ["boy + sliced", "pears + "]),
        ("{}=a >> {word:ripe} : {}=a >> {word:we}", ["sliced"]),
        ("({tag:NN}=noun)", ["boy"]),
        ("{idx:1} <% {idx:2}", ["The"]),
        # Others.
        ("{}=v >dobj ({}=o >amod {}) >nsubj {}=s", ["sliced + pears + boy"]),
        ("[{lemma:we} | {lemma:boy}]=who", ["boy", "we"]),
        ("{$} > {}", ["sliced"]),
        ("{pos:/ADJ|CCONJ/}", ["ripe", "and"]),
        ("{word:/(?i)the/}", ["The"]),
    ],
)
def test_semgrex(found, pattern, expected):
    assert found(pattern, CONLLU) == expected


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        # CoreNLP's.
        ("/^MW/ < IN", ["out of"]),
        ("(S < VP < NP)", []),
        ("(S < VP & < @NP)", ["Ann , a cook , has come out of kitchens"]),
        ("S < (@NP=np $++ VP)", ["Ann , a cook ,"]),
        ("(NP < NN | < NNS)", ["a cook", "kitchens"]),
        ("NP [< NN | < NNS] & > VP", ["kitchens"]),
        ("(NP !< NNP)", ["a cook", "kitchens"]),
        ("(NP < !NNP|NNS)", ["a cook"]),
        ("(@NP < @/NN.?/)", ["Ann", "a cook", "kitchens"]),
        ("MWP : NP", ["out of"]),
        ("MWP : PP", []),
        ("(NP=a < NNS) | NNP=b", [" + Ann", "kitchens + "]),
        ("(NP < NNP=name)", ["Ann"]),
        ("(@NP <, (@NP $+ (/,/ $+ (@NP $+ /,/=comma))) <- =comma)", [","]),
        # Others.
        ("NP <... { DT ; NN }", ["a cook"]),
        ("NP <... { DT }", []),
        ("__=x $+ ~x", ["out"]),
        ("VP <+(VP) (NP <<< kitchens=leaf)", ["kitchens", "kitchens"]),
    ],
)
def test_tregex(found, pattern, expected):
    assert found(pattern, BRACKETS) == expected


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("{upos:VERB >obj {}", 'column 12: found ">obj", expected ; or }: {upos:VERB <HERE>>obj'),
        ("{} >", "column 5: found the end, expected a node"),
        ("{upos:NOUN|VERB}", "between slashes"),
        ("{lemma:be,upos:AUX}", "a comma in a value"),
        ("{feats:Tense=Past}", "{feats:{Tense:Past}}"),
        ("{word:/(a/}", "column 7: found a bad regular expression"),
        ("{lemma:/^(?!boy).*$/}", "lookaround and backreferences are left out"),
        ("{ner:PERSON}", 'the attribute "ner" is not supported'),
        ("{} !> {}=x", "under a negation"),
        ("{} @ {}", "alignments"),
        ("{} >=reln {}", "named relations"),
        ("{word:__#1%w} . {word:__#1%w}", "variable groups"),
        ("{} > {}=a :: uniq", "uniq"),
        ("NP <# NN", "head relations"),
        ("NP < =x", "the name of an earlier node"),
        ("(" * 5000 + "NP", "the limit"),
        ("NP < NN", "Tregex pattern, which is for phrases"),
    ],
)
def test_a_bad_pattern_is_pointed_at(arcwise, pattern, message):
    assert message in arcwise("search", pattern, stdin=CONLLU.encode(), status=2).stderr


def test_a_regular_expression_takes_linear_time(found):
    assert found("{word:/(a+)+b/}", CONLLU.replace("pears", "a" * 2000)) == []


def test_words_match_in_any_normal_form(found):
    assert found("{word:café's}", CONLLU.replace("pears", "cafe\u0301’s")) == ["cafe\u0301’s"]


def test_a_node_shows_its_word_its_lemma_or_its_phrase(found):
    options = ("--show", "lemma", "--show", "o=phrase")
    assert found("{}=v >dobj {}=o", CONLLU, *options) == ["slice + ripe pears", "eat + those"]


def test_counts_frequencies_and_trees(arcwise):
    def search(*options):
        return arcwise("search", "{}=v >nsubj {}", *options, stdin=2 * CONLLU.encode()).stdout

    assert search("--count") == b"4\n"
    assert search("--frequencies", "--format=csv").split() == [b"count,v", b"2,ate", b"2,sliced"]
    assert search("--format=conllu") == 2 * f"# newdoc id = <stdin>\n{CONLLU}".encode()
    assert b"sliced" in arcwise("draw", stdin=search("--format=conllu")).stdout


def test_only_a_terminal_gets_colour_and_text_brings_none(arcwise):
    trees = CONLLU.replace("ripe", "\x1b[2J").encode()
    assert b"\x1b" not in arcwise("search", "{$}", stdin=trees).stdout
    reader, writer = pty.openpty()
    arcwise("search", "{$}", stdin=trees, stdout=writer, env={})
    assert re.findall(rb"\x1b\[\S*", os.read(reader, 1000)) == [b"\x1b[1;31msliced\x1b[0m"]


def test_a_formula_stays_text(rows):
    trees = "# newdoc id = @x\n" + CONLLU.replace("The", '=A1&"x",')
    [row] = rows("{idx:1}", trees)
    assert (row["doc"], row["match"], row["sentence"][:2]) == ("'@x", '\'=A1&"x",', "'=")


def test_text_is_parsed_on_the_way(found):
    assert found("{}=v >obj {}=o", "(Cats eat fish.)\n") == ["eat + fish"]


def test_a_model_of_phrases_serves_tregex(found, phrase_model):
    assert found("/^DT$/", "The cat sleeps.\n", "-m", phrase_model) == ["The"]


def test_a_sentence_without_a_tree_is_refused_or_skipped(arcwise):
    trees = (CONLLU.replace("\t3\tconj", "\t9\tconj") + CONLLU).encode()
    assert "cycle" in arcwise("search", "{$}", stdin=trees, status=1).stderr
    assert arcwise("search", "{$}", "--count", "--skip-invalid", stdin=trees).stdout == b"1\n"
