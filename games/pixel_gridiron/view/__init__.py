"""From the state to the picture of the field."""
