"""Where candidate answers come from: completion servers and vendors."""
