"""Games already played: stepping through them, reviewing them, their records, and a person's figures."""
