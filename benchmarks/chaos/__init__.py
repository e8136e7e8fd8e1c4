"""Faults under load, and afterwards a check that nothing acknowledged was lost or doubled."""
