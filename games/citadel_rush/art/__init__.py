"""Vector art, painted at the window's own density."""
