import math

import numpy as np
from std_msgs.msg import Header

from rocky_vision.faces.choice import Sighting
from rocky_vision.faces.human_faces import cropped_image
from rocky_vision.faces.identities import FaceIds
from rocky_vision.optics import heading


def see(ids, now, *degrees):
    faces = [Sighting(heading(math.radians(each), 0), 1.0) for each in degrees]
    named = ids.see(faces, now)
    return [named.get(face) for face in faces]


def test_faces_keep_their_ids_as_they_move_and_through_a_missed_picture():
    ids = FaceIds()
    assert see(ids, 0.0, -20, 20) == [None, None]
    left, right = see(ids, 0.1, -20, 20)
    assert see(ids, 0.2, 25) == [right]
    assert see(ids, 0.3, 30, -15) == [right, left] != [left, left]


def test_a_face_that_has_gone_is_not_tracked_and_comes_back_as_another():
    ids = FaceIds()
    see(ids, 0.0, 0)
    first = see(ids, 0.1, 0)
    assert (ids.tracked(0.2), ids.tracked(2.0)) == (first, [])
    assert see(ids, 2.0, 0) != first


def test_a_cropped_face_is_in_opencvs_order_of_colours():
    image = cropped_image(np.full((40, 40, 3), (200, 100, 50), np.uint8), Header())
    assert (image.encoding, list(image.data[:3])) == ("bgr8", [50, 100, 200])
