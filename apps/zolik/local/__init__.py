"""The ports on one machine, and the gateway that calls the same handlers as API Gateway does."""
