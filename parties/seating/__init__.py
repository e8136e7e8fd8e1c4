"""Who sits where. Pure code: the same players, past rounds and random source give the same seating."""
