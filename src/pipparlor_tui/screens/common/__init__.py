"""The base classes and dialogs that the other screens share."""
