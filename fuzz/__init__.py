"""Coverage-guided fuzzing of what we parse ourselves. Run it as `python -m fuzz`."""
