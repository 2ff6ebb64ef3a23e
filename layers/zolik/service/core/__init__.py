"""What every feature stands on: ports, records, the transaction, the request and the player."""
