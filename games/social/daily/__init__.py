"""Daily challenges: their medals, a player's results, and the streak."""
