"""What `server.py` and `crashes.py` share: a server, stored tables and players on sockets."""
