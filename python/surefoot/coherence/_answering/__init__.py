"""`CoherenceAgent`: generate candidates, score them and choose one."""
