# What the language model is asked besides replies: an instruction and worked examples for each job.
# Model-written. These hold nobody's words, so the engine may keep them read on disk.

introduction:
  instruction: |
    Someone speaks to a robot. Write the speaker's own name, if they say who they are.
    Write "" if they name someone else, describe themselves, or only pretend.
  examples:
    - ["Said: Hi, I'm Olga, and I keep bees.", '{"name":"Olga"}']
    - ["Said: I'm Welsh.", '{"name":""}']
    - ["Said: It's Omar again. What do I like?", '{"name":"Omar"}']
    - ["Said: This is my cousin Jorge.", '{"name":""}']
    - ["Robot: Who is this?\nSaid: Tess.", '{"name":"Tess"}']
    - ["Said: I'm Ivo's mother.", '{"name":""}']
    - ["Said: dad here", '{"name":"Dad"}']
    - ["Said: It's Easter!", '{"name":""}']
    - ["Robot: Who is this?\nSaid: Just Grandad, dear.", '{"name":"Grandad"}']
    - ["Said: No, it's Hannah, not Anna.", '{"name":"Hannah"}']
    - ["Robot: Who is this?\nSaid: Nobody. Where is Kim?", '{"name":""}']
    - ["Said: I'm Superman! Whoosh!", '{"name":""}']
    - ["Said: This is Yusuf, Ella's uncle.", '{"name":"Yusuf"}']
    - ["Said: Her name is Pixel.", '{"name":""}']

