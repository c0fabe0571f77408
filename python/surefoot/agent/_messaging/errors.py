"""The exceptions of the agent package. A failed chat request raises the SDK's own classes."""

from surefoot._common.errors import ModelError, SurefootError


class CapabilityNotSupported(SurefootError):
    """No model is bound for a purpose, or its provider cannot serve that purpose."""


class BadReply(ModelError):
    """A server or a transport answered, but not with what was asked for."""


class MissingExtra(SurefootError, ImportError):
    """An optional package is needed. The message names the extra that brings it."""
