"""Tools: how one is defined, permitted and run."""
