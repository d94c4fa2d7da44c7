"""Citadel Rush: hire troops into three lanes, hold your gate and bring down theirs."""
