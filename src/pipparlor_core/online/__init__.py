"""Online play for two, with the protocol, the server and the client."""
