"""Accounts on one machine, behind Cognito's JSON API, with its errors and lifetimes."""
