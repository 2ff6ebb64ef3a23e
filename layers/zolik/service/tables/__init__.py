"""A match in progress: the stored table, play, the clock, computers and views."""
