"""The tables' part in what happens to a person. See `people.signals`."""
