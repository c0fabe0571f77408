"""The stores of facts that a scorer reads."""
