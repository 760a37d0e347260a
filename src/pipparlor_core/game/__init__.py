"""The engine: pure values, with no files, clock or network."""
