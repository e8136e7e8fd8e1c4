"""Settings, routes and the `euchre` command."""
