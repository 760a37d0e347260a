"""How the twelve rivals play, and what they average."""
