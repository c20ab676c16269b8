"""Fast dependency parsers.

>>> import arcwise
>>> [sentence] = arcwise.load().parse("Monsters eat children.")
>>> [word.head for word in sentence]
[2, 0, 2, 2]
"""

from arcwise._core import Sentence, Tree, Word
from arcwise._core import version as __version__
from arcwise._errors import Error, UsageError
from arcwise._evaluation import Metric, Scores, evaluate
from arcwise._model import COLUMNS, Conllu, Document, Input, Mode, Model, Words, load
from arcwise._training import train

__all__ = [
    "COLUMNS",
    "Conllu",
    "Document",
    "Error",
    "Input",
    "Metric",
    "Mode",
    "Model",
    "Scores",
    "Sentence",
    "Tree",
    "UsageError",
    "Word",
    "Words",
    "__version__",
    "evaluate",
    "load",
    "train",
]
