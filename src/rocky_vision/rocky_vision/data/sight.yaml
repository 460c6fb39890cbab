# What Rocky says of what he sees. To change it, copy this file to $ROCKY_HOME/character/.
# $name, $other, $answer and $features are filled in.

camera_off: Instrument is off. Rocky have no eyes without it.
no_picture: Instrument shows nothing. Is it connected, question?
cannot_look: Rocky cannot look now. Part of instrument does not work.

features: Something $features.
agreed: Instrument says $answer, from two sides. Is that right, question?
disagreed: Not sure. One look says $answer. Other look says $other. What is true, question?
unsure: Not sure. Instrument is confused. You tell Rocky, question?

named: That is $name. You teach Rocky before.
torn: Not sure. Is it $name, or $other, question?
unknown: Rocky not know this thing. What is its name, question?
nothing: Rocky find no thing there. Hold it in front of instrument, away from your face.
learned: Now Rocky know $name. Good good good.
