"""The spaCy component "arcwise", which tags, lemmatises and parses spaCy's own tokens."""

import itertools
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy
from spacy.language import Language
from spacy.parts_of_speech import IDS as UNIVERSAL_TAGS
from spacy.tokens import Doc, Token

import arcwise
from arcwise._noun_chunks import noun_chunks

_ATTRIBUTES: list[int | str] = ["HEAD", "DEP", "LEMMA", "POS", "TAG", "MORPH"]

# The number of a token's head in its document, and then its other attributes.
_Row = tuple[int, str, str, str, str, str]


@Language.factory(
    "arcwise",
    default_config={"model": None, "threads": 0},
    assigns=["token.head", "token.dep", "token.is_sent_start", "doc.sents"]
    + ["token.lemma", "token.pos", "token.tag", "token.morph"],
)
class Component:
    """A pipeline model predicts everything. A parser alone reads the tags that the tokens have."""

    def __init__(self, nlp: Language, name: str, model: str | None, threads: int) -> None:
        # Those of spaCy's languages expect its own labels. Every document takes this from its
        # vocabulary, also one that comes back from another process.
        nlp.vocab.get_noun_chunks = noun_chunks  # type: ignore[assignment]
        self._path = model
        self._is_built_in = model is None
        self._threads = threads

    # Lazy, because a saved pipeline has its own copy, and the path may be gone when it is loaded.
    # spaCy would read an attribute called "model" before it hands over that copy.
    @cached_property
    def _parser(self) -> arcwise.Model:
        return arcwise.load(self._path)

    def __call__(self, doc: Doc) -> Doc:
        self._annotate([doc])
        return doc

    def pipe(self, docs: Iterable[Doc], batch_size: int = 1000) -> Iterator[Doc]:
        source = iter(docs)
        while batch := list(itertools.islice(source, batch_size)):
            self._annotate(batch)
            yield from batch

    def to_bytes(self, exclude: Iterable[str] = ()) -> bytes:
        return b"" if self._is_built_in else self._parser.to_bytes()

    def from_bytes(self, data: bytes, exclude: Iterable[str] = ()) -> "Component":
        if data:
            self._parser = arcwise.Model.from_bytes(data)
            self._is_built_in = False
        return self

    def to_disk(self, path: str | Path, exclude: Iterable[str] = ()) -> None:
        Path(path).write_bytes(self.to_bytes())

    def from_disk(self, path: str | Path, exclude: Iterable[str] = ()) -> "Component":
        return self.from_bytes(Path(path).read_bytes())

    def _annotate(self, docs: list[Doc]) -> None:
        if self._parser.gives_phrases:
            raise arcwise.UsageError("found a model of phrases, and spaCy holds only dependencies")
        sentences_of = [_sentences(doc, starts) for doc, starts in self._sentence_starts(docs)]
        parsed = self._parser.pipe(
            map(_conllu, sentences_of),
            retag=self._parser.is_pipeline,
            threads=self._threads,
        )
        for doc, sentences in zip(docs, sentences_of, strict=True):
            rows: dict[int, _Row] = {}
            for tokens, sentence in zip(sentences, next(parsed), strict=True):
                rows.update(_rows(tokens, sentence))
            _assign(doc, rows)

    def _sentence_starts(self, docs: list[Doc]) -> Iterator[tuple[Doc, set[int | None]]]:
        """The characters at which sentences start, as a document says or else the model."""
        are_split = [doc.has_annotation("SENT_START") or len(doc) < 2 for doc in docs]
        texts = (doc.text for doc, is_split in zip(docs, are_split, strict=True) if not is_split)
        found = self._parser.pipe(texts, threads=self._threads)
        for doc, is_split in zip(docs, are_split, strict=True):
            if is_split:
                yield doc, {token.idx for token in doc if token.is_sent_start}
            else:
                yield doc, {sentence[0].start for sentence in next(found)}


def _sentences(doc: Doc, starts: set[int | None]) -> list[list[Token]]:
    """The tokens of each sentence, apart from white space."""
    sentences: list[list[Token]] = [[]]
    for token in doc:
        if token.idx in starts:
            sentences.append([])
        if not token.is_space:
            sentences[-1].append(token)
    return [tokens for tokens in sentences if tokens]


def _conllu(sentences: list[list[Token]]) -> arcwise.Conllu:
    def line(number: int, token: Token) -> str:
        cells = (token.text, token.lemma_, token.pos_, token.tag_, str(token.morph), "", "", "", "")
        return "\t".join([str(number), *(" ".join(cell.split()) or "_" for cell in cells)]) + "\n"

    blocks = ("".join(itertools.starmap(line, enumerate(tokens, 1))) for tokens in sentences)
    return arcwise.Conllu("\n".join(blocks))


def _rows(tokens: list[Token], sentence: arcwise.Sentence) -> Iterator[tuple[int, _Row]]:
    for token, word in zip(tokens, sentence, strict=True):
        label = "dep" if word.deprel == "_" else word.deprel
        head, label = (tokens[word.head - 1].i, label) if word.head else (token.i, "ROOT")
        upos = word.upos if word.upos in UNIVERSAL_TAGS else ""
        lemma, xpos, feats = ("" if c == "_" else c for c in (word.lemma, word.xpos, word.feats))
        yield token.i, (head, label, lemma, upos, xpos, feats)


def _assign(doc: Doc, rows: dict[int, _Row]) -> None:
    """White space hangs from the word before it, or else from the first one."""
    doc.noun_chunks_iterator = noun_chunks  # type: ignore[attr-defined]
    if not doc:
        return
    word = min(rows, default=0)
    table = []
    for i in range(len(doc)):
        word = i if i in rows else word
        head, *cells = rows.get(i) or (
            (word, "ROOT" if word == i else "dep", doc[i].text, "SPACE", "_SP", "")
        )
        # spaCy keeps a head as a distance, in an unsigned number.
        table.append([(head - i) % 2**64, *map(doc.vocab.strings.add, cells)])
    array: Any = numpy.array(table, dtype=numpy.uint64)
    doc.from_array(_ATTRIBUTES, array)
