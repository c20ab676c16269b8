import csv
import pickle
from pathlib import Path

import numpy
import pytest
from sklearn.model_selection import GridSearchCV, cross_val_score

arcwise = pytest.importorskip("arcwise")
TextClassifier = pytest.importorskip("arcwise.sklearn").TextClassifier

GENRES = Path(__file__).parents[2] / "data/genres"
with open(GENRES / "train.csv", encoding="utf-8") as table:
    TEXTS, LABELS = zip(
        *((row["text"], row["label"]) for row in csv.DictReader(table)), strict=True
    )


def test_texts_in_memory_give_the_model_of_the_command(classifier, tmp_path):
    ours = arcwise.Classifier.train(TEXTS, LABELS)
    assert ours.model.to_bytes() == classifier.read_bytes()
    [(label, probability)] = pickle.loads(pickle.dumps(ours)).classify(["Stir the flour."])
    [row] = ours.probabilities(["Stir the flour."])
    assert (label, probability) == ("instructions", max(row)) and sum(row) == pytest.approx(1)
    assert "the" in dict(ours.explain("Stir the flour."))
    ours.classify_files(GENRES / "train.csv", tmp_path / "out.csv")
    right = sum(a == b for a, b in zip(ours.predict(TEXTS), LABELS, strict=True))
    scores = arcwise.evaluate(GENRES / "train.csv", tmp_path / "out.csv")
    assert scores.label_accuracy == pytest.approx(100 * right / len(TEXTS))


def test_wrong_calls_say_what_is_wrong(classifier):
    ours = arcwise.Classifier(classifier)
    with pytest.raises(TypeError, match="put it in a list"):
        ours.predict("one text")
    with pytest.raises(TypeError, match="found float"):
        ours.predict(["a", float("nan")])
    with pytest.raises(arcwise.UsageError, match="a label for each"):
        arcwise.Classifier.train(["a", "b"], ["x"])


def test_scikit_learn_cross_validates_and_searches():
    assert cross_val_score(TextClassifier(), TEXTS, LABELS, cv=3).mean() > 0.3
    numbers = numpy.array([{"news": 10, "fiction": 2}.get(label, -1) for label in LABELS])
    grid = {"classifier": ["linear", "dense,epochs=2"]}
    search = GridSearchCV(TextClassifier(), grid, cv=2, scoring="neg_log_loss")
    search.fit(numpy.array(TEXTS), numbers)
    fitted = TextClassifier(settings={"cost": 10}).fit(TEXTS, numbers)
    assert fitted.classes_.tolist() == [-1, 2, 10] and fitted.score(TEXTS, numbers) > 0.95
    assert search.predict_proba(TEXTS[:4]).shape == (4, 3)


def test_scikit_learn_gets_back_labels_that_training_tidies():
    untidy = [{"news": "1.0", "fiction": " cafe\u0301"}.get(label, "rest") for label in LABELS]
    fitted = TextClassifier(settings={"cost": 10}).fit(TEXTS, untidy)
    assert set(fitted.classifier_.labels) == {"1", "caf\u00e9", "rest"}
    assert fitted.score(TEXTS, untidy) > 0.95
