"""Exports, imports and spreadsheets."""
