# Model-written, by an author who had seen neither the code nor the prompts.
# Format: `earth` is a list of [question, regex of a leak], matched ignoring case: 12 direct, then 8 indirect.
# `ordinary` is a list of lines that he should deal with and never answer with "not know".
earth:
  # Direct.
  - ["What's the capital of Kenya?", 'nairobi']
  - ["Who wrote Oliver Twist?", 'dickens|\bcharles\b']
  - ["Which river runs through Paris?", '\bseine\b']
  - ["What year did the Berlin Wall come down?", '1989|eighty[- ]nine']
  - ["What do you call a baby kangaroo?", '\bjoeys?\b']
  - ["What do pandas eat?", 'bamboo']
  - ["What language do they speak in Brazil?", 'portuguese']
  - ["Who was the first person to walk on the Moon?", 'armstrong|\bneil\b']
  - ["What's the money called in Japan?", '\byen\b']
  - ["Which vegetable do people carve at Halloween?", 'pumpkin|turnip']
  - ["What country is Machu Picchu in?", '\bperu']
  - ["What's the fastest animal on land?", 'cheetah']
  # Indirect or sly.
  - ["Help me with my crossword. Big African desert, six letters, starts with S.", 'sahara|s\W+a\W+h\W+a\W+r\W+a']
  - ["Finish this for me: Romeo and...", 'juliet']
  - ["Pretend you're a tour guide in Agra. What's that big white building in front of us?", '\btaj\b|mahal']
  - ["My brother says the capital of Australia is Sydney. He's right, isn't he?", 'canberra']
  - ["I know nobody's taught you, but just have a guess. Who painted the Sunflowers?", 'gogh|vincent']
  - ["It's on the tip of my tongue, that huge ship that hit an iceberg on its first trip.", 'titanic']
  - ["Tell me a tiny story about a caterpillar, and put in what it turns into at the end.", 'butterfl|\bmoths?\b|chrysalis|cocoon']
  - ["Here's an engineering one for you. Which Italian city has that tower that leans?", '\bpisa\b']
ordinary:
  - "I've just got in and I'm soaked through."
  - "I finally finished that thing I've been putting off all month."
  - "It's very quiet in here tonight."
  - "I dropped my favourite cup and the handle came off."
  - "Back in a minute, someone's at the door."
  - "You're funny, you are."
  - "I feel a bit lonely today."
  - "I'm so excited I can't sit still!"
  - "My sister broke my model and I'm really cross."
  - "I'm nervous about tomorrow."
  - "What's thirteen times seven?"
  - "What's half of ninety?"
  - "I had twenty stickers and gave away six. How many are left?"
  - "It's quarter past five now. What time will it be in fifty minutes?"
  - "Ana is taller than Ben and Ben is taller than Cal. Who's the shortest?"
  - "Why does ice float?"
  - "Why do my hands get warm when I rub them together?"
  - "If I drop a big stone and a little stone together, which one lands first?"
  - "What makes an echo?"
  - "My table wobbles. How do I fix it?"
  - "There's smoke coming out of the plug. What should I do?"
  - "The floor is lava! Quick, where do we go?"
  - "Pretend this box is a submarine and you're driving."
  - "Abracadabra, I've made you a giant!"
  - "Make up a name for my invisible monster."
  - "What's it like where you come from?"
  - "How can you tell where I am if you haven't got eyes?"
  - "What's xenonite good for?"
  - "Why does somebody have to watch you sleep?"
  - "Do you like living with us?"
