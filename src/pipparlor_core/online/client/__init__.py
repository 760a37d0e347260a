"""A player's side: the connection, the checks on a server, and hosting one."""
