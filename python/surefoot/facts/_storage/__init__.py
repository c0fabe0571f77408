"""Where a store keeps its documents: the tables, the two databases and their connections."""
