"""Passes Gazebo's topics to and from `GazeboBody`, over the socket that is its standard input.

Gazebo's bindings load only into Gazebo's own Python, so this runs there and imports no Rocky.
"""

import os
import threading
from multiprocessing.connection import Connection
from typing import Any

from gz.msgs.double_pb2 import Double
from gz.msgs.image_pb2 import Image
from gz.msgs.model_pb2 import Model
from gz.transport import Node


def main() -> None:
    link, sending = Connection(0), threading.Lock()
    command_topics, state_topic, camera_topic = link.recv()

    def send(message: Any, content: object) -> None:
        stamp = message.header.stamp
        with sending:
            link.send((stamp.sec * 10**9 + stamp.nsec, content))

    def on_state(model: Any) -> None:
        send(model, {joint.name: joint.axis1.position for joint in model.joint})

    node = Node()
    servos = [node.advertise(topic, Double) for topic in command_topics]
    node.subscribe(Model, state_topic, on_state)
    filming = False
    while True:
        positions, wants_pictures = link.recv()
        for servo, position in zip(servos, positions, strict=True):
            servo.publish(Double(data=position))
        # Gazebo renders only while the camera has a subscriber.
        if wants_pictures and not filming:
            node.subscribe(Image, camera_topic, lambda image: send(image, image.data))
        elif filming and not wants_pictures:
            node.unsubscribe(camera_topic)
        filming = wants_pictures


if __name__ == "__main__":
    try:
        main()
    finally:
        os._exit(0)  # the body has gone, and Gazebo's threads would keep this process alive
