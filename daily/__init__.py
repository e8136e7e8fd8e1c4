"""The Daily Deal: four hands that are the same for everyone that day."""
