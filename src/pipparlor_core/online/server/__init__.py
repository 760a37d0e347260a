"""The referee. Only `sockets` does any I/O."""
