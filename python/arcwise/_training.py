"""Training and scoring."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from arcwise import _core
from arcwise._files import Path, Paths, ignore, listed, warn
from arcwise._model import Model, load


def train(
    files: Paths,
    output: Path | None = None,
    *,
    parser: str | None = None,
    dev: Paths = (),
    start: Model | Path | None = None,
    pipeline: bool = False,
    tagger: Literal["perceptron", "hmm"] | None = None,
    checkpoint_every: int = 10,
    resume: bool = False,
    encoding: str = "",
    skip_invalid: bool = False,
    threads: int = 0,
    log: Callable[[str], object] = ignore,
    **settings: Path | float,
) -> Model:
    """What `arcwise train` does, with `start` for --from. The model is written to `output`, if any.

    `log` gets each line of progress. Any other keyword is a setting of the parser, as in epochs=5.
    """
    options = _core.TrainOptions()
    options.parser = parser
    options.settings = {name.replace("_", "-"): _spelled(value) for name, value in settings.items()}
    options.dev = listed(dev)
    if start is not None:
        options.start = (start if isinstance(start, Model) else load(start))._core
    options.pipeline = pipeline
    options.tagger = tagger
    options.output = output
    options.checkpoint_every = checkpoint_every
    options.resume = resume
    options.encoding = encoding
    options.skip_invalid = skip_invalid
    options.threads = threads
    return Model(_core.train(listed(files), options, log, warn))


def _spelled(value: Path | float) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


class Metric(NamedTuple):
    precision: float
    recall: float
    f1: float


class Scores(NamedTuple):
    """The figures of `arcwise eval`, as percentages.

    If the two files differ in their words or sentences, `uas` and `las` are F1 scores and the next
    five are None. `metrics` has those of CoNLL 2018, by names such as "Tokens" and "UPOS".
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
) -> Scores:
    """What `arcwise eval` does for one system."""
    scores = Scores(*_core.evaluate(gold, system, full_labels, no_punct, encoding))
    return scores._replace(metrics={name: Metric(*row) for name, row in scores.metrics.items()})
