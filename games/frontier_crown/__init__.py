"""Frontier Crown: gather in the wilderness, build houses and become Village Head."""
