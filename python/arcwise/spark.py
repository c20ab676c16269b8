"""Spark functions from a column of text to a column of parsed sentences, or of labels."""

from collections.abc import Callable, Iterator
from itertools import islice

import pyarrow
from pyspark.sql import Column, SparkSession
from pyspark.sql.pandas.functions import ArrowUDFType, arrow_udf
from pyspark.sql.pandas.types import to_arrow_type
from pyspark.sql.types import ArrayType, DoubleType, IntegerType, StringType, StructType

import arcwise

__all__ = ["LABEL_SCHEMA", "SCHEMA", "classifier", "parser"]

# As Python objects, the words of a whole batch of long texts would take gigabytes.
_ROWS_AT_ONCE = 64


def _schema() -> ArrayType:
    word = StructType()
    for name in arcwise.COLUMNS:
        word.add(name, IntegerType() if name in ("id", "head", "start", "end") else StringType())
    return ArrayType(StructType().add("text", StringType()).add("words", ArrayType(word)))


# array<struct<text: string, words: array<struct<id: int, form: string, ...>>>>
SCHEMA = _schema()

LABEL_SCHEMA = StructType().add("label", StringType()).add("probability", DoubleType())


def _decoded(text: bytes | None) -> str:
    """Spark does not check that its strings are UTF-8."""
    try:
        return (text or b"").decode()
    except UnicodeDecodeError as error:
        raise arcwise.Error(
            f"found the byte 0x{error.object[error.start]:02X}, expected UTF-8; "
            "read the source with its encoding"
        ) from None


def parser(
    spark: SparkSession,
    model: arcwise.Model,
    *,
    mode: arcwise.Mode = "text",
    skip_invalid: bool = False,
    threads: int = 1,
) -> Callable[[Column | str], Column]:
    """Makes the function, which may serve any number of queries. A null text gives null.

    So does a text that the model refuses, with `skip_invalid`; otherwise that fails the task. The
    model is broadcast, so each executor fetches it once. `threads` is for each task, as Spark
    already runs a task on each core.
    """
    # A model or an option that cannot work fails here, and not in every task.
    model.parse("", mode=mode, threads=threads)
    shared = spark.sparkContext.broadcast(model)

    def row_of(text: bytes | None, documents: Iterator[arcwise.Document]) -> object:
        try:
            sentences = [(sentence.text, sentence.rows()) for sentence in next(documents)]
        except arcwise.Error:
            if not skip_invalid:
                raise
            return None
        return None if text is None else sentences

    def parse(texts: pyarrow.Array) -> pyarrow.Array:
        strings = texts.cast(pyarrow.large_binary()).to_pylist()
        documents = shared.value.pipe(map(_decoded, strings), mode=mode, threads=threads)
        rows = (row_of(text, documents) for text in strings)
        kind = to_arrow_type(SCHEMA)
        slices = range(0, len(strings) + 1, _ROWS_AT_ONCE)
        return pyarrow.concat_arrays(
            [pyarrow.array(list(islice(rows, _ROWS_AT_ONCE)), kind) for _ in slices]
        )

    return arrow_udf(parse, SCHEMA, ArrowUDFType.SCALAR)


def classifier(
    spark: SparkSession, model: arcwise.Classifier, *, threads: int = 1
) -> Callable[[Column | str], Column]:
    """As `parser`, for a function that gives each text a label and its probability."""
    model.classify([], threads=threads)
    shared = spark.sparkContext.broadcast(model)

    def classify(texts: pyarrow.Array) -> pyarrow.Array:
        strings = texts.cast(pyarrow.large_binary()).to_pylist()
        rows = shared.value.classify(map(_decoded, strings), threads=threads)
        known = [None if text is None else row for text, row in zip(strings, rows, strict=True)]
        return pyarrow.array(known, to_arrow_type(LABEL_SCHEMA))

    return arrow_udf(classify, LABEL_SCHEMA, ArrowUDFType.SCALAR)
