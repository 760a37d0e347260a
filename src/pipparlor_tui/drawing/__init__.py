"""Colours, text and pixel art, independent of any widget."""
