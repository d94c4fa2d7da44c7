"""Play on equal terms, in the weekly siege and the dailies, with scores proved by replay."""
