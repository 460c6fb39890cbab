"""The checks behind `rocky doctor`."""
