"""The spaCy component."""

import pickle
import shutil

import pytest

arcwise = pytest.importorskip("arcwise")


@pytest.fixture
def spacy():
    import spacy

    import arcwise.spacy  # noqa: F401

    return spacy


@pytest.fixture
def nlp(spacy):
    nlp = spacy.blank("en")
    nlp.add_pipe("arcwise")
    return nlp


def arcs(doc):
    return [(token.text, token.dep_, token.head.i) for token in doc]


def test_it_gives_the_models_annotation(nlp, english):
    text = "The monsters ate children. They didn't mind."
    doc = nlp(text)
    for span, sentence in zip(doc.sents, english.parse(text), strict=True):
        for token, word in zip(span, sentence, strict=True):
            assert (token.text, token.lemma_, token.pos_, token.tag_, str(token.morph) or "_") == (
                (word.form, word.lemma, word.upos, word.xpos, word.feats)
            )
            expected = (span[word.head - 1], word.deprel) if word.head else (token, "ROOT")
            assert (token.head, token.dep_) == expected


def test_white_space_joins_a_sentence(nlp):
    doc = nlp("  It rains.\n\nWe  stay.\n")
    assert [span.text for span in doc.sents] == ["  It rains.\n\n", "We  stay.\n"]
    assert {token.pos_ for token in doc if token.is_space} == {"SPACE"}
    assert arcs(nlp("")) == [] and arcs(nlp(" ")) == [(" ", "ROOT", 0)]


def test_it_keeps_sentences_that_are_given(nlp):
    nlp.add_pipe("sentencizer", first=True, config={"punct_chars": [","]})
    assert [span.text for span in nlp("It rains. We stay, we read").sents] == [
        "It rains. We stay,",
        "we read",
    ]


def test_pipe_gives_the_same(nlp, texts):
    texts = [*texts[:50], "", "Hi"]
    assert list(map(arcs, nlp.pipe(texts, batch_size=20))) == [arcs(nlp(text)) for text in texts]


def test_a_saved_pipeline_holds_its_model(spacy, model, tmp_path):
    def parse(nlp):
        tags = {"pos": ["PRON", "VERB", "PUNCT"], "tags": ["PRP", "VBZ", "."]}
        doc = spacy.tokens.Doc(nlp.vocab, ["It", "rains", "."], sent_starts=[1, -1, -1], **tags)
        return arcs(nlp(doc))

    nlp = spacy.blank("en")
    nlp.add_pipe("arcwise", config={"model": str(shutil.copy(model, tmp_path / "gone"))})
    nlp.to_disk(tmp_path / "saved")
    (tmp_path / "gone").unlink()
    expected = [("It", "nsubj", 1), ("rains", "ROOT", 1), (".", "punct", 1)]
    assert parse(nlp) == parse(spacy.load(tmp_path / "saved")) == expected
    assert parse(pickle.loads(pickle.dumps(nlp))) == expected


def test_a_model_from_bytes_is_saved_again(nlp, model):
    component = nlp.get_pipe("arcwise")
    assert component.to_bytes() == b""
    assert component.from_bytes(model.read_bytes()).to_bytes() == model.read_bytes()


def test_noun_chunks_follow_the_labels_of_ud(nlp):
    doc = nlp("The hairy monster from New York ate our tasty little children in the garden.")
    assert [chunk.text for chunk in doc.noun_chunks] == [
        *("The hairy monster", "New York", "our tasty little children", "the garden")
    ]
