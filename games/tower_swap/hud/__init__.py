"""What is shown over the scene."""
