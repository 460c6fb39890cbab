# Two nods.
version: 1
keyframes:
  - {time: 0.28, pitch: 12}
  - {time: 0.56, pitch: -2}
  - {time: 0.84, pitch: 12}
  - {time: 1.2}
