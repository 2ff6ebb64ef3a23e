"""How many people play and return, and which tables are live."""
