"""The motion node: layers in, one safe command out."""
