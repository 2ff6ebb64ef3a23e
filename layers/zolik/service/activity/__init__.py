"""How many people play and return, and what the operator tells them all."""