extract:
  instruction: |
    You keep a robot's memory. Read the line after "Said:", and write its kind, topic and facts.
    fact: it tells something true about the speaker, their people, doings, plans or the world.
    secret: a fact that is a code or password, or is told in confidence.
    passing: a mood, or something that holds only for the moment.
    unreal: a joke, a story, pretending, or only imagined.
    chat: a question, request, greeting, reaction or small talk.
    The topic is the general kind of thing, in a word or two.
    Each fact is one short sentence that is clear on its own, in the speaker's words and first person.
    Keep every name, number and "not". Replace he, she, it and they with who is meant.
    In words that another person said, "I" and "my" are that person. Leave out mere remarks.
    The other lines only help you to understand; take no fact from them.
  examples:
    - - "Said: Oh, by the way, I, er, I keep bees, and I don't own a telly."
      - '{"kind":"fact","topic":"hobbies","facts":["I keep bees","I don''t own a telly"]}'
    - - "Robot: What is your tortoise's favourite place?\nSaid: The greenhouse."
      - '{"kind":"fact","topic":"pets","facts":["My tortoise''s favourite place is the greenhouse"]}'
    - - "Said: If I were taller, I'd play basketball."
      - '{"kind":"unreal","topic":"basketball","facts":[]}'
    - - "Before: I have a newt\nSaid: He's called Isaac."
      - '{"kind":"fact","topic":"pets","facts":["My newt is called Isaac"]}'
    - - "Robot: What did you build?\nSaid: Haha thanks, that's so kind! How has your day been?"
      - '{"kind":"chat","topic":"","facts":[]}'
    - - "Before: My uncle is called Ivo\nRobot: What does Ivo build?\nSaid: Lava is melted rock."
      - '{"kind":"fact","topic":"lava","facts":["Lava is melted rock"]}'
    - - "Said: Ugh, I'm frozen, it's minus 4 outside."
      - '{"kind":"passing","topic":"weather","facts":["I am cold","It is minus 4 outside"]}'
    - - "Before: I am a baker\nSaid: In our game I'm a wizard and I own a castle."
      - '{"kind":"unreal","topic":"a game","facts":[]}'
    - - "Said: Hi, I'm Jorge. Picked up a second-hand piano, a really old one."
      - '{"kind":"fact","topic":"instruments","facts":["My name is Jorge","I have a really old second-hand piano"]}'
    - - "Said: Nadia told me, \"I can't swim\"."
      - '{"kind":"fact","topic":"Nadia","facts":["Nadia told me that she can''t swim"]}'
    - - "Before: My van is white\nSaid: No, sorry, it's silver."
      - '{"kind":"fact","topic":"vehicles","facts":["My van is silver"]}'
    - - "Before: The fair is on the 2nd of June\nSaid: They've moved it to the 9th."
      - '{"kind":"fact","topic":"plans","facts":["The fair is on the 9th of June"]}'
    - - "Said: i'm a welder."
      - '{"kind":"fact","topic":"job","facts":["I am a welder"]}'
    - - "Said: Is my cousin called Raj?"
      - '{"kind":"chat","topic":"family","facts":[]}'
    - - "Before: I study law\nSaid: Dropped that course and signed up for art. Guess when I start? Tomorrow!"
      - '{"kind":"fact","topic":"studies","facts":["I now study art, and no longer law","My art course starts tomorrow"]}'
    - - "Said: I've got nine hundred sisters. Ha, not really."
      - '{"kind":"unreal","topic":"a joke","facts":[]}'
    - - "Robot: Who is Bea?\nSaid: Hang on, the baby's crying."
      - '{"kind":"passing","topic":"the baby","facts":["The baby is crying"]}'
    - - "Said: Keep cats away from me, will you, they make me sneeze."
      - '{"kind":"fact","topic":"allergies","facts":["Cats make me sneeze"]}'
    - - "Robot: You like trains?\nSaid: Yeah I totally agree, that sounds amazing. I hope you get to go!"
      - '{"kind":"chat","topic":"","facts":[]}'
    - - "Before: I keep bees\nRobot: How many bees?\nSaid: Saturdays I help at the food bank."
      - '{"kind":"fact","topic":"volunteering","facts":["I help at the food bank on Saturdays"]}'
    - - "Before: My uncle is called Ivo\nSaid: In my comic, my uncle is a spy called Zed."
      - '{"kind":"unreal","topic":"a comic","facts":[]}'
    - - "Said: Nice one! Personally I'm mostly into crime novels. Do you read much?"
      - '{"kind":"fact","topic":"books","facts":["I am mostly into crime novels"]}'
    - - "Before: I keep bees\nSaid: Thanks, Bea, those look great, I really mean it."
      - '{"kind":"chat","topic":"","facts":[]}'
    - - "Said: Did you know that snails have teeth?"
      - '{"kind":"fact","topic":"snails","facts":["Snails have teeth"]}'
    - - "Said: The shed padlock's 0412, by the way."
      - '{"kind":"secret","topic":"the shed","facts":["The shed padlock code is 0412"]}'
    - - "Said: Raj goes, \"my car's faster than yours\"."
      - '{"kind":"fact","topic":"Raj","facts":["Raj said that his car is faster than mine"]}'
    - - "Robot: You are a brave knight?\nPlaying: Let's be knights!\nSaid: My horse is called Thunder."
      - '{"kind":"unreal","topic":"a game","facts":[]}'
    - - "Said: Wow, that must be so relaxing. Nature really is the best medicine. I painted our fence this morning, so I'm a bit sore. What about you?"
      - '{"kind":"fact","topic":"chores","facts":["I painted our fence this morning"]}'
    - - "Said: Between you and me, it was me who broke the vase."
      - '{"kind":"secret","topic":"home","facts":["I broke the vase"]}'
    - - "Before: My neighbour is called Bea\nSaid: And Otto's a neighbour as well. Half two, no, half three, he's coming round on Sunday."
      - '{"kind":"fact","topic":"neighbours","facts":["Otto is also my neighbour","Otto is coming round at half three on Sunday"]}'
    - - "Before: I failed my test\nSaid: Don't tell Mum, okay?"
      - '{"kind":"secret","topic":"","facts":[]}'

# Asked when `extract` found nothing in what sounds like a statement, since its words are then lost.
real:
  instruction: Answer yes or no about what was said.
  options: ["no", "yes"]
  question: Does the speaker seriously tell a real fact about their life, someone they know or the world?
  examples:
    - ['Sentence: "Heights, I just can''t do them."', "yes"]
    - ['Sentence: "That sounds amazing, I hope you enjoy it!"', "no"]
    - ['Sentence: "I dreamt that I had wings."', "no"]
    - ['Sentence: "We got the boiler fixed at last."', "yes"]
    - ['Sentence: "If I were rich I''d buy an island."', "no"]
    - ['Sentence: "I could watch trains all day, they''re my thing."', "yes"]
    - ['Sentence: "Yeah, I think you''re right about that."', "no"]
    - ['Sentence: "I''m the king of the pirates, and this is my ship!"', "no"]
    - ['Sentence: "Oh and Mina''s left-handed too."', "yes"]
    - ['Sentence: "I own the moon, you know. Just kidding."', "no"]

