"""Who is speaking: voices, and what ROS4HRI tools are told of them."""
