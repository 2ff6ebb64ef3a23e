"""Rooms: lasting groups with one link, their own rules, a running score and watchers."""
