"""Rocky's movement: the motion and body nodes."""
