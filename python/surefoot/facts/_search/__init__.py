"""Finding passages: embedders, the indexes in memory, and the ranking."""
