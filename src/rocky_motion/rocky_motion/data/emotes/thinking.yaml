# A look up and away, with one antenna ticking over.
version: 1
keyframes:
  - {time: 0.5, roll: 10, pitch: -9, yaw: 10, right_antenna: 18, left_antenna: -7}
  - {time: 0.9, roll: 11, pitch: -9, yaw: 11, right_antenna: 6, left_antenna: -7}
  - {time: 1.3, roll: 11, pitch: -10, yaw: 12, right_antenna: 18, left_antenna: -7}
  - {time: 2.0}
