class FivefoldError(Exception):
    """A failure that the user can understand and act on. Its message is one clear line."""
