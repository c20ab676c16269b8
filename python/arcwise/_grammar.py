"""Context-free grammars."""

from collections.abc import Iterable

from arcwise import _core
from arcwise._core import Charts, Forest, GrammarFacts, Reading
from arcwise._files import Path


def _words_of(sentence: str | Iterable[str]) -> list[str]:
    return sentence.split() if isinstance(sentence, str) else list(sentence)


class Grammar:
    """A grammar in NLTK's notation, with or without probabilities.

    A sentence is its words, or a string with spaces between them.

    >>> Grammar("S -> S S | 'a'").parse("a a a a").count()
    5
    """

    def __init__(self, rules: str) -> None:
        self._core = _core.Grammar.from_string(rules)

    @classmethod
    def load(cls, path: Path, *, encoding: str = "") -> "Grammar":
        """Reads a file, which may be compressed."""
        grammar = cls.__new__(cls)
        grammar._core = _core.Grammar.load(path, encoding)
        return grammar

    def parse(self, sentence: str | Iterable[str]) -> Forest:
        """All the parses, to count or to iterate over. The most probable come first."""
        return self._core.parse(_words_of(sentence))

    def best(self, sentence: str | Iterable[str]) -> Reading | None:
        """The most probable parse, or else the smallest. It is quicker than `parse`."""
        return self._core.best(_words_of(sentence))

    def trace(self, sentence: str | Iterable[str]) -> Charts:
        """The CKY table and Earley's item sets."""
        return self._core.trace(_words_of(sentence))

    def describe(self) -> GrammarFacts:
        """Its size, and the nonterminals that can be in no parse."""
        return self._core.describe()
