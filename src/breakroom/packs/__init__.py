"""Reads, checks and exports packs. A pack is data: nothing in one is imported or evaluated."""
