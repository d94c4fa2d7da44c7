"""The simulation: the rules contract, rulesets, runs, replays and records."""
