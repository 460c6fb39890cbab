# He leans in and tilts his head.
version: 1
keyframes:
  - {time: 0.45, x: 7, z: 3, roll: -15, pitch: -3, right_antenna: -7, left_antenna: 14}
  - {time: 1.3, x: 8, z: 3, roll: -16, pitch: -3, right_antenna: -7, left_antenna: 16}
  - {time: 1.9}
