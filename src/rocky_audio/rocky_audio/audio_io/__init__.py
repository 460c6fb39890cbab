"""The microphone, the speaker, and everything that must happen beside them at once."""
