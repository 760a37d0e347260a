"""The menu, and the unfinished games behind it."""
