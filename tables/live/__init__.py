"""The tables that are open in this process, and their sockets."""
