"""The `rocky` commands, the doctor and the viewer."""
