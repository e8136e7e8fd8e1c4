"""A club's results: storing them from wherever they were played, and reading a season's back."""
