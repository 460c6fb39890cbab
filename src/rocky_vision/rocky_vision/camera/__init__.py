"""The camera node: pictures as JPEG, with their intrinsics, and the switch that stops them."""
