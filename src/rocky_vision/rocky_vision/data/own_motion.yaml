# What Rocky says of his own movements. To change it, copy this file to $ROCKY_HOME/character/.
# $way and $degrees are filled in.

# About REP-103's axes, on which a positive pitch is downward.
roll: {positive: tilted right, negative: tilted left, both: tilted from side to side}
pitch: {positive: tipped down, negative: tipped up, both: nodded}
yaw: {positive: turned left, negative: turned right, both: turned one way and back}

still: Rocky feel no big movement in last minute.
head: Joints say head $way, about $degrees degrees.
antennas_too: Antennas moved too.
antennas_only: Joints say antennas moved. Head stayed still, and instrument cannot see antennas.

agrees: Instrument agrees. Whole room swung about $degrees degrees.
disagrees: Not sure. Picture moved in a different way, about $degrees degrees. What did you see?
picture_still: But picture did not move. Maybe instrument is not on head, or is stuck. Did you see head move?
picture_unclear: Not sure what instrument saw. Picture was too plain, or too fast. Did you see it?
face_came: Then there was a face.
face_went: And Rocky lose sight of a face.
