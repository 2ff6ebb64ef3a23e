"""What the platform does, written against ports. Nothing here knows where it runs."""
