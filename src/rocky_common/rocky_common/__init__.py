"""What Rocky's nodes share: names, QoS, parameters, health, paths and the model catalogue."""
