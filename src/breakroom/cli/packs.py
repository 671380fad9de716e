"""The commands that start and verify a pack."""
