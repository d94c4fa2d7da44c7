"""What lies over the world."""
