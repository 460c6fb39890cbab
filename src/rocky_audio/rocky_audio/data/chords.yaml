# Rocky's chords, in just intonation. To change them, copy this file to
# ROCKY_HOME/character/chords.yaml.
#   ratios   the notes, as multiples of the root
#   seconds  how long each note rings
#   stagger  seconds between one note's start and the next; 0 strikes them together
#   glide    the factor by which the pitch has changed at the end
#   gain     0 to 1
version: 1
root: 220  # Hz
chords:
  wake: {ratios: [1, 5/4, 3/2, 2], seconds: 0.7, stagger: 0.11}
  listening: {ratios: [3/2, 2], seconds: 0.16, stagger: 0.05, gain: 0.5}
  thinking: {ratios: [3, 4, 9/2], seconds: 0.22, stagger: 0.03, gain: 0.45}  # too high for a voice
  understand: {ratios: [1, 5/4, 3/2], seconds: 0.45}
  question: {ratios: [5/4, 3/2, 15/8], seconds: 0.35, stagger: 0.07, glide: 1.12, gain: 0.7}
  remember: {ratios: [2, 5/2, 3, 4], seconds: 0.5, stagger: 0.06, gain: 0.7}
  interrupted: {ratios: [3/2, 4/3], seconds: 0.12, stagger: 0.04, gain: 0.5}
  error: {ratios: [1, 16/15, 7/5], seconds: 0.5, glide: 0.9}
  jazz_hands: {ratios: [2, 5/2, 3, 5/2, 3, 15/4, 4], seconds: 0.2, stagger: 0.055, gain: 0.7}
  sleepy: {ratios: [3/2, 6/5, 1, 3/4], seconds: 1.1, stagger: 0.25, glide: 0.95, gain: 0.6}
  signal_lost: {ratios: [2, 7/5, 1], seconds: 0.5, stagger: 0.18, glide: 0.8}
  still_watching: {ratios: [3/4, 1, 3/2], seconds: 1.8, stagger: 0.2, gain: 0.2}
