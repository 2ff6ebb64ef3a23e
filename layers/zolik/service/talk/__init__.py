"""Talk in a room and at a table."""
