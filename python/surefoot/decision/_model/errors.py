"""Exceptions for providers to raise. The pipeline raises none, and records a provider's by its name."""

from surefoot._common.errors import SurefootError


class AgentiviumCoreError(SurefootError):
    """The base of the exceptions for providers."""


class AdapterExecutionError(AgentiviumCoreError):
    """A tool adapter could not do its work."""


class EvaluationFailure(AgentiviumCoreError):
    """A sample could not be evaluated."""


class InsufficientEvidenceError(AgentiviumCoreError):
    """There is too little evidence to decide."""


class PolicyValidationError(AgentiviumCoreError):
    """A policy could not be applied."""


class ProviderFailure(AgentiviumCoreError):
    """A provider could not answer."""


class SchemaValidationError(AgentiviumCoreError):
    """Data does not have the shape that was expected."""


class UnsupportedSemanticsError(AgentiviumCoreError):
    """A provider does not know this kind of constraint, preference or rule."""


class VerificationFailure(AgentiviumCoreError):
    """A decision could not be verified."""
