"""Profiles and tables in SQL."""
