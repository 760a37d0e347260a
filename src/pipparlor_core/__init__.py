"""The rules of Pip Parlor and all that follows from them, with no user interface."""

__version__ = "1.4.0"
