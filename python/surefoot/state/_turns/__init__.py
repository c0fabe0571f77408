"""`Conversation`: filling in a form, one turn at a time."""
