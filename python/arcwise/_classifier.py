"""Text classifiers."""

from array import array
from collections.abc import Callable, Iterable
from typing import NamedTuple

from arcwise import _core
from arcwise._files import Path, Paths, ignore, listed, warn
from arcwise._model import Model, load
from arcwise._training import options_with


class Prediction(NamedTuple):
    label: str
    probability: float


def checked_texts(texts: Iterable[str], what: str = "text") -> list[str]:
    if isinstance(texts, str | bytes):
        raise TypeError(f"found one {what}, expected several; put it in a list")
    texts = list(texts)
    for kind in set(map(type, texts)):
        if not issubclass(kind, str):
            raise TypeError(f"found {kind.__name__} among the {what}s, expected str")
    return texts


class Classifier:
    """Gives each text a label. Any number of threads may use it at once."""

    def __init__(self, model: Model | Path) -> None:
        """From a model that was trained on labelled texts, or from its file."""
        self.model = model if isinstance(model, Model) else load(model)
        self._core = _core.Classifier(self.model._core)
        self.labels = tuple(self._core.labels)

    @staticmethod
    def train(
        texts: Iterable[str],
        labels: Iterable[str],
        classifier: str = "linear",
        *,
        threads: int = 0,
        log: Callable[[str], object] = ignore,
        **settings: Path | float,
    ) -> "Classifier":
        """As arcwise.train() does with a table. Any other keyword is a setting, as in epochs=5."""
        options = options_with(settings)
        options.classifier = classifier
        options.threads = threads
        texts, labels = checked_texts(texts), checked_texts(labels, "label")
        core = _core.Classifier.fit(texts, labels, options, log, warn)
        return Classifier(Model(core.model))

    def predict(self, texts: Iterable[str], *, threads: int = 0) -> list[str]:
        """The label of each text."""
        indexes, _ = self._core.classify(checked_texts(texts), threads)
        return list(map(self.labels.__getitem__, indexes))

    def classify(self, texts: Iterable[str], *, threads: int = 0) -> list[Prediction]:
        """The label of each text, with its probability."""
        indexes, probabilities = self._core.classify(checked_texts(texts), threads)
        return list(map(Prediction, map(self.labels.__getitem__, indexes), probabilities))

    def probabilities(self, texts: Iterable[str], *, threads: int = 0) -> list[list[float]]:
        """For each text, the probability of each of `labels`."""
        flat = array("f", self._core.probabilities(checked_texts(texts), threads)).tolist()
        width = len(self.labels)
        return [flat[start : start + width] for start in range(0, len(flat), width)]

    def explain(self, text: str) -> list[tuple[str, float]]:
        """The words that decided its label, with their weights, as `arcwise trace` shows them."""
        return self._core.explain(text)

    def classify_files(
        self,
        inputs: Paths,
        output: Path,
        *,
        lines: bool = False,
        top: int = 0,
        text_column: str = "",
        id_column: str = "",
        encoding: str = "",
        skip_invalid: bool = False,
        threads: int = 0,
    ) -> None:
        """What `arcwise classify` does."""
        reading = (text_column, id_column, encoding, skip_invalid)
        self._core.classify_files(listed(inputs), output, lines, top, *reading, threads, warn)

    def __reduce__(self) -> tuple[type["Classifier"], tuple[Model]]:
        return Classifier, (self.model,)

    def __repr__(self) -> str:
        return f"<arcwise.Classifier {self.model.parser} of {len(self.labels)} labels>"
