"""How players get to a table: the queue, private tables and practice."""
