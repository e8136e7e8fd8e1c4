"""The kinds of turn that games share."""
