"""A text classifier for scikit-learn's cross-validation, searches and pipelines."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import Tags
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, column_or_1d

from arcwise import Classifier
from arcwise._classifier import checked_texts

__all__ = ["TextClassifier"]


def _texts_in(X: Iterable[str]) -> list[str]:
    """A table of one column will do."""
    if getattr(X, "ndim", 1) == 2:
        X = column_or_1d(numpy.asarray(X, dtype=object))
    return checked_texts(X)


class TextClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """`X` is a sequence of texts. After `fit`, `classifier_` is the arcwise.Classifier."""

    def __init__(
        self,
        classifier: str = "linear",
        settings: Mapping[str, Any] | None = None,
        threads: int = 0,
    ) -> None:
        self.classifier = classifier
        self.settings = settings
        self.threads = threads

    def fit(self, X: Iterable[str], y: ArrayLike) -> "TextClassifier":
        y = column_or_1d(y, warn=True)
        check_classification_targets(y)
        self.classes_, indexes = numpy.unique(y, return_inverse=True)
        names = [str(label) for label in self.classes_]
        self.classifier_ = Classifier.train(
            _texts_in(X),
            [names[index] for index in indexes],
            self.classifier,
            threads=self.threads,
            **(self.settings or {}),
        )
        # A model has its labels as text, tidied and in their own order.
        self._columns = [self.classifier_._core.index_of(name) for name in names]
        return self

    def predict_proba(self, X: Iterable[str]) -> NDArray[numpy.float64]:
        check_is_fitted(self)
        data = self.classifier_._core.probabilities(_texts_in(X), self.threads)
        rows = numpy.frombuffer(data, numpy.float32).reshape(-1, len(self.classifier_.labels))
        rows = rows[:, self._columns].astype(numpy.float64)
        return numpy.asarray(rows / rows.sum(axis=1, keepdims=True))

    def predict(self, X: Iterable[str]) -> NDArray[Any]:
        best = self.predict_proba(X).argmax(axis=1)
        return numpy.asarray(self.classes_[best])

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = True
        tags.input_tags.two_d_array = False
        return tags
