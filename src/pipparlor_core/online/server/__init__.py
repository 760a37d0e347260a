"""The server, which referees games. Only its `sockets` module uses the network."""
