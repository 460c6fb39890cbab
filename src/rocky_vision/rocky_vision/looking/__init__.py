"""Asking a vision model, and believing only what two views agree on."""
