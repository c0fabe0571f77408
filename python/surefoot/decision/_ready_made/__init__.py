"""The common case: an action's parameters against ready-made constraints."""
