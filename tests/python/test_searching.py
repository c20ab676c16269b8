"""Words' relatives, noun phrases, documents and search."""

import csv
import pickle

import pytest

arcwise = pytest.importorskip("arcwise")

PATTERN = "{upos:VERB}=verb >nsubj {}=subject ?>obj {}=object"


@pytest.fixture(scope="module")
def english():
    return arcwise.load()


def forms(words):
    return [word.form for word in words]


def test_a_word_knows_its_relatives(english):
    [sentence] = english.parse("The dog didn't eat John's red apples.")
    verb, red, apples = sentence[4], sentence[7], sentence[8]
    assert verb.parent is None and red.parent == apples
    assert forms(apples.children) == ["John", "red"]
    assert forms(red.ancestors) == ["apples", "eat"]
    assert forms(apples.subtree) == ["John", "'s", "red", "apples"]
    assert (apples.phrase, verb.phrase) == ("John's red apples", sentence.text)
    assert sentence.noun_phrases == [("The dog", sentence[1], 0, 2), (apples.phrase, apples, 5, 9)]


def test_phrases_are_searched_as_trees(phrase_model):
    [sentence] = arcwise.load(phrase_model).parse("The cat sleeps.")
    [match] = sentence.search("NP < DT=article")
    assert (match.node.label, match["article"].leaves()) == ("NP", ["The"])
    assert sentence.noun_phrases[0].text.startswith("The cat")
    with pytest.raises(arcwise.UsageError):
        print(sentence[0].parent)


def test_sentences_documents_files_and_the_command_agree(english, tmp_path):
    table = tmp_path / "t.csv"
    table.write_text(
        "key,body\na,Cats eat fish. Dogs bark loudly.\nb,\nc,We love the new screen.\n"
    )
    columns = {"text_column": "body", "id_column": "key"}
    matches = arcwise.search(PATTERN, table, **columns)
    assert (matches[0]["subject"].form, matches[0].doc) == ("Cats", "a")
    assert matches.rows({"object": "phrase"})[-1]["object"] == "the new screen"

    documents = english.parse_documents(table, **columns)
    assert [row for one in documents for row in one.search(PATTERN).rows()] == matches.rows()
    assert documents[1][0].search(PATTERN)[0].named == matches[-1].named
    assert pickle.loads(pickle.dumps(documents[1])).id == "c"

    english.parse_files(table, tmp_path / "words.csv", csv=True, **columns)
    with open(tmp_path / "words.csv") as file:
        written = [(row["doc"], row["form"]) for row in csv.DictReader(file)]
    assert written == [(row["doc"], row["form"]) for one in documents for row in one.rows()]


def test_documents_stay_apart_and_hold_only_trees(model, tmp_path):
    rows = "1\tYes\t_\t{}\t_\t_\t9\t_\t_\t_\n\n".format
    (tmp_path / "t.conllu").write_text(2 * f"# newdoc id = a\n{rows('INTJ')}" + rows("_"))
    with pytest.warns(UserWarning):
        documents = arcwise.load(model).parse_documents(tmp_path / "t.conllu", skip_invalid=True)
    assert [(one.id, len(one)) for one in documents] == [("a", 1), ("a", 1)]


def test_a_node_that_is_not_found_is_none(english):
    assert english.parse("We laughed.").search(PATTERN).rows("lemma") == [
        {
            **{"doc": None, "sent_id": "1", "sentence": "We laughed."},
            **{"verb": "laugh", "subject": "we", "object": None},
        }
    ]
