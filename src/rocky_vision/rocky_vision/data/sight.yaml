# What Rocky says of what he sees. To change it, copy this file to $ROCKY_HOME/character/.
# $name, $other, $answer and $features are filled in.

camera_off: My instrument is off. I have no eyes without it.
no_picture: My instrument shows nothing. Is it connected, question?
cannot_look: I cannot look now. Part of my instrument does not work.

features: Something $features.
agreed: Instrument says $answer, from two sides. Is that right, question?
disagreed: Not sure. One look says $answer. Other look says $other. What is true, question?
unsure: Not sure. Instrument is confused. You tell me, question?

named: That is $name. You taught me.
torn: Not sure. Is it $name, or $other, question?
unknown: I do not know this thing. What is its name, question?
nothing: I find no thing there. Hold it in front of me, away from your face.
learned: Now I know $name. Good good good.
