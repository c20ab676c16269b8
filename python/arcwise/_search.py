"""Searching trees."""

import functools
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Literal

from arcwise import _core
from arcwise._files import Paths, file_options, listed, warn

if TYPE_CHECKING:
    from arcwise._model import Mode, Model

Show = Literal["word", "lemma", "phrase"]

_compiled = functools.lru_cache(_core.Pattern)


class Matches(list[_core.Match]):
    """The list of the matches of one pattern."""

    def __init__(self, pattern: str, matches: Iterable[_core.Match]) -> None:
        super().__init__(matches)
        self.pattern = pattern

    def rows(self, show: Show | Mapping[str, Show] = "word") -> list[dict[str, str | None]]:
        """The rows of `search --format csv`, for pandas.DataFrame. `show` may go by node."""
        shows = [show] if isinstance(show, str) else [f"{name}={s}" for name, s in show.items()]
        pattern = _compiled(self.pattern)
        columns = pattern.columns()
        return [
            {column: cell or None for column, cell in zip(columns, row, strict=True)}
            for row in pattern.rows(self, list(shows))
        ]


def search_in(sentences: Sequence[_core.Sentence], pattern: str, doc: str = "") -> Matches:
    return Matches(pattern, _compiled(pattern).search(sentences, doc))


def search(
    pattern: str,
    files: Paths,
    *,
    model: "Model | None" = None,
    mode: "Mode | None" = None,
    text_column: str = "",
    id_column: str = "",
    encoding: str = "",
    skip_invalid: bool = False,
    threads: int = 0,
) -> Matches:
    """What `arcwise search` finds in treebanks, or in texts, folders and tables as it parses them.

    The model is the built-in one by default. With a `mode`, the files are taken for plain text.
    """
    reading = file_options(mode is not None, text_column, id_column, encoding, skip_invalid)
    parsing = _core.ParseOptions(mode or "text", False, False, threads)
    core = model._core if model else None
    found = _compiled(pattern).search_files(listed(files), core, reading, parsing, warn)
    return Matches(pattern, found)
