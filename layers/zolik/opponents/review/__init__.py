"""What each move of a finished deal cost its player, and why."""
