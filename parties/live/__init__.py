"""The parties that are open in this process."""
