"""What is kept on disk: saves, their migrations, settings, and the writer."""
