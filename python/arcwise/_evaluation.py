"""Scoring."""

from typing import Any, Literal, NamedTuple

from arcwise import _core
from arcwise._files import Path


class Metric(NamedTuple):
    precision: float
    recall: float
    f1: float


class Scores(NamedTuple):
    """The figures of `arcwise eval`, as percentages.

    If the two files differ in their words or sentences, `uas` and `las` are F1 scores and the next
    five are None. `metrics` has those of CoNLL 2018, by names such as "Tokens" and "UPOS".
    For brackets it has "Brackets" and "Tags", and the only other score is `labelled_exact_match`.
    For texts it has "Macro" and "Weighted", beside `label_accuracy`; `sentences` counts them.
    """

    words: int
    sentences: int
    uas: float
    las: float | None
    uuas: float | None
    label_accuracy: float | None
    root_accuracy: float | None
    unlabelled_exact_match: float | None
    labelled_exact_match: float | None
    metrics: dict[str, Metric]


def evaluate(
    gold: Path,
    system: Path,
    *,
    full_labels: bool = False,
    no_punct: Literal["form", "tag"] | None = None,
    encoding: str = "",
    evalb: bool = False,
    text_column: str = "",
    label_column: str = "",
) -> Scores:
    """What `arcwise eval` does for one system."""
    options = (full_labels, no_punct, encoding, evalb, text_column, label_column)
    return scores_from(_core.evaluate(gold, system, *options))


def scores_from(members: tuple[Any, ...]) -> Scores:
    scores = Scores(*members)
    return scores._replace(metrics={name: Metric(*row) for name, row in scores.metrics.items()})
