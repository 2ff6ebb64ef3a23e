"""The ports on AWS. Nothing is imported here, so a function loads only the adapters it uses."""
