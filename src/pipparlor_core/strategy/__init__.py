"""The exact solver and what is built on it. Modules that need NumPy are imported only when used."""
