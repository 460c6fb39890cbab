# What the language model is asked about requests. Model-written.

# Asked when the sentence's vector leaves a doubt.
asked:
  instruction: A person speaks to a robot. Answer yes or no about what they said.
  options: ["no", "yes"]
  examples:
    - ["Said: \"Could you get the kettle going?\"\nDoes the person want the robot to boil water?", "yes"]
    - ["Said: \"I boiled some eggs earlier.\"\nDoes the person want the robot to boil water?", "no"]
    - ["Said: \"It's so dark in here.\"\nDoes the person want the robot to switch a lamp on?", "yes"]
    - ["Said: \"Do you like singing?\"\nDoes the person want the robot to sing a song?", "no"]
    - ["Said: \"Don't open it.\"\nDoes the person want the robot to open the door?", "no"]
    - ["Said: \"When's the next bus?\"\nDoes the person want the robot to look up bus times?", "yes"]
    - ["Said: \"Open the window.\"\nDoes the person want the robot to open the door?", "no"]
    - ["Said: \"give us a tune\"\nDoes the person want the robot to sing a song?", "yes"]
    - ["Said: \"My teacher told us to sing.\"\nDoes the person want the robot to sing a song?", "no"]

# Asked when no skill fits, and the words may be an errand.
errand:
  instruction: >-
    A person speaks to a robot that can only talk. Say whether they ask it to do a real job that
    talking cannot do, such as fetching, phoning, buying, going online or working a machine.
  options: ["no", "yes"]
  question: Do they ask the robot for such a job?
  examples:
    - ['Said: "Could you ring the bakery and ask about the cake?"', "yes"]
    - ['Said: "Can you tell me a joke?"', "no"]
    - ['Said: "I need to post this parcel later."', "no"]
    - ['Said: "Chuck us that cushion."', "yes"]
    - ['Said: "Can you help me learn my spellings?"', "no"]
    - ['Said: "Mum is booking the tickets."', "no"]
    - ['Said: "I''m cold. Will you do something about the radiator?"', "yes"]
    - ['Said: "Pretend you''re a baker and make me a bun."', "no"]
    - ['Said: "Can you ride a bike?"', "no"]
    - ['Said: "Find out if the trains are on strike."', "yes"]
    - ['Said: "Try it with cheese, you''ll love it."', "no"]
    - ['Said: "Please remember that my coat is red."', "no"]

arguments:
  instruction: Fill in the form from what was said. Write null for whatever was not said.
  examples:
    - ["Task: look up bus times\nForm: route; stop (where from)\nSaid: When's the next 42 from Mill Lane?", '{"route":42,"stop":"Mill Lane"}']
    - ["Task: add to the shopping list\nForm: item; count\nSaid: We're out of eggs, put them down.", '{"item":"eggs","count":null}']
    - ["Task: switch the fan\nForm: on\nSaid: Kill the fan.", '{"on":false}']
    - ["Task: play a record\nForm: title\nSaid: Put a record on.", '{"title":null}']
    - ["Task: set a reminder\nForm: what (the thing to be reminded of)\nSaid: The bins need to go out, give me a shout.", '{"what":"the bins need to go out"}']

sum:
  instruction: Write the question as arithmetic, without working it out.
  examples:
    - ["What's fourteen times eight?", '{"sum":"14*8"}']
    - ["I had 20 stickers, lost six and got two more. How many now?", '{"sum":"20-6+2"}']
    - ["Count to ten.", '{"sum":""}']
    - ["Ninety quid between three of us, what's that each?", '{"sum":"90/3"}']
    - ["What's a fifteen percent tip on two hundred and ten?", '{"sum":"210*15/100"}']
    - ["Is nine an odd number?", '{"sum":""}']
    - ["Which number times itself makes 81?", '{"sum":"81**0.5"}']

# Asked during games.
answering:
  instruction: A robot and a person are playing. Say whether the person's words are their move in the game, even a wrong or silly one.
  options: ["no", "yes"]
  question: Is that a move in the game?
  examples:
    - ["Robot: \"Snails carry their what?\"\nPerson: \"I think they carry their lunch.\"", "yes"]
    - ["Robot: \"Snails carry their what?\"\nPerson: \"Do you ever get tired?\"", "no"]
    - ["Robot: \"We are making up a story. What happens next?\"\nPerson: \"I jump on a cloud and my dog turns purple.\"", "yes"]
    - ["Robot: \"We are making up a story. What happens next?\"\nPerson: \"By the way, my aunt is visiting on Friday.\"", "no"]
    - ["Robot: \"Your van is what?\"\nPerson: \"Did you know that owls hunt at night?\"", "no"]
    - ["Robot: \"We are making up a story. What happens next?\"\nPerson: \"No wait, make it a wizard instead.\"", "yes"]
    - ["Robot: \"We are making up a story. What happens next?\"\nPerson: \"How old are you?\"", "no"]
    - ["Robot: \"Your van is what?\"\nPerson: \"My brother plays the drums.\"", "no"]
    - ["Robot: \"We are making up a story. What happens next?\"\nPerson: \"A big bear.\"", "yes"]

yes_or_no:
  instruction: A robot asks about a secret animal. Say whether the person's reply means yes, means no, or is about something other.
  options: [other, "no", "yes"]
  question: Yes, no or other?
  examples:
    - ["Robot: \"Does it swim?\"\nPerson: \"All day long, it loves the water.\"", "yes"]
    - ["Robot: \"Does it swim?\"\nPerson: \"Do you like swimming?\"", other]
    - ["Robot: \"Is it small?\"\nPerson: \"It's enormous!\"", "no"]
    - ["Robot: \"Do they eat leaves?\"\nPerson: \"My sister is called Mina.\"", other]
    - ["Robot: \"Is it a crab?\"\nPerson: \"Well done, how did you know?\"", "yes"]
    - ["Robot: \"Can it fly?\"\nPerson: \"Don't be silly, I don't think so.\"", "no"]
    - ["Robot: \"Can it fly?\"\nPerson: \"Did you know that snails have teeth?\"", other]

from_notes:
  instruction: Answer the question about the secret from the notes alone. If the notes do not settle it, answer unknown.
  options: [unknown, "no", "yes"]
  question: By the notes, yes, no or unknown?
  examples:
    - ["Secret: newt\nNotes: \"Newts live in ponds. It is a living animal.\"\nQuestion: \"Does it like water?\"", "yes"]
    - ["Secret: newt\nNotes: \"Newts live in ponds. It is a living animal.\"\nQuestion: \"Does it lay eggs?\"", unknown]
    - ["Secret: newt\nNotes: \"Newts live in ponds. It is a living animal.\"\nQuestion: \"Is it a machine?\"", "no"]
    - ["Secret: lemon\nNotes: \"Lemons are yellow. A lemon is a fruit.\"\nQuestion: \"Is it blue?\"", "no"]
    - ["Secret: lemon\nNotes: \"Lemons are yellow. A lemon is a fruit.\"\nQuestion: \"Can you eat it?\"", "yes"]
    - ["Secret: yak\nNotes: \"Yaks have horns. It is a living animal.\"\nQuestion: \"Is it brown?\"", unknown]
    - ["Secret: lemon\nNotes: \"Lemons are yellow. A lemon is a fruit.\"\nQuestion: \"Is it an animal?\"", "no"]
    - ["Secret: yak\nNotes: \"Yaks have horns. It is a living animal.\"\nQuestion: \"Can it swim?\"", unknown]
