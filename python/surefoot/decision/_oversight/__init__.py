"""Approval before an action, and the audit trace after it."""
