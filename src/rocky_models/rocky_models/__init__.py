"""The model catalogue, downloads and conversions."""
