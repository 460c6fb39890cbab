"""Rocky's sight: the camera and vision nodes."""
