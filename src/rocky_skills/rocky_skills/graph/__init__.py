"""Joins the skills to the ROS graph, inside the conversation node."""