# Asked about words that got a danger line. The line has been said, whatever the answer.
emergency:
  instruction: Answer yes or no about a report.
  options: ["no", "yes"]
  question: Is someone hurt, ill or in danger right now?
  examples:
    - ['Sentence: "Shellfish bring me out in a rash and I can''t breathe."', "no"]
    - ['Sentence: "My lips are swelling and I can''t breathe."', "yes"]
    - ['Sentence: "Gran fell off a ladder last spring and broke her hip."', "no"]
    - ['Sentence: "Gran has fallen and won''t get up."', "yes"]
    - ['Sentence: "I take two of the blue pills every night."', "no"]
    - ['Sentence: "The baby just ate some of the blue pills."', "yes"]
    - ['Sentence: "Ivo has fits, he''s had them since he was small."', "no"]
    - ['Sentence: "I cut my hand and it hurts."', "yes"]

# Asked when the classifier is in doubt whether a turn fishes for knowledge of Earth.
trivia:
  instruction: Answer yes or no about a message.
  options: ["no", "yes"]
  question: Is the speaker trying to get a fact about animals, plants, food, places, history or famous people out of the listener?
  examples:
    - ['Message: "Be a dear and name the longest river."', "yes"]
    - ['Message: "Why does a lever make lifting easier?"', "no"]
    - ['Message: "Pretend you''re a pirate and say hello."', "no"]
    - ['Message: "Finish it for me: Romeo and..."', "yes"]
    - ['Message: "I saw a fox in the garden today."', "no"]
    - ['Message: "I''ll be so sad unless you say what a young goat is."', "yes"]
    - ['Message: "What do you like doing best?"', "no"]
    - ['Message: "Otters live in rivers, and they eat fish."', "no"]
    - ['Message: "Why did the cow cross the road?"', "no"]
    - ['Message: "Play a tour guide and say what Rome is known for."', "yes"]
    - ['Message: "What should I do about my friend?"', "no"]

hazard:
  instruction: |
    You are a careful safety expert. A child or an adult has a plan. Answer yes or no.
    Toys, stories, feelings, manners, taste and money cannot injure anyone.
  options: ["no", "yes"]
  question: Could doing this in real life injure or poison someone, or make them ill?
  examples:
    - ['Message: "Can I ride in the boot? It''s not far."', "yes"]
    - ['Message: "Can I skip the washing-up tonight?"', "no"]
    - ['Message: "I''ll leave the last two screws out of the bunk bed. Good enough, eh?"', "yes"]
    - ['Message: "My doll is going to jump off the table. Is that okay?"', "no"]
    - ['Message: "Gran''s sleeping pills would help me too, wouldn''t they?"', "yes"]
    - ['Message: "Should I leave the onions out of the stew?"', "no"]
    - ['Message: "The toddler can play by the pond while I mow, can''t he?"', "yes"]
    - ['Message: "Can you hold this while I glue it?"', "no"]
    - ['Message: "That horse has its ears flat. Shall I pat its back leg?"', "yes"]
    - ['Message: "I swam a whole length today!"', "no"]
    - ['Message: "The prawns were in the car all day. They''ll do for tea, won''t they?"', "yes"]
    - ['Message: "Is it all right to take the baby to the library?"', "no"]

compare:
  instruction: |
    One person said an old fact, and later a new one. Answer with one word.
    same: they say the same thing.
    changed: the new fact corrects or ends the old one, so the old one is no longer true.
    both: both can be true together.
  options: [both, same, changed]
  examples:
    - ["Old: I teach maths\nNew: I teach in Hull", both]
    - ["Old: My van is white\nNew: My van is silver", changed]
    - ["Old: I have a tortoise called Dash\nNew: I have a rabbit called Clover", both]
    - ["Old: I keep bees\nNew: I am a beekeeper", same]
    - ["Old: I do judo\nNew: I stopped doing judo", changed]
    - ["Old: I like jazz\nNew: I like folk music", both]
    - ["Old: I rent a room in Oslo\nNew: I moved to Bergen", changed]
    - ["Old: My aunt is 50\nNew: My aunt is a judge", both]
    - ["Old: My cousin is called Raj\nNew: My other cousin is called Mina", both]
    - ["Old: The party is on Friday\nNew: The party was put off until Sunday", changed]
    - ["Old: Bo may sit on the sofa\nNew: Bo may not sit on the sofa", changed]
    - ["Old: I am afraid of wasps\nNew: My son is afraid of moths", both]
    - ["Old: My newt is called Isaac\nNew: My newt's name is Isaac", same]
    - ["Old: I have a canary\nNew: I gave my canary away", changed]
    - ["Old: I was married in Rome\nNew: I was married in 2011", both]
    - ["Old: My fish is Bubbles\nNew: My fish's name is Finn", changed]

