"""Tests of the Python package in the build folder of $ARCWISE."""

import pytest


@pytest.fixture
def command(arcwise):
    """The program, under a name that leaves `arcwise` to the package."""
    return arcwise


@pytest.fixture(scope="session")
def english():
    return pytest.importorskip("arcwise").load()


@pytest.fixture(scope="session")
def texts(sample):
    lines = sample.train.read_text().splitlines()
    return [line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")]
