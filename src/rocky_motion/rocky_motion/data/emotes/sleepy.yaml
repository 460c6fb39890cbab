# He droops, catches himself, and droops again.
version: 1
keyframes:
  - {time: 1.1, z: -8, pitch: 16, right_antenna: 20, left_antenna: 20}
  - {time: 1.5, z: -2, pitch: 5, right_antenna: 6, left_antenna: 6}
  - {time: 2.7, z: -10, roll: 5, pitch: 19, right_antenna: 22, left_antenna: 22}
  - {time: 3.8}
