"""Fast parsers of dependencies and phrases, grammars, and text classifiers.

>>> import arcwise
>>> [sentence] = arcwise.load().parse("Monsters eat children.")
>>> [word.head for word in sentence]
[2, 0, 2, 2]
"""

from arcwise._classifier import Classifier, Prediction
from arcwise._core import Charts, Forest, GrammarFacts, Match, Reading, Sentence, Tree, Word
from arcwise._core import version as __version__
from arcwise._errors import Error, UsageError
from arcwise._evaluation import Metric, Scores, evaluate
from arcwise._get import LanguageModel, get
from arcwise._grammar import Grammar
from arcwise._model import COLUMNS, Conllu, Document, Input, Mode, Model, NounPhrase, Words, load
from arcwise._search import Matches, search
from arcwise._training import train

__all__ = [
    "COLUMNS",
    "Charts",
    "Classifier",
    "Conllu",
    "Document",
    "Error",
    "Forest",
    "Grammar",
    "GrammarFacts",
    "Input",
    "LanguageModel",
    "Match",
    "Matches",
    "Metric",
    "Mode",
    "Model",
    "NounPhrase",
    "Prediction",
    "Reading",
    "Scores",
    "Sentence",
    "Tree",
    "UsageError",
    "Word",
    "Words",
    "__version__",
    "evaluate",
    "get",
    "load",
    "search",
    "train",
]
