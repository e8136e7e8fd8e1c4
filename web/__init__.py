"""What every app's routes and sockets share: callers, limits, parsing, replies and refusals."""
