"""He watches his own body act: what the joints did, beside what the camera saw."""
