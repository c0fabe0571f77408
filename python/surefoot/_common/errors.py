"""The exceptions that surefoot raises.

SurefootError
├── InputError       (also ValueError)    a value that cannot be used
│   └── InputTypeError (also TypeError)   an argument of the wrong type
├── ModelError       (also RuntimeError)  a model cannot be fetched, built, loaded or run
├── StoreError       (also RuntimeError)  a fact store cannot be opened, read or written
├── Overloaded       (also RuntimeError)  too many calls are already waiting
├── Closed           (also RuntimeError)  the object was used after `close()`
└── Timeout          (also TimeoutError)  a call ran past its `timeout`
"""


class SurefootError(Exception):
    """The base of every class of error that surefoot defines.

    Where a replaced package raises a plain built-in error, such as `KeyError`, its replacement does too.
    """


class InputError(SurefootError, ValueError):
    """An argument or a file cannot be used. The message names the cause."""


class InputTypeError(InputError, TypeError):
    """An argument has the wrong type."""


class ModelError(SurefootError, RuntimeError):
    """A model cannot be fetched, built, loaded or run."""


class StoreError(SurefootError, RuntimeError):
    """A fact store's file or server cannot be used: it is damaged, too new, read-only or out of reach."""


class Overloaded(SurefootError, RuntimeError):
    """More than `max_pending` calls would be waiting. Nothing was started; try again later."""


class Closed(SurefootError, RuntimeError):
    """The object was used after `close()`."""


class Timeout(SurefootError, TimeoutError):
    """A call ran past its `timeout`. There is no partial result."""
