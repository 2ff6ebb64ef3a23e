"""The Lambda entry points. Each builds what it needs once, when its module is imported."""
