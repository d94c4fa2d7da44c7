"""The `fivefold` command."""
