# Things that a teacher might say, for Piper's voices to read in `rocky bench latency`.
# Model-written. Turn-taking was tuned on `tuning`; the published figures use `held_out`.
tuning:
  - My cat is called Miso.
  - What do you eat on your planet?
  - I went to the market this morning and bought some apples for my sister.
  - No.
  - Can you tell me how your camera works?
  - Rain is water that falls from the clouds when the air gets cold.
  - I have two brothers and they both live in Leeds.
  - Good morning Rocky.
  - Why do your people need someone to watch them sleep?
  - The thing on the table is a lamp and it makes light.
  - I think we should build a small bridge out of paper.
  - Do you remember what my favourite colour is?
  - Yesterday my neighbour asked me to help him repair the fence behind his house.
  - That was a joke.
  - Humans drink coffee because it helps them stay awake.
  - How many legs do you have?
held_out:
  - My dog sleeps under the kitchen table.
  - Are you happy here?
  - A bicycle has two wheels and you push the pedals with your feet to make it go.
  - Yes please.
  - What would you like to learn about today?
  - My mother was born in a small town near the sea.
  - Tell me about the ship that brought you here.
  - When it gets cold in winter the lake freezes and children walk on the ice.
  - I made a cake for my friend because it is her birthday.
  - Where did you learn to be an engineer?
  - Music is a pattern of sounds that makes people feel things.
  - I need to leave for work in about ten minutes.
  - Could you explain why you count in sixes?
  - The bird outside the window is building a nest in the old tree.
  - We keep milk in the fridge so that it stays fresh.
  - I forgot my keys at the office again.
