"""The web page in which to meet Rocky, and the node that serves it."""
