"""What each player does between the snap and the whistle."""
