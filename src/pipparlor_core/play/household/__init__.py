"""Manages the people who use this computer, with their settings, statistics, leagues, exports and imports."""
