# A jerk back, a frozen moment, and a slow return.
version: 1
keyframes:
  - {time: 0.22, x: -10, z: 7, pitch: -10, right_antenna: -7, left_antenna: -7}
  - {time: 0.8, x: -9, z: 6, pitch: -9, right_antenna: -7, left_antenna: -7}
  - {time: 1.6}
