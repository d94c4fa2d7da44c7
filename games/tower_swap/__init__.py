"""Tower Swap: match three to build defences, then watch them hold off the dragons."""
