"""Scoring an answer against facts, by its wording or with an NLI model."""
