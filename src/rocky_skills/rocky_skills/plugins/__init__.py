"""Skills that the owner adds: Python files, packages, ROS nodes and MCP servers."""
