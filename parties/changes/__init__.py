"""What may happen at a party, each a pure function from one `PartyState` to the next."""
