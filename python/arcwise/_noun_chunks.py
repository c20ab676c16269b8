"""Base noun phrases in a spaCy document whose labels are those of Universal Dependencies."""

from collections.abc import Iterator

from spacy.errors import Errors
from spacy.tokens import Doc, Span, Token

_NOUNS = {"NOUN", "PROPN", "PRON"}

# Dependents that are in the chunk of their head, if they stand before it and after it.
_BEFORE = {"det", "amod", "nummod", "compound", "nmod:poss", "flat", "goeswith"}
_AFTER = {"amod", "compound", "flat", "fixed", "goeswith"}


def _is_among(token: Token, labels: set[str]) -> bool:
    return token.dep_ in labels or token.dep_.partition(":")[0] in labels


def _is_inside_a_chunk(token: Token) -> bool:
    return token.head.pos_ in _NOUNS and _is_among(
        token, _BEFORE if token.i < token.head.i else _AFTER
    )


def noun_chunks(text: Doc | Span) -> Iterator[tuple[int, int, int]]:
    """The start, end and label of each noun with its determiners and close modifiers."""
    if not text.doc.has_annotation("DEP"):
        raise ValueError(Errors.E029)
    label = text.doc.vocab.strings.add("NP")
    chunks: list[tuple[int, int]] = []
    for noun in text:
        if noun.pos_ not in _NOUNS or _is_inside_a_chunk(noun):
            continue
        start = min((t.left_edge.i for t in noun.lefts if _is_among(t, _BEFORE)), default=noun.i)
        end = 1 + max((t.i for t in noun.rights if _is_among(t, _AFTER)), default=noun.i)
        # Chunks do not nest, and the outer one counts.
        while chunks and chunks[-1][0] >= start:
            chunks.pop()
        if not chunks or chunks[-1][1] <= start:
            chunks.append((start, end))
    return ((start, end, label) for start, end in chunks)
