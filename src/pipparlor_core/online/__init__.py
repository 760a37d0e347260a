"""Online play for two: the protocol, the referee, the server and the client's line to it."""
