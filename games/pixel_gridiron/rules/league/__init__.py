"""What lasts from week to week in a league: the roster, the standings and the history."""
