"""Phrase-structure trees in Python."""

import pickle

import pytest

arcwise = pytest.importorskip("arcwise")


def test_a_tree_has_labels_spans_and_children(phrase_model, english):
    model = arcwise.load(phrase_model)
    [sentence] = model.parse("We painted the gate.")
    [clause] = sentence.tree.children
    assert [(n.label, n.span) for n in clause.children] == [
        ("NP", (0, 1)),
        ("VP", (1, 4)),
        (".", (4, 5)),
    ]
    phrases = [str(n) for n in clause.subtrees() if n.label == "NP"]
    assert phrases == ["(NP (PRP We))", "(NP (DT the) (NN gate))"]
    assert clause.children[2].is_word and clause.children[1].leaves() == ["painted", "the", "gate"]
    assert "Phrase-structure" in sentence._repr_svg_() and ">We<" not in clause.children[1].to_svg()
    assert str(pickle.loads(pickle.dumps(sentence)).tree) == str(sentence.tree)
    assert model.gives_phrases and not english.gives_phrases
    with pytest.raises(arcwise.UsageError, match="expected phrases"):
        assert english.parse("Hi")[0].tree


def test_nltk_reads_the_same_tree(phrase_model, texts):
    from nltk import Tree

    def nested(node):
        return Tree(node.label, node.leaves() if node.is_word else list(map(nested, node.children)))

    model = arcwise.load(phrase_model)
    for [sentence] in model.pipe([text for text in texts if "(" not in text], mode="lines"):
        assert Tree.fromstring(str(sentence.tree)) == nested(sentence.tree)
    [odd] = model.parse(arcwise.Words(["f(x)", "New York", ")"]))
    assert Tree.fromstring(str(odd.tree)).leaves() == ["f-LRB-x-RRB-", "New_York", "-RRB-"]


def test_train_and_evaluate(request, tmp_path):
    folder = request.config.rootpath / "data/phrases"
    model = arcwise.train(folder / "train.mrg", pipeline=True, tokenizer="english", epochs=3)
    model.parse_files(folder / "test.mrg", tmp_path / "parsed")
    usual, evalb = (
        arcwise.evaluate(folder / "test.mrg", tmp_path / "parsed", evalb=flag)
        .metrics["Brackets"]
        .f1
        for flag in (False, True)
    )
    assert 70 < usual < evalb
