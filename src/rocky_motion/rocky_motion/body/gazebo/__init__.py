"""The Gazebo body: its model, the link to the simulator, and the simulator's camera."""
