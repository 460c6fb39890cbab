# A shake of the head.
version: 1
keyframes:
  - {time: 0.28, yaw: 15, right_antenna: 8, left_antenna: 8}
  - {time: 0.68, yaw: -15, right_antenna: 8, left_antenna: 8}
  - {time: 1.08, yaw: 12, right_antenna: 8, left_antenna: 8}
  - {time: 1.42, yaw: -7}
  - {time: 1.7}
