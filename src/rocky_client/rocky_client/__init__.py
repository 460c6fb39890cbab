"""A Python client for a running Rocky."""
