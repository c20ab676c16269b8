"""Training."""

import os
from collections.abc import Callable, Mapping
from typing import Literal

from arcwise import _core
from arcwise._files import Path, Paths, ignore, listed, warn
from arcwise._model import Model, load


def train(
    files: Paths,
    output: Path | None = None,
    *,
    parser: str | None = None,
    classifier: str | None = None,
    text_column: str = "",
    label_column: str = "",
    dev: Paths = (),
    silver: Paths = (),
    start: Model | Path | None = None,
    pipeline: bool = False,
    tagger: Literal["perceptron", "hmm"] | None = None,
    tokenizer: Model | Path | None = None,
    checkpoint_every: int = 10,
    resume: bool = False,
    encoding: str = "",
    skip_invalid: bool = False,
    threads: int = 0,
    log: Callable[[str], object] = ignore,
    **settings: Path | float,
) -> Model:
    """What `arcwise train` does, with `start` for --from. The model is written to `output`, if any.

    `log` gets each line of progress. Any other keyword is a setting, as in epochs=5.
    """
    options = options_with(settings)
    options.parser = parser
    options.classifier = classifier
    options.text_column = text_column
    options.label_column = label_column
    options.dev = listed(dev)
    options.silver = listed(silver)
    if start is not None:
        options.start = (start if isinstance(start, Model) else load(start))._core
    if tokenizer is not None:
        options.tokenizer = (tokenizer if isinstance(tokenizer, Model) else load(tokenizer))._core
    options.pipeline = pipeline
    options.tagger = tagger
    options.output = output
    options.checkpoint_every = checkpoint_every
    options.resume = resume
    options.encoding = encoding
    options.skip_invalid = skip_invalid
    options.threads = threads
    return Model(_core.train(listed(files), options, log, warn))


def options_with(settings: Mapping[str, Path | float]) -> _core.TrainOptions:
    options = _core.TrainOptions()
    options.settings = {name.replace("_", "-"): _spelled(value) for name, value in settings.items()}
    return options


def _spelled(value: Path | float) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return os.fspath(value) if isinstance(value, os.PathLike) else str(value)
