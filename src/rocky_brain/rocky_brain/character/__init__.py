"""Rocky's habits over a visit and between visits."""
