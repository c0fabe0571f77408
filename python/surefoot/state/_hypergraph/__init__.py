"""The graph that a state keeps its values on."""
