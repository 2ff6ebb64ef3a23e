"""What tunes the expert and fits the rating's constants. None of it is installed or deployed."""
