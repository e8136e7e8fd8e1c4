"""What a party's pages send and are sent."""
