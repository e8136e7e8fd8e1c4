"""What may happen at a table: each function takes a `TableState` and gives the next, or raises a `Refusal`."""
