"""What the benchmarks share: sites to play on, players, stored games and reporting."""
