"""To be removed."""

Still = None
