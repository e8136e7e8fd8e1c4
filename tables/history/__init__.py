"""Games already played: stepping through them, reviewing them, their records, and a guest's figures."""
