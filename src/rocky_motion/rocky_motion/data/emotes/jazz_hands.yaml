# Delight: the antennas flutter four times a second.
version: 1
keyframes:
  - {time: 0.15, z: 3, right_antenna: 21, left_antenna: -7}
  - {time: 0.275, z: 6, roll: -2, pitch: -4, right_antenna: -7, left_antenna: 21}
  - {time: 0.4, z: 6, roll: 2, pitch: -4, right_antenna: 21, left_antenna: -7}
  - {time: 0.525, z: 6, roll: -2, pitch: -4, right_antenna: -7, left_antenna: 21}
  - {time: 0.65, z: 6, roll: 2, pitch: -4, right_antenna: 21, left_antenna: -7}
  - {time: 0.775, z: 6, roll: -2, pitch: -4, right_antenna: -7, left_antenna: 21}
  - {time: 0.9, z: 6, roll: 2, pitch: -4, right_antenna: 21, left_antenna: -7}
  - {time: 1.025, z: 6, roll: -2, pitch: -4, right_antenna: -7, left_antenna: 21}
  - {time: 1.15, z: 6, roll: 2, pitch: -4, right_antenna: 21, left_antenna: -7}
  - {time: 1.275, z: 6, roll: -2, pitch: -4, right_antenna: -7, left_antenna: 21}
  - {time: 1.6}
