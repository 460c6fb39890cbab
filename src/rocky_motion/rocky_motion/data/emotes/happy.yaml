# A bounce from side to side.
version: 1
keyframes:
  - {time: 0.28, z: 8, roll: 7, pitch: -6, right_antenna: -7, left_antenna: -7}
  - {time: 0.54, z: 0, pitch: -3, right_antenna: 10, left_antenna: 10}
  - {time: 0.8, z: 8, roll: -7, pitch: -6, right_antenna: -7, left_antenna: -7}
  - {time: 1.06, z: 0, pitch: -3, right_antenna: 10, left_antenna: 10}
  - {time: 1.32, z: 6, pitch: -5, right_antenna: -7, left_antenna: -7}
  - {time: 1.7}
