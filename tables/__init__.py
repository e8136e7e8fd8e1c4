"""The Django app that keeps tables and serves them."""
