"""Optional checks around an agent's answers and actions."""
