"""A person's account: who may connect, their name, their bots and their data."""
