"""The vision node: it hands pictures to `faces`, `objects` and `looking`."""