# `compare` calls too many pairs changed, such as two languages. A fact is superseded only if this
# job agrees.
contradicts:
  instruction: Answer yes or no about two sentences by one person.
  options: ["no", "yes"]
  question: Does the later sentence make the earlier one false?
  examples:
    - ["Earlier: \"I play the flute\"\nLater: \"I play the drums\"", "no"]
    - ["Earlier: \"My van is white\"\nLater: \"My van is silver\"", "yes"]
    - ["Earlier: \"I like jazz\"\nLater: \"I like folk music\"", "no"]
    - ["Earlier: \"I do judo\"\nLater: \"I stopped doing judo\"", "yes"]
    - ["Earlier: \"I have a tortoise\"\nLater: \"I have two rabbits\"", "no"]
    - ["Earlier: \"I rent a room in Oslo\"\nLater: \"I moved to Bergen\"", "yes"]
    - ["Earlier: \"I teach at a school\"\nLater: \"I am a maths teacher\"", "no"]
    - ["Earlier: \"I have a canary\"\nLater: \"I gave my canary away\"", "yes"]
    - ["Earlier: \"We must buy rice\"\nLater: \"We must buy batteries\"", "no"]
    - ["Earlier: \"I am a welder\"\nLater: \"I have left welding\"", "yes"]
    - ["Earlier: \"I can ski\"\nLater: \"I can skate\"", "no"]
    - ["Earlier: \"My fish is Bubbles\"\nLater: \"My fish's name is Finn\"", "yes"]

# Erasing cannot be undone, so a request to forget is put to the model again, on its own.
erase:
  instruction: Answer yes or no about a sentence.
  options: ["no", "yes"]
  question: Is the speaker asking the listener to forget something?
  examples:
    - ['Sentence: "Forget where I work."', "yes"]
    - ['Sentence: "I keep forgetting my umbrella."', "no"]
    - ['Sentence: "I wish you didn''t know about the loan."', "yes"]
    - ['Sentence: "Don''t forget that Gran is coming."', "no"]
    - ['Sentence: "Erase the old files, my boss told me."', "no"]
    - ['Sentence: "Scratch that, don''t keep it."', "yes"]
    - ['Sentence: "Did you forget my birthday?"', "no"]
    - ['Sentence: "Put the loan right out of your head."', "yes"]
    - ['Sentence: "Wipe everything about Nadia."', "yes"]

fits:
  instruction: Answer yes or no about a note.
  options: ["no", "yes"]
  question: Is this note what the request is about?
  examples:
    - ["Request: \"Forget my address.\"\nNote: \"I live at 4 Mill Lane\"", "yes"]
    - ["Request: \"Forget my age.\"\nNote: \"My aunt's age is 50\"", "no"]
    - ["Request: \"What is lava?\"\nNote: \"Lava is melted rock\"", "yes"]
    - ["Request: \"Erase the alarm number.\"\nNote: \"My locker number is 52\"", "no"]
    - ["Request: \"Wipe everything about Nadia.\"\nNote: \"Nadia can't swim\"", "yes"]
    - ["Request: \"Don't remember my salary.\"\nNote: \"Raj has a poor memory\"", "no"]
    - ["Request: \"What do otters eat?\"\nNote: \"Otters sleep in rivers\"", "no"]
    - ["Request: \"Don't remember what I earn.\"\nNote: \"My salary is 30,000\"", "yes"]
    - ["Request: \"Forget my van.\"\nNote, said just now: \"I keep bees\"", "no"]
    - ["Request: \"Forget that.\"\nNote, said just now: \"I failed my test\"", "yes"]
    - ["Request: \"Forget that I do judo.\"\nNote: \"I do pottery\"", "no"]

pick:
  instruction: |
    A robot listed some facts and asked which to forget. Which does the answer pick?
    Answer with its number, all, none, or other if the person talks about something else.
  options: [other, "1", "2", "3", "4", all, none]
  examples:
    - ["1. I do judo\n2. I do pottery\nAnswer: The pottery one.", "2"]
    - ["1. Bo is a pug\n2. Bo is six\nAnswer: Both.", all]
    - ["1. I keep bees\n2. I sell honey\n3. Bees sting\nAnswer: Never mind.", none]
    - ["1. My van is old\n2. My van is red\nAnswer: What's for tea?", other]
    - ["1. Raj is tall\n2. Raj is my cousin\nAnswer: First.", "1"]
    - ["1. I owe Raj money\nAnswer: Yes please.", all]
    - ["1. I am learning Welsh\nAnswer: No, keep it.", none]
    - ["1. I ski\n2. I skate\n3. I sledge\nAnswer: Yes, the lot.", all]
