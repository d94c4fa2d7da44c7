"""What every game shares and that needs no engine: the rules contract, runs, replays, saves."""
