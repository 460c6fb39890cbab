# Everything sinks, slowly.
version: 1
keyframes:
  - {time: 1.0, x: -4, z: -10, pitch: 17, right_antenna: 22, left_antenna: 22}
  - {time: 2.0, x: -4, z: -11, roll: 4, pitch: 19, yaw: -6, right_antenna: 22, left_antenna: 22}
  - {time: 3.0}
