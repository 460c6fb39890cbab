"""Rocky's graph, launch files, configuration and command line."""
