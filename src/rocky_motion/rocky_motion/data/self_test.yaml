# Every joint in turn, gently. The head turns, nods and tilts to his left or down first.
version: 1
keyframes:
  - {time: 0.8, yaw: 20}
  - {time: 2.0, yaw: -20}
  - {time: 2.6}
  - {time: 3.2, pitch: 12}
  - {time: 4.2, pitch: -12}
  - {time: 4.8}
  - {time: 5.4, roll: -12}
  - {time: 6.4, roll: 12}
  - {time: 7.0}
  - {time: 7.6, z: 8}
  - {time: 8.2}
  - {time: 9.0, body_yaw: 15}
  - {time: 10.2, body_yaw: -15}
  - {time: 11.0}
  - {time: 11.5, left_antenna: 22}
  - {time: 12.0}
  - {time: 12.5, right_antenna: 22}
  - {time: 13.0}
