"""The Lambda entry points. Each builds what it needs once, when its module is imported."""

import gc
import os

# Imports make many objects and no garbage. Looking through them took a tenth of a cold start.
gc.set_threshold(200_000)
# The layer has none, and pydantic would read every package's metadata to find that out.
os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
