"""The pipeline that verifies a decision, stage by stage."""
