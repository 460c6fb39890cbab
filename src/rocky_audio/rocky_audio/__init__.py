"""Rocky's ears and voice: the audio_io, listener and voice nodes."""
