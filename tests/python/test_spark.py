"""The Spark function, on two executors that are processes of their own."""

import json
import sys

import pytest

arcwise = pytest.importorskip("arcwise")

CELLS = ("id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel")


@pytest.fixture
def spark(monkeypatch, tmp_path):
    from pyspark.sql import SparkSession

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
    monkeypatch.setenv("PYSPARK_PYTHON", sys.executable)
    settings = {
        "spark.ui.enabled": False,
        "spark.scheduler.minRegisteredResourcesRatio": 1,
        "spark.scheduler.maxRegisteredResourcesWaitingTime": "300s",
    }
    builder = SparkSession.builder.master("local-cluster[2,1,1024]").config(map=settings)
    with builder.getOrCreate() as session:
        yield session


# PySpark leaves sockets open, and warns about the versions of its own dependencies.
@pytest.mark.filterwarnings("ignore")
@pytest.mark.slow
def test_two_executors_give_the_commands_trees(spark, command, texts, model):
    from pyspark.sql.functions import lit, reflect

    from arcwise.spark import parser

    frame = spark.createDataFrame(enumerate([*texts, "", None, "a\0b"]), "number int, text string")
    parse = parser(spark, arcwise.load("english"), mode="lines", skip_invalid=True)
    executor = reflect(lit("java.lang.System"), lit("getProperty"), lit("user.dir"))
    parsed = frame.repartition(8).select("*", parse("text").alias("found"), executor.alias("by"))
    *rows, empty, null, invalid = sorted(parsed.collect())

    assert len({row.by for row in rows}) == 2
    assert empty.found == [] and null.found is None and invalid.found is None
    output = command("parse", "--lines", "--format", "jsonl", stdin="\n".join(texts).encode())
    for row, line in zip(rows, output.stdout.splitlines(), strict=True):
        [sentence], expected = row.found, json.loads(line)
        assert sentence.text == expected["text"]
        for word, cells in zip(sentence.words, expected["words"], strict=True):
            assert [word[name] for name in CELLS] == [
                "_" if cells[name] is None else cells[name] for name in CELLS
            ]
            assert row.text[word.start : word.end] == word.form

    latin = spark.createDataFrame([(b"caf\xe9",), (b"Yes",)], "raw binary").coalesce(1)
    found = latin.select(parse(latin.raw.cast("string"))).collect()
    assert [row[0] is None for row in found] == [True, False]

    with pytest.raises(Exception, match="not UTF-8 text"):
        frame.select(parser(spark, arcwise.load("english"))("text")).collect()
    with pytest.raises(arcwise.Error, match="expected a pipeline"):
        parser(spark, arcwise.load(model))


@pytest.mark.filterwarnings("ignore")
@pytest.mark.slow
def test_a_column_of_texts_is_classified(spark, classifier):
    import arcwise.spark

    model = arcwise.Classifier(classifier)
    texts = ["Stir the flour.", ""]
    frame = spark.createDataFrame(enumerate([*texts, None]), "number int, text string")
    labelled = frame.select("number", arcwise.spark.classifier(spark, model)("text"))
    assert [row[1] for row in sorted(labelled.collect())] == [*model.classify(texts), None]
