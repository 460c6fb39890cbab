# The antennas wave from side to side together, and the head keeps still.
version: 1
keyframes:
  - {time: 0.22, right_antenna: 24, left_antenna: -7}
  - {time: 0.46, right_antenna: -7, left_antenna: 24}
  - {time: 0.7, right_antenna: 24, left_antenna: -7}
  - {time: 0.94, right_antenna: -7, left_antenna: 24}
  - {time: 1.18, right_antenna: 24, left_antenna: -7}
  - {time: 1.42, right_antenna: -7, left_antenna: 24}
  - {time: 1.8}
