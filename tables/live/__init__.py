"""The tables that are open in this process, and the bots' turns at them."""
