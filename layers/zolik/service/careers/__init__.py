"""What finished matches leave behind: ratings, history, profiles and leaderboards."""
