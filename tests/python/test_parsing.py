"""Parsing from Python gives what the command gives."""

import contextlib
import copy
import itertools
import json
import pickle
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest

arcwise = pytest.importorskip("arcwise")

FRENCH = """Longtemps, je me suis couché de bonne heure. Parfois, à peine ma bougie éteinte, mes
yeux se fermaient si vite que je n'avais pas le temps de me dire : « Je m'endors. » Et, une
demi-heure après, la pensée qu'il était temps de chercher le sommeil m'éveillait ; je voulais poser
le volume que je croyais avoir encore dans les mains et souffler ma lumière."""


def test_a_sentence_is_a_sequence_of_words(english):
    [sentence] = english.parse("Monsters eat children.")
    assert isinstance(sentence, Sequence)
    assert sentence.rows()[2] == (
        *(3, "children", "child", "NOUN", "NNS", "Number=Plur", 2, "obj", "SpaceAfter=No"),
        *(13, 21),
    )
    assert [
        tuple(getattr(w, name) for name in arcwise.COLUMNS) for w in sentence
    ] == sentence.rows()
    assert [str(word) for word in sentence[1:-1]] == ["eat", "children"]
    assert next(reversed(sentence)) == sentence[-1] == sentence[3]
    assert sentence.index(sentence[2]) == 2 and sentence[2] in sentence
    assert len({*sentence, *sentence}) == len(sentence) == 4
    assert sentence.text == "Monsters eat children."
    with pytest.raises(IndexError):
        sentence[4]


@pytest.mark.parametrize("mode", ["text", "lines", "tokens"])
@pytest.mark.parametrize("threads", [1, 3])
def test_long_text_gives_the_commands_output(english, command, texts, mode, threads):
    text = "\n".join(texts * 5)
    expected = command("parse", f"--{mode}", stdin=text.encode()).stdout.decode()
    assert english.parse(text, mode=mode, threads=threads).to_conllu() == expected


def test_offsets_slice_the_string(english, texts):
    odd = "\ufeff 𝔘nicode 👩‍👩‍👧 isn't\u00a0so\x0c\tbad, Zoë.\r\n\r\n"
    text = odd.join(texts * 3)
    words = [word for sentence in english.parse(text) for word in sentence]
    assert [text[word.start : word.end] for word in words] == [word.form for word in words]
    assert all(a.end <= b.start for a, b in itertools.pairwise(words))
    assert {"n't", "👩‍👩‍👧"} <= {word.form for word in words}


def test_words_that_do_not_spell_their_token_share_its_offsets(tmp_path):
    rows = ["1 Je 2", "2 parle 0", "3-4 du _", "3 de 5", "4 le 5", "5 chat 2"]
    tree = "".join("{}\t{}\t_\tX\t_\t_\t{}\tdep\t_\t_\n".format(*row.split()) for row in rows)
    (tmp_path / "train").write_text(f"{tree}\n" * 20)
    [sentence] = arcwise.train(tmp_path / "train", pipeline=True).parse("Je parle du chat")
    assert [(w.form, w.start, w.end) for w in sentence[2:4]] == [("de", 9, 11), ("le", 9, 11)]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_conllu_gives_the_commands_output(command, model, sample, line_end):
    text = sample.train.read_text() * 3
    expected = command("parse", "-m", model, stdin=text.encode()).stdout.decode()
    parsed = arcwise.load(model).parse(arcwise.Conllu(text.replace("\n", line_end)))
    assert parsed.to_conllu() == expected
    assert parsed[0][0].start is None


def test_ready_tokens_and_tags(english, model):
    forms = ["Monsters", "eat", "New York", "."]
    [sentence] = english.parse(arcwise.Words(forms))
    assert [word.form for word in sentence] == forms
    assert sentence[1].upos == "VERB"

    tagged = arcwise.Words(forms, upos=["X", "VERB", "PROPN", "PUNCT"])
    assert english.parse(tagged)[0][0].upos == "X"
    assert english.parse(tagged, retag=True)[0][0].upos == "NOUN"
    assert arcwise.load(model).parse(tagged)[0][1].head == 0


@pytest.mark.parametrize("nothing", ["", " \n", arcwise.Words([]), arcwise.Conllu("# a note\n")])
def test_no_words_give_no_sentences(english, nothing):
    assert english.parse(nothing) == []


@pytest.mark.parametrize(
    ("bad", "error", "message"),
    [
        (["Some", "tokens"], TypeError, "arcwise.Words"),
        (b"bytes", TypeError, "found bytes"),
        ("\ud800", UnicodeEncodeError, "surrogate"),
        (arcwise.Words("a string"), TypeError, "expected a list"),
        (arcwise.Words(["a", 1]), TypeError, "found int"),
        (arcwise.Words(["a", "b\tc"]), arcwise.Error, "<words>:2: found"),
        (arcwise.Words(["a", ""]), arcwise.Error, "<words>:2: found"),
        (arcwise.Words(["a", "b"], upos=["X"]), arcwise.Error, "a column of 1 cells"),
        (arcwise.Conllu("\n\nPlain text."), arcwise.Error, "<conllu>:3: found 2 columns"),
    ],
)
def test_bad_input_raises_in_its_turn(english, bad, error, message):
    with pytest.raises(error, match=message):
        english.parse(bad)
    documents = english.pipe(["It rains.", bad, "It pours."])
    assert next(documents)[0].text == "It rains."
    with pytest.raises(error, match=message):
        next(documents)
    assert [document[0].text for document in documents] == ["It pours."]


