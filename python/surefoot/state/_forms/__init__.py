"""Reading a form's schema, and holding values to it."""
