"""The records of a verification: what is checked, and what is found."""
