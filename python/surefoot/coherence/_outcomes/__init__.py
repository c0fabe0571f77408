"""What scoring and halting report."""
