"""Caches the statistics and reviews of the finished games in SQLite, and keeps that cache up to date."""
