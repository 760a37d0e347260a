"""The player's side of Online play. It connects to a server, verifies what it says, and can host one."""
