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
