"""Computer players: a seat's view in, a move out. They are bounded by work, never by time."""
