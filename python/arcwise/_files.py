"""What the functions that work on files share."""

import os
import warnings
from collections.abc import Iterable

from arcwise import _core

Path = str | os.PathLike[str]
Paths = Path | Iterable[Path]


def listed(paths: Paths) -> list[Path]:
    return [paths] if isinstance(paths, str | os.PathLike) else list(paths)


def file_options(
    text: bool, text_column: str, id_column: str, encoding: str, skip_invalid: bool
) -> _core.FileOptions:
    options = _core.FileOptions()
    options.text = text
    options.text_column = text_column
    options.id_column = id_column
    options.encoding = encoding
    options.skip_invalid = skip_invalid
    return options


def ignore(line: str) -> None:
    """Hears a line of progress and says nothing."""


def warn(line: str) -> None:
    warnings.warn(line, stacklevel=3)
