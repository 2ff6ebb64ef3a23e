"""Reports to the operator, and blocking."""
