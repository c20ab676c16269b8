"""Base noun phrases in a spaCy document whose labels are those of Universal Dependencies."""

from collections.abc import Iterator

from spacy.errors import Errors
from spacy.tokens import Doc, Span

from arcwise import _core


def noun_chunks(text: Doc | Span) -> Iterator[tuple[int, int, int]]:
    """The start, end and label of each noun with its determiners and close modifiers."""
    if not text.doc.has_annotation("DEP"):
        raise ValueError(Errors.E029)
    label = text.doc.vocab.strings.add("NP")
    first = text[0].i if len(text) else 0
    heads = [0 if token.head == token else token.head.i - first + 1 for token in text]
    spans = _core.noun_phrase_spans([t.pos_ for t in text], heads, [t.dep_ for t in text])
    return ((first + start, first + end, label) for start, end in spans)
