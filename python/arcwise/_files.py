"""What the functions that work on files share."""

import os
import warnings
from collections.abc import Iterable

Path = str | os.PathLike[str]
Paths = Path | Iterable[Path]


def listed(paths: Paths) -> list[Path]:
    return [paths] if isinstance(paths, str | os.PathLike) else list(paths)


def ignore(line: str) -> None:
    """Hears a line of progress and says nothing."""


def warn(line: str) -> None:
    warnings.warn(line, stacklevel=3)
