"""Stores the list of this computer's users, and the names of everybody who has played here."""
