"""Models for other languages."""

from collections.abc import Callable
from typing import NamedTuple

from arcwise import _core
from arcwise._evaluation import Scores, scores_from
from arcwise._files import Path, ignore, warn
from arcwise._model import Model
from arcwise._training import options_with


class LanguageModel(NamedTuple):
    """`name` is for load(). The scores are from the plain text of the test set, if there is one."""

    model: Model
    name: str
    treebank: str
    licence: str
    scores: Scores | None


def get(
    language: str,
    *,
    parser: str | None = None,
    release: str | None = None,
    threads: int = 0,
    log: Callable[[str], object] = ignore,
    **settings: Path | float,
) -> LanguageModel:
    """What `arcwise get` does: downloads a treebank, trains a pipeline, and keeps it for load()."""
    options = options_with(settings)
    options.parser = parser
    options.threads = threads
    core, name, treebank, licence, scores = _core.get(language, release, options, log, warn)
    found = scores_from(scores) if scores else None
    return LanguageModel(Model(core), name, treebank, licence, found)
