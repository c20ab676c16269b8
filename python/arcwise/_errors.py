"""The exceptions that the library's errors become."""


class Error(Exception):
    """Bad data, or a failure to read or write it. The message is that of the command."""

    __module__ = "arcwise"


class UsageError(Error, ValueError):
    """A request that makes no sense, whatever the data."""

    __module__ = "arcwise"
