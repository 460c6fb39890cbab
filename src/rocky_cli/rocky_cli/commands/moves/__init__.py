"""The commands of `rocky move`."""
