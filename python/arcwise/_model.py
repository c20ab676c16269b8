"""Loading models and parsing with them."""

import functools
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from arcwise import _core
from arcwise._files import Path, Paths, file_options, listed, warn
from arcwise._search import Matches, search_in

COLUMNS = ("id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel", "misc", "start", "end")

Sequence.register(_core.Sentence)


class Words(NamedTuple):
    """One sentence that is already split into words. A blank cell is "_"."""

    forms: Sequence[str]
    lemmas: Sequence[str] = ()
    upos: Sequence[str] = ()
    xpos: Sequence[str] = ()
    feats: Sequence[str] = ()


class Conllu(NamedTuple):
    """Sentences in the ten columns of CoNLL-U. HEAD, DEPREL and DEPS are never read."""

    text: str


Input = str | Words | Conllu

# Plain text is any text, a sentence a line, or that with spaces between all words.
Mode = Literal["text", "lines", "tokens"]


class NounPhrase(NamedTuple):
    """A noun with its determiners and close modifiers. Its words are sentence[start:end]."""

    text: str
    head: _core.Word
    start: int
    end: int


class Document(list[_core.Sentence]):
    """The list of the sentences of one input. `id` is empty unless it was read or has been set."""

    id = ""

    def search(self, pattern: str) -> Matches:
        """The matches of a Semgrex or Tregex pattern."""
        return search_in(self, pattern, str(self.id))

    def rows(self) -> list[dict[str, object]]:
        """A row for each word, for pandas.DataFrame: `doc`, `sentence` from 1, and COLUMNS."""
        return [
            {"doc": self.id, "sentence": number, **dict(zip(COLUMNS, row, strict=True))}
            for number, sentence in enumerate(self, 1)
            for row in sentence.rows()
        ]

    def to_conllu(self) -> str:
        return "".join(sentence.to_conllu() for sentence in self)

    def _repr_html_(self) -> str:
        shown = self[:20]
        rest = f"<p>and {len(self) - len(shown)} more</p>" if len(self) > len(shown) else ""
        return "".join(f'<div style="overflow-x:auto">{s.to_svg()}</div>' for s in shown) + rest


def _checked(input: Input) -> Input:
    if not isinstance(input, (str, Words, Conllu)):
        raise TypeError(
            f"found {type(input).__name__}, expected str, Words or Conllu; give tokens as "
            "arcwise.Words(tokens), and several texts to pipe()"
        )
    return input


class Model:
    """A trained parser, from load() or train(). Any number of threads may use it at once."""

    def __init__(self, core: _core.Model) -> None:
        self._core = core

    @property
    def parser(self) -> str:
        """As in "transition:fast", followed by the settings that differ from that preset's."""
        return self._core.parser

    @property
    def is_pipeline(self) -> bool:
        """Whether it has a tokeniser, a tagger and a lemmatiser, and so takes plain text."""
        return self._core.is_pipeline

    @property
    def gives_phrases(self) -> bool:
        """Whether it was trained on brackets, and so gives each sentence a `tree` and no heads."""
        return self._core.gives_phrases

    def parse(
        self,
        input: Input,
        *,
        mode: Mode = "text",
        retag: bool = False,
        confidence: bool = False,
        threads: int = 0,
    ) -> Document:
        """The sentences of plain text, Words or Conllu.

        With `retag`, the tags and lemmas that are given are predicted too. With `confidence`, each
        word gets the probability that its arc is right. A long input is shared among `threads`
        threads, or with 0 all the cores.
        """
        options = _core.ParseOptions(mode, retag, confidence, threads)
        return Document(self._core.parse(_checked(input), options))

    def pipe(
        self,
        inputs: Iterable[Input],
        *,
        mode: Mode = "text",
        retag: bool = False,
        confidence: bool = False,
        threads: int = 0,
    ) -> Iterator[Document]:
        """What parse() gives for each input, in order, made on all cores in bounded memory.

        A bad input raises in its turn, and the iterator can then go on with the next.
        """
        if isinstance(inputs, Input):
            raise TypeError("found one input, expected an iterable of them; use parse()")
        pipe = _core.Pipe(self._core, _core.ParseOptions(mode, retag, confidence, threads))
        # A generator that raised would be finished, and these are not.
        return map(Document, iter(functools.partial(pipe.next, iter(inputs), _checked), None))

    def parse_files(
        self,
        inputs: Paths,
        output: Path,
        *,
        mode: Mode | None = None,
        retag: bool = False,
        confidence: bool = False,
        nbest: int = 0,
        offsets: bool = False,
        json: bool = False,
        encoding: str = "",
        skip_invalid: bool = False,
        threads: int = 0,
        csv: bool = False,
        conllu: bool = False,
        text_column: str = "",
        id_column: str = "",
    ) -> None:
        """What `arcwise parse` does. Files are CoNLL or tables, or with a `mode` plain text."""
        options = _core.ParseOptions(mode or "text", retag, confidence, threads)
        files = file_options(mode is not None, text_column, id_column, encoding, skip_invalid)
        files.offsets, files.json, files.csv, files.nbest = offsets, json, csv, nbest
        files.conllu = conllu
        self._core.parse_files(listed(inputs), output, files, options, warn)

    def parse_documents(
        self,
        inputs: Paths,
        *,
        mode: Mode | None = None,
        text_column: str = "",
        id_column: str = "",
        encoding: str = "",
        skip_invalid: bool = False,
        threads: int = 0,
    ) -> list[Document]:
        """A Document with its id for each file of a folder, or row of a table, that has words."""
        options = _core.ParseOptions(mode or "text", False, False, threads)
        files = file_options(mode is not None, text_column, id_column, encoding, skip_invalid)
        documents = []
        for id, sentences in self._core.parse_documents(listed(inputs), files, options, warn):
            documents.append(Document(sentences))
            documents[-1].id = id
        return documents

    def save(self, path: Path) -> None:
        """The file appears whole or not at all. It never replaces a treebank."""
        self._core.save(path)

    def to_bytes(self) -> bytes:
        """The contents of its file."""
        return self._core.to_bytes()

    @staticmethod
    def from_bytes(data: bytes) -> "Model":
        return Model(_core.Model.from_bytes(data))

    def __reduce__(self) -> tuple[Callable[..., "Model"], tuple[bytes, ...]]:
        return (load, ()) if self._core.is_default else (Model.from_bytes, (self.to_bytes(),))

    def __repr__(self) -> str:
        return f"<arcwise.Model {self.parser}{' pipeline' if self.is_pipeline else ''}>"


def load(path: Path | None = None) -> Model:
    """A model file, a language that get() has fetched or, with no path, the built-in English one.

    As nobody chose that one, it refuses text in another language. load("english") takes any text,
    as do the other built-in models, "english-accurate" and "english-phrases".
    """
    return Model(_core.Model.load() if path is None else _core.Model.load(path))
