"""What lies over the battlefield."""
