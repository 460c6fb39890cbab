# The penny drops: up, then one firm nod.
version: 1
keyframes:
  - {time: 0.25, z: 4, pitch: -5, right_antenna: -7, left_antenna: -7}
  - {time: 0.6, pitch: 10, right_antenna: -3, left_antenna: -3}
  - {time: 1.05}