def test_requests_that_cannot_work(english, model, tmp_path):
    with pytest.raises(arcwise.Error, match="expected a pipeline"):
        arcwise.load(model).parse("Plain text.")
    with pytest.raises(arcwise.Error, match="no tags"):
        arcwise.load(model).parse(arcwise.Words(["Bare"]))
    with pytest.raises(arcwise.Error, match=r"\\xff: cannot open"):
        arcwise.load(tmp_path / "\udcff")
    with pytest.raises(arcwise.UsageError, match="expected text, lines or tokens"):
        english.parse("Hi", mode="words")
    with pytest.raises(ValueError, match="threads"):
        english.pipe([], threads=-1)
    with pytest.raises(TypeError, match="use parse"):
        english.pipe("One text.")


def test_the_default_model_refuses_another_language(english):
    for model in (english, pickle.loads(pickle.dumps(english))):
        with pytest.raises(arcwise.Error, match="not English"):
            model.parse(FRENCH)
    assert arcwise.load("english").parse(FRENCH)


@pytest.mark.parametrize("place", [0, 300])
def test_a_foreign_row_is_refused_alone(english, texts, place):
    rows = [*(texts * 2)[:place], FRENCH, *texts[:5]]
    documents = english.pipe(rows)
    for row in rows:
        if row == FRENCH:
            with pytest.raises(arcwise.Error, match="not English"):
                next(documents)
        else:
            assert next(documents) == english.parse(row)


def test_pipe_gives_what_parse_gives(english, texts, sample):
    inputs = [*texts, "", arcwise.Words(["Hi"]), arcwise.Conllu(sample.dev.read_text())]
    expected = [english.parse(one) for one in inputs]
    assert list(english.pipe(iter(inputs * 20), threads=1)) == expected * 20


def test_two_threads_cannot_corrupt_one_pipe(english):
    documents = english.pipe(f"We saw {number} cats." for number in range(50000))

    def read():
        numbers = []
        with contextlib.suppress(ValueError):
            for document in documents:
                numbers.append(int(document[0][2].form))
        return numbers

    with ThreadPoolExecutor() as pool:
        first, second = (job.result() for job in [pool.submit(read), pool.submit(read)])
    assert sorted(first + second) == list(range(50000))


def test_pipe_reads_only_so_far_ahead(english):
    numbers = itertools.count()
    documents = english.pipe((f"We saw {number} cats." for number in numbers), threads=2)
    assert [next(documents)[0][2].form for _ in range(30000)] == [str(i) for i in range(30000)]
    assert next(numbers) < 70000


def test_parse_files(english, command, tmp_path):
    (tmp_path / "in.txt").write_bytes("Zoë sings.\n".encode("latin1"))
    options = {"mode": "text", "offsets": True, "json": True}
    english.parse_files(tmp_path / "in.txt", tmp_path / "out", encoding="latin1", **options)
    expected = command("parse", "in.txt", "--text", "--offsets", "--format=jsonl", "--encoding=l1")
    assert json.loads((tmp_path / "out").read_text()) == json.loads(expected.stdout)
    with pytest.warns(UserWarning) as warnings:
        english.parse_files([tmp_path / "in.txt"], tmp_path / "out", skip_invalid=True, **options)
    assert "in.txt:1" in str(warnings[0].message) and warnings[0].filename == __file__


def test_everything_pickles(english, model, sample):
    document = english.parse("We can't go 😀. Stay.")
    for thing in (document, document[0], document[0][2], arcwise.Words(["a"])):
        for twin in (pickle.loads(pickle.dumps(thing)), copy.deepcopy(thing)):
            assert twin == thing and type(twin) is type(thing)
    trees = arcwise.Conllu(sample.dev.read_text())
    parser = arcwise.load(model)
    assert pickle.loads(pickle.dumps(parser)).parse(trees) == parser.parse(trees)
    assert type(pickle.loads(pickle.dumps(arcwise.UsageError("x")))) is arcwise.UsageError


def test_a_notebook_gets_drawings(english):
    document = english.parse("Cats & <dogs> play.\n" * 21, mode="lines")
    drawing = ElementTree.fromstring(document[0]._repr_svg_())
    assert {"&", "play", "root"} <= set(drawing.itertext())
    assert document._repr_html_().count("<svg") == 20
    assert "1 more" in document._repr_html_()


def test_confidences_are_those_of_misc(english):
    assert english.parse("Monsters eat children.")[0][0].confidence is None
    [sentence] = english.parse("Monsters eat children.", confidence=True)
    assert [[sentence]] == list(english.pipe(["Monsters eat children."], confidence=True))
    for word in pickle.loads(pickle.dumps(sentence)):
        assert 0.5 < word.confidence <= 1
        assert word.misc.endswith(f"Confidence={word.confidence:.3f}")


def test_a_sentence_from_other_columns_gives_conllu_and_pickles(english, tmp_path):
    (tmp_path / "in.tab").write_text("Cats\tNNS\nsleep\tVBP\n\n")
    sentence = english.parse_documents(tmp_path / "in.tab")[0][0]
    assert sentence.to_conllu().startswith("1\tCats\t")
    assert pickle.loads(pickle.dumps(sentence)) == sentence
    english.parse_files(tmp_path / "in.tab", tmp_path / "out", conllu=True)
    assert (tmp_path / "out").read_text() == sentence.to_conllu()
