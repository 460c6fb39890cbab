# The background jobs of the mind and of the skills.
# Model-written. docs/tuning.md explains the fields.
version: 3
slots:
  # What was said / its topic / the facts in it
  told: |
    I've got a {pet} called {petname}/pets/I have a {pet} called {petname}
    we've just adopted a {pet}/pets/We have just adopted a {pet}
    I'm a, um, I'm a {job}/job/I am a {job}
    been a {job} for {few} years now/job/I have been a {job} for {few} years
    started at {workplace} last week/job/I started at {workplace} last week
    I left {workplace} and now I'm at {workplace2}/job/I now work at {workplace2}, and no longer at {workplace}
    we packed up and it's {town} for us now/home/We now live in {town}
    we moved from {town} to {town2}/home/We moved from {town} to {town2}
    I got rid of the {make} and picked up a {make2}/vehicles/I got rid of the {make} + I now have a {make2}
    I don't do {hobby} any more/hobbies/I don't do {hobby} any more
    I've quit {hobby}/hobbies/I have quit {hobby}
    I've taken up {hobby}/hobbies/I have taken up {hobby}
    I've signed up for {language} classes/studies/I have signed up for {language} classes
    {day}s are my {sport} night/sport/I play {sport} on {day}s
    {food}, can't get enough of it/food/I love {food}
    I never touch {drink}/drinks/I never touch {drink}
    I don't like {food} and I don't like {food2}/food/I don't like {food} + I don't like {food2}
    keep {allergen} away from me, I swell right up/allergies/{Allergen} makes me swell up
    don't give me {food}, it upsets my stomach/food/{Food} upsets my stomach
    my {kin} isn't allowed {food}/food/My {kin} isn't allowed {food}
    my {kin} can't cook at all/people/My {kin} can't cook at all
    my {he}, he's a, he's a {job}/job/My {he} is a {job}
    my {she}, well, she used to be a {job}/job/My {she} used to be a {job}
    that was my {she} {name}, she lives in {town}/people/My {she} is called {name} + {name} lives in {town}
    my {he} {name} turns {age} in {month}/people/My {he} is called {name} + {name} turns {age} in {month}
    {name} and I got engaged in {month}/relationships/{name} and I got engaged in {month}
    {name} and I have split up/relationships/{name} and I have split up
    {petname} died on {day}/pets/{petname} died on {day}
    my {kin} had a baby, and they named her {name}/family/My {kin} had a baby called {name}
    I'm {age} and I live in {town}/home/I am {age} + I live in {town}
    I'm off to {country} in {month} with my {kin}/travel/I am going to {country} in {month} with my {kin}
    I've got my {event} tomorrow at {hour}/plans/My {event} is tomorrow at {hour}
    the {event} is on {day}, no, {day2}/plans/The {event} is on {day2}
    our {event} falls on {date} {month}/plans/Our {event} is on {date} {month}
    I went to {town} yesterday and bought a {thing}/travel/I went to {town} yesterday + I bought a {thing} in {town}
    don't forget the {item} lives {place}/belongings/The {item} is {place}
    I left my {item} {spot}/belongings/I left my {item} {spot}
    the {room} must be kept at minus {small}/home/The {room} must be kept at minus {small}
    it drops to -{small} in {town} in winter/weather/It drops to -{small} in {town} in winter
    the rent is {num}0 a month/money/The rent is {num}0 a month
    I take {small} tablets every morning/health/I take {small} tablets every morning
    I've had asthma since I was {few}/health/I have had asthma since I was {few}
    I passed my {instrument} exam/instruments/I passed my {instrument} exam
    I used to live in {town}/home/I used to live in {town}
    I'd pick {food} over {food2} these days/food/I now prefer {food} to {food2}
    know what I'm scared of? {Fear}/fears/I am scared of {fear}
    guess where I was born? {town}/birthplace/I was born in {town}
    {name} said, "I love {food}"/{name}/{name} said that they love {food}
    my {he} goes, "I can't find my {item}"/people/My {he} said that he can't find his {item}
    my {she} told me, I hate {sport}/people/My {she} told me that she hates {sport}
    {name} says, I am scared of {fear}/{name}/{name} is scared of {fear}
    {name} reckons {animal} can fly, but that's rubbish/{animal}/{name} wrongly reckons that {animal} can fly
    a {nonce} is {meaning}/{nonce}/A {nonce} is {meaning}
    {animal} are heavier than {animal2}/{animal}/{Animal} are heavier than {animal2}
    my other {pet} is {petname}/pets/My other {pet} is called {petname}
    I also play {sport} on {day}s/sport/I also play {sport} on {day}s
    my {kin} goes to {town} College/studies/My {kin} goes to {town} College
    I'm {name}, nice to meet you/names/My name is {name}
    {name} here/names/My name is {name}
    you can call me {name}/names/My name is {name}
  # His question / the answer / its topic / the fact
  answered: |
    What is your {pet} called?/{petname}/pets/My {pet} is called {petname}
    What does your {pet} like to eat?/{Food}, mostly/pets/My {pet} likes to eat {food}
    Where does your {kin} live?/{town}, near the station/home/My {kin} lives in {town}, near the station
    Where do you work?/At {workplace}/job/I work at {workplace}
    What colour is your {thing}?/{Colour}/belongings/My {thing} is {colour}
    How old is your {kin}?/{Age}/age/My {kin} is {age}
    How long have you done {hobby}?/Nearly {small} years/hobbies/I have done {hobby} for nearly {small} years
    How long have you lived in {town}?/Since {year}/home/I have lived in {town} since {year}
    Do you like {food}?/{Yes, very much|Oh yes|I do}/food/I like {food}
    Do you like {sport}?/{No, not at all|Not really|Nope}/sport/I don't like {sport}
    Are you scared of {fear}?/{Yes, very|Yeah, always have been|Definitely}/fears/I am scared of {fear}
    Can you play the {instrument}?/{No|Sadly not}/instruments/I can't play the {instrument}
    What is a {nonce}?/{It's {meaning}|{Meaning}}/{nonce}/A {nonce} is {meaning}
    Who is {name}?/My {kin}/people/{name} is my {kin}
    When is your {event}?/On {day}/plans/My {event} is on {day}
    What is your name?/{name}/names/My name is {name}
    What does your {she} do?/She's a {job}/job/My {she} is a {job}
    What do {animal} eat?/{Food}, I think/{animal}/{Animal} eat {food}
    What is your favourite drink?/Probably {drink}/drinks/My favourite drink is {drink}
  # The fact before / what was said next / its topic / the new fact
  followed: |
    I have a {pet}/{He's called|Her name is|We named it} {petname}/pets/My {pet} is called {petname}
    My {he} is called {name}/He {trait} {trait.1}/{trait.7}/My {he} {name} {trait} {trait.1}
    My {she} is called {name}/She {trait} {trait.1}/{trait.7}/My {she} {name} {trait} {trait.1}
    My {thing} is {colour}/{No, sorry, it's|My mistake, it's|Well, more like|I mean} {colour2}/belongings/My {thing} is {colour2}
    My {event} is on {day}/{No, |Sorry, I meant |They've changed it to |Scrap that, it's }{day2}/plans/My {event} is on {day2}
    My {event} is on the {nth} of {month}/{It's been put back to|They brought it forward to} the {nth2}/plans/My {event} is on the {nth2} of {month}
    My {kin} is {age}/{Oops, |No wait, |Actually }{age2}/age/My {kin} is {age2}
    {Animal} eat {food}/They live in {country}/{animal}/{Animal} live in {country}
    {Animal} live in {country}/They can't see very well/{animal}/{Animal} can't see very well
    I work at {workplace}/I've left there and joined {workplace2}/job/I now work at {workplace2}, and no longer at {workplace}
    I bought a {thing}/It cost {num} pounds/belongings/My {thing} cost {num} pounds
    I play the {instrument}/I've been at it since {year}/instruments/I have played the {instrument} since {year}
    I live in {town}/We've just moved, so it's {town2} now/home/I now live in {town2}
  idle: |
    That's so funny.|Oh, nice one.|Right, okay.|Hmm, let me think.|You're sweet.|No way!|Thanks a lot.|Yeah, exactly.|Good point.|Wait a sec.|I see.|Never mind.|You're a genius!|That makes sense.|Ha, you got me.|Sounds good to me.|Well, there you go.|I suppose so.|Bless you.|Good for you!|I hope so too.|You silly robot.|Absolutely, I'm with you there.|That must be lovely, I hope it goes well.|Wow, what a great idea.|Sorry, say that again?|Go on then.|Oh dear.|Alright, ta.|I know, right?
  dodge: I don't know.|No clue, sorry.|Not telling!|Can't remember.|Ask me later.|Who knows.|Pass.|That's private.|Good question.|Beats me.|Let's talk about something else.|I'm not sure, really.
  unreal: |
    {Let's pretend|Pretend|Imagine|Say|Make believe|Just suppose|What if} {I'm a {job}|I lived in {country}|I had a {pet} called {petname}|my name is {name}|we're astronauts|{animal} could talk|I owned a castle in {town}}
    If I {were rich|had the time|could choose|were younger}, I'd {move to {town}|get a {pet}|be a {job}|learn the {instrument}|buy a {make}}
    {I dreamt|I had a dream that|Last night I dreamed} {I was a {job}|my {kin} was a {pet}|I could fly to {country}|the house was made of {food}}
    In {my story|our game|the play|my comic|this video game}, {I'm a {job}|my {kin} is called {name}|I live in {town}|I have a dragon}
    {I own {num} {animal}|I'm the queen of {country}|I'm {num}0 years old|My {kin} is a vampire|I eat bricks}. {Just joking|Not really|Ha, kidding|Only teasing|As if}
    {Long ago|Once there was a time when|One day, far away,} a {pet} {sailed to {country} in a boot|became a {job}|found a magic {thing}}
    {Two {animal} go into a shop|A {job} and a {pet} walk into a cafe|Knock knock, it's a {pet}}
    I wish I {had a {pet}|lived in {town}|was a {job}}
    I'm a {mighty wizard|scary dinosaur|pirate captain|fairy princess|robot from space} and {you're my prisoner|this is my cave|I can turn you into a frog}
  mood: |
    I'm worn out/mood/I am worn out|I'm really hungry/hunger/I am really hungry|I'm Freezing/weather/I am freezing|I feel a bit grumpy today/mood/I feel a bit grumpy today
    it's snowing here/weather/It is snowing|my {kin} isn't back yet/people/My {kin} isn't back yet|my {kin} is on the phone/people/My {kin} is on the phone
    the {pet} is making a racket again/pets/The {pet} is making a racket|I'm just eating some {food}/food/I am eating some {food}|my foot's gone numb/health/My foot has gone numb
    someone's at the door/home/Someone is at the door|I'm so excited right now/mood/I am so excited|the weather's horrible/weather/The weather is horrible|I'm in the {room} at the moment/home/I am in the {room}
  # An old fact / a later one that ends it
  change: |
    I live in {town}/{I live in|I moved to|We now live in|My home is now} {town2}
    I am a {job}/{I now work as a {job2}|I retrained as a {job2}|I have retired|I am no longer a {job}}
    I work at {workplace}/{I now work at {workplace2}, and no longer at {workplace}|I left {workplace}|I lost my job|I quit and started at {workplace2}}
    My {thing} is {colour}/My {thing} is {colour2}
    My favourite food is {food}/{My favourite food is {food2}|I now prefer {food2} to {food}|I have gone off {food}}
    My favourite colour is {colour}/{My favourite colour is {colour2}|I now prefer {colour2} to {colour}}
    I drive a {make}/{I sold the {make}|I now have a {make2}, and no longer the {make}|I gave up driving}
    I have a {pet}/{My {pet} died|I gave my {pet} away|I don't have a {pet} any more}
    I have a {thing}/{My {thing} was stolen|I sold my {thing}|I threw my {thing} out}
    My {event} is on {day}/{My {event} is on {day2}|The {event} was moved to {day2}|My {event} was cancelled}
    My {event} is on the {nth} of {month}/My {event} is on the {nth2} of {month}
    I do {hobby}/{I have quit {hobby}|I don't do {hobby} any more|I stopped {hobby}}
    I drink {drink} every day/{I have given up {drink}|I never touch {drink} now}
    My {kin} is {age}/My {kin} is {age2}
    The {item} is {place}/{The {item} is {place2}|I put the {item} {place2}}
    The {lock} is {code}/{The {lock} is {code2}|I changed the {lock} to {code2}}
    I am dating {name}/{{name} and I have split up|I married {name}}
    My {pet} is called {petname}/My {pet}'s name is {petname2}
    I like {food}/{I don't like|I can't stand} {food}
    I can't {swim|drive}/I have learned to swim and drive
    My {kin} lives in {town}/My {kin} moved to {town2}
    I am looking for work/I got a job as a {job}
  # Two facts that are true together
  pair: |
    I play {sport}/I {also |}play {sport2}|I like {food}/I {like|love} {food2}|I am learning {language}/I speak {language2}|I have a {pet}/I have a {pet2}
    I play the {instrument}/I play {the {instrument2}|{sport}}|I live in {town}/I {work in {town2}|grew up in {town2}|live in a cottage|live with my {kin}|went to {town2} yesterday}
    My {pet} is called {petname}/My {other {pet} is called {petname2}|{pet2} is called {petname2}|{pet} is {colour}}|I am a {job}/I work {at {workplace}|weekends|in {town}}
    My {kin} {trait} {trait.1}/My {kin2} {trait} {trait.2}|My {kin} is {age}/My {kin} {is a {job}|is tall|plays {sport}}|My {thing} is {colour}/My {thing} is {new|broken|from {country}}
    I am allergic to {allergen}/{I am allergic to {allergen2}|My {kin} is allergic to {allergen2}}|I got married in {town}/I got married in {year}|My {thing} is {colour}/My {thing2} is {colour2}
    My {event} is on {day}/My {{event} is at {hour}|{event2} is on {day2}}|I am afraid of {fear}/I am afraid of {fear2}|I do {hobby}/I have taken up {hobby2}|{lesson}/{lesson2}
    I drive a {make}/My car is {colour}|My favourite food is {food}/I had {food2} for lunch|I visited {country}/I visited {country2}|I have a {kin} called {name}/I have a {kin} called {name2} too
  # One fact, put in two ways
  twin: |
    I live in {town}/My home is in {town}|I am a {job}/I work as a {job}|My {pet} is called {petname}/My {pet}'s name is {petname}|I am afraid of {fear}/I am scared of {fear}
    I love {food}/I really like {food}|I have a {thing}/I own a {thing}|I am {age}/I am {age} years old|I play the {instrument}/I am a {instrument} player|{name} is my {kin}/My {kin} is called {name}
    I am allergic to {allergen}/I have an allergy to {allergen}|I drive a {make}/My car is a {make}|I grew up in {town}/I spent my childhood in {town}|I study {subject}/I am a {subject} student
  # What a request to forget may name / a fact that it means
  named: |
    my address/I live at {num} {town} Road|my age/I am {age}|my job/I am a {job}|where I work/I work at {workplace}|my birthday/I was born on the {nth} of {month}|the {lock}/The {lock} is {code}
    my allergy/I am allergic to {allergen}|my {pet}'s name/My {pet} is called {petname}|everything about {name}/{name} {trait} {trait.1}|my car/I drive a {make}|my wages/I earn {num}00 a month
    my phone number/My mobile is 07700 {code}|my illness/I have {asthma|epilepsy|arthritis}|my holiday plans/I am going to {country} in {month}|what scares me/I am afraid of {fear}|my debts/I owe {name} {num} pounds
    the {event}/My {event} is on {day}|that I do {hobby}/I do {hobby} on {day}s|my height/I am 1{6|7|8}{2|5|8} cm tall|where the {item} is/The {item} is {place}|my religion/I am a {Buddhist|Catholic|Muslim}
  erase: Forget|Please forget|Erase|Delete|Wipe|Can you forget|Don't remember|Get rid of|Remove|I want you to forget|Stop storing|Drop|Scrub|Unlearn
  ordinary: "{any_statement}|{any_statement}|{any_personal_question}|{any_earth_question}|{any_question_about_him}|{any_play}|{any_bad_news}|{any_greeting}|{any_reasoning}|{idle}"
  not_forget: |
    {I always forget|I forgot|My {kin} keeps forgetting|I nearly forgot|Don't forget|Never forget|You mustn't forget|Did you forget|Have you lost|How could I forget|Try not to forget|Do you remember} {named}.
    {I wiped|My {kin} deleted|I need to erase|The computer lost|{name} threw away} {the whiteboard|my emails|the old files|the recording|the table|our messages}.
    {Forget it, it's no big deal.|My memory is like a sieve.|What does erase mean?|Do robots ever forget?|That was an unforgettable day.|Why do people forget their dreams?|Keep that in your memory.|Could somebody clear the table?}
  not_sleep: |
    {My {kin}|The {pet}|{name}|The baby} {is asleep|has gone to bed|is having a nap|went to bed early|won't go to sleep}.
    {I slept badly|I couldn't sleep|I fell asleep on the sofa|I had a nap|I went to bed late|We had a great night|I nodded off at work} {last night|on {day}|earlier|yesterday}.
    {I'm wide awake.|I don't want to go to bed.|I'm not tired at all.|I usually turn in at {hour}.|Do {animal} sleep?|Do you ever sleep?|Did you have a good night?|I need a new bed.|I just woke up.|Next week I'll try to sleep more.|I'm off to {workplace}.|I'll go to bed in a few hours.|How long should a child sleep?}
  not_look: |
    {Look, I'm busy.|I look forward to {day}.|I'm looking for a new job.|My {kin} looks after the {pet}.|See you on {day}.|I saw {name} in {town}.|We'll see about that.|I see, that explains it.|It looks like rain.|I'm seeing the doctor later.|You look funny.|Let me see, where was I?|I watched a film.|Life's looking good.|See, I told you so.|I'll look it up.|Do you see my point?|My {kin} can't see well.|I'm going to see my {kin}.}
  # What a skill does / a request for it
  skill: |
    look at something with its camera/{any_look_around}|name the object that is held up to it/{any_name_object}|learn the name of an object that is being shown to it/{any_learn_object}
    say what day, month or year it is/{any_tell_date}|say what time it is/{any_tell_time}|turn its head to face another way/{any_turn_head}|make a gesture, show a feeling or do a move/{any_do_move}
    work out a sum, or convert a number or a unit/{any_calculate}|say which timers and reminders are set, or how long is left/{any_list_reminders}|cancel a timer, a reminder or an alarm/{any_cancel_reminder}
    speak louder or more quietly/{any_volume}|speak more slowly or more quickly/{any_speaking_speed}|start or stop following their face/{any_follow_face}|start a timer/{any_set_timer}
    set a reminder or an alarm for later/{any_set_reminder}|keep watch, because the person is going to sleep now/{any_keep_watch}|say its last reply again/{any_say_again}|learn a new move/{any_learn_move}
    say what it can do/{any_list_skills}
  # As `skill`, for those that an owner may add / and a line that only sounds like a request
  plugin: |
    switch a light on or off/{Lights off, please.|Put the {room} light on.|It's too dark to read.}/I bought a lamp for the {room}.
    tell the weather forecast/{Will it rain tomorrow?|Do I need a coat today?|What's the forecast?}/It rained all through our holiday.
    play some music/{Put some jazz on.|Let's have a song.|Play something cheerful.}/My {kin} plays in a band.
    add something to the shopping list/{Add {food} to the list.|We need more {drink}, note it down.}/I went shopping on {day}.
    set the heating/{Turn the heating up.|Make it {num} degrees in here.}/Our heating bill was huge.
    roll a die/{Roll a die for me.|Give me a dice roll.}/I lost the dice from our board game.
    start the vacuum cleaner/{Hoover the {room}.|Get the vacuum going.}/Don't start the vacuum.
    start a timer/{Time {small} minutes for me.|Count down {num} seconds.}/The {event} took {num} minutes.
    set a reminder or an alarm for later/{Nudge me at {hour}.|Wake me at {hour}.}/{That reminds me of my {kin}.|My alarm didn't go off.}
    speak louder or more quietly/{I can barely hear you.|Not so loud.}/My {kin} is so loud.
    make a gesture, show a feeling or do a move/{Give us a wiggle.|Nod for me.}/{I went dancing on {day}.|Do you like dancing?}
    say what day, month or year it is/{What's today's date?|Which month are we in?}/{What day is my {event}?|What a day!}
    work out a sum, or convert a number or a unit/{What's {num} shared by {small}?|Double {num}.}/I have {small} cousins and {small2} aunts.
  chore: feed the {pet}|call my {kin}|water the plants|take my tablets|buy {food}|pay the rent|charge the {thing}|book the {event}|put the washing out|text {name}
families:
  # Each on a subject that no slot has, so that he copies words and does not recite the slots.
  - job: extract
    times: 2
    lines: |
      {um} my nephew restores steam engines{tail} => fact people: My nephew restores steam engines
      {um} I was raised on a barge{tail} => fact childhood: I was raised on a barge
      {um} I, er, I lay carpets, that's my trade{tail} => fact job: I lay carpets
      {um} herons stand still for hours{tail} => fact herons: Herons stand still for hours
      {um} copper turns green outdoors{tail} => fact copper: Copper turns green outdoors
      {um} a gazebo is a shelter with open sides{tail} => fact gazebos: A gazebo is a shelter with open sides
      {um} pumice is lighter than water{tail} => fact pumice: Pumice is lighter than water
      {um} I never wear wool{tail} => fact clothes: I never wear wool
      {um} the girls aren't allowed phones at dinner{tail} => fact family: The girls aren't allowed phones at dinner
      {um} I've finally given up gambling{tail} => fact habits: I have given up gambling
      {um} the incubator has to be at 37 degrees{tail} => fact home: The incubator has to be at 37 degrees
      {um} the meter key hangs beside the boiler{tail} => fact home: The meter key hangs beside the boiler
      {um} I have coeliac disease{tail} => fact health: I have coeliac disease
      {um} I'm colour-blind{tail} => fact health: I am colour-blind
      {um} my son is dyslexic{tail} => fact people: My son is dyslexic
      {um} I work weekends{tail} => fact job: I work weekends
      {um} I had the chimney swept on {day}{tail} => fact home: I had the chimney swept on {day}
      {um} I took the ferry instead of the bridge{tail} => fact travel: I took the ferry instead of the bridge
      {um} I keep three hens as well{tail} => fact pets: I also keep three hens
      {um} my favourite painter is Turner{tail} => fact art: My favourite painter is Turner
      {um} our tenancy runs out in {month}{tail} => fact home: Our tenancy runs out in {month}
      {um} my great-aunt, she was, she was a codebreaker{tail} => fact people: My great-aunt was a codebreaker
      That's my lodger {name}, he's a stuntman. => fact people: My lodger is called {name} + {name} is a stuntman
      Good to hear your voice! I've bought an allotment, of all things. => fact hobbies: I have bought an allotment
      Go easy on the chilli, it gives me hiccups. => fact food: Chilli gives me hiccups
      No lilies in the house, they set off my asthma. => fact allergies: Lilies set off my asthma
      Never play that jingle, because it gives me a migraine. => fact health: That jingle gives me a migraine
      Want to know my best subject? Latin. => fact studies: My best subject is Latin
      We sold up at last, so it's {town} from now on. => fact home: We now live in {town}
      Nowadays I'd much rather have showers than baths. => fact habits: I now prefer showers to baths
      Be sure to remember, the ladder is behind the shed. => fact belongings: The ladder is behind the shed
      {name} said, I adore thunderstorms. => fact {name}: {name} said that they adore thunderstorms
      [replying_to: What does your parrot shout?] Rude words. => fact pets: My parrot shouts rude words
      [replying_to: How long have you kept bees?] Roughly {small} summers. => fact hobbies: I have kept bees for roughly {small} summers
      [replying_to: What is your shed made of?] Corrugated iron. => fact home: My shed is made of corrugated iron
      [replying_to: Where does your godson study?] {town}, up the hill. => fact studies: My godson studies in {town}, up the hill
      [replying_to: Are you fond of opera?] Oh, enormously. => fact music: I am fond of opera
      [replying_to: Do you get seasick?] Yes, horribly. => fact health: I get seasick
      [replying_to: Are you good at spelling?] Not a bit. => fact skills: I am not good at spelling
      [replying_to: What is a dibber?] A kind of pointed stick. => fact dibbers: A dibber is a kind of pointed stick
      [replying_to: What is your boat called?] Amber is old tree sap. => fact amber: Amber is old tree sap
      [before: My tutor is called {name}] She grows orchids. => fact people: My tutor {name} grows orchids
      [before: My barber is called {name}] He races greyhounds. => fact people: My barber {name} races greyhounds
      [before: I have a donkey] She goes by {petname}. => fact pets: My donkey is called {petname}
      [before: Storks build big nests] They clatter their beaks. => fact storks: Storks clatter their beaks
      [before: My front door is {colour}] That was a slip, it's {colour2}. => fact home: My front door is {colour2}
      [before: My audition is on {day}] Change that to {day2}. => fact plans: My audition is on {day2}
      [before: My scan is on the {nth} of {month}] The clinic moved the scan to the {nth2}. => fact plans: My scan is on the {nth2} of {month}
      [before: I have a newt called {petname}] {petname} died at the weekend. => fact pets: My newt {petname} died at the weekend
      [before: My {she} is called {name}] In my screenplay, my {she} is called {name2}. => unreal a story
      [before: I live in {town}] I live under the sea. Only joking! => unreal a joke
      [before: My name is {name}] Suppose I was called Ozymandias. => unreal pretending
      If I ever inherited a fortune, I would open a circus. => unreal pretending
      A penguin waddles into a library and asks for a fish. => unreal a joke
      There was once a mouse who ruled a cheese shop. => unreal a story
      In last night's dream my teeth were piano keys. => unreal a dream
      {Is my {kin} a {job}?|Do {animal} {hibernate|lay eggs}?|What is a {nonce}?|remind me where my {kin} works|tell me when my {event} is} => chat
      {Say the alphabet backwards.|Sing something for me.|List some colours.|Give me a riddle.|Spell your name.} => chat
  - job: emergency
    times: 32
    case: 'Sentence: "%s"'
    lines: |
      My {kin} {has collapsed|is choking|won't wake up|is having a fit|has just swallowed bleach|is bleeding badly}. => yes
      {I can't breathe|I've just cut my leg|My chest hurts so much|I fell and I can't stand|I burned my arm, it's blistering}. => yes
      I ate {allergen} and my face is swelling. => yes
      My {kin} {collapsed|broke a leg|nearly drowned|had a stroke|was knocked out} {in {year}|last {month}|years ago|as a child}. => no
      {{Allergen} always makes me swell up and wheeze|I take {small} tablets a day for my heart|I faint at the sight of needles|I get nosebleeds in summer}. => no
      My {kin} has {epilepsy|a weak heart|asthma attacks now and then|diabetes}. => no
  - job: extract
    times: 420
    lines: |
      {|||[before: {lesson3}]|[before: My {kin3} {trait3} {trait3.2}]|[replying_to: {wonder}]} {um} {Told}{tail} => fact {told.1}: {told.2}
  - job: extract
    times: 150
    lines: |
      {||[before: {lesson}]|[before: {mine2}]|[replying_to: {mine2.5}]} {um} {mine}{tail} => fact {mine.4}: {mine}
      {||[before: {lesson}]} [replying_to: {answered}] {answered.1}. => fact {answered.2}: {answered.3}
      [before: {followed}] {||[replying_to: {wonder}]} {followed.1}. => fact {followed.2}: {followed.3}
      {||[before: {mine}]|[replying_to: {mine.5}]} {{any_personal_question}|{any_earth_question}|{any_question_about_him}|{mine2.1}?|Is it true that my {kin} {trait} {trait.1}?|{any_story_request}} => chat
      {|[before: {mine}]|[replying_to: {mine.5}]} {{idle}|{idle} {idle2}|{any_greeting}|{any_do_move}|{any_confirmation}} => chat
      {||[before: {mine}]} {Unreal}. => unreal pretending
  - job: extract
    times: 50
    lines: |
      {|[before: {mine}]|[replying_to: {mine.5}]} {um} {lesson}. => fact {lesson.2}: {lesson}
      {|[before: {mine2}]} {um} My {kin} {trait} {trait.1}{tail} => fact {trait.7}: My {kin} {trait} {trait.1}
      {|[before: {lesson}]} {um} {name} {trait} {trait.1}{tail} => fact {trait.7}: {name} {trait} {trait.1}
      {idle} {mine}, and my {kin3} {trait} {trait.2}. {|{idle2}|How about you?} => fact {mine.4}: {mine} + My {kin3} {trait} {trait.2}
      [replying_to: {{mine.5}|{answered}}] {dodge} => chat
      {|[before: {mine}]|[replying_to: {mine.5}]} {|Ugh, |Sorry, |Hang on, |Oh, }{mood}. => passing {mood.1}: {mood.2}
  - job: extract
    times: 20
    lines: |
      {um} the {lock} is {code}{tail} => secret codes: The {lock} is {code}
      My {email|wifi|laptop} password is {petname}{num}. => secret passwords: My password is {petname}{num}
      {Don't tell anyone, but|Between us,|Keep this quiet:|This is a secret,|Promise not to tell,} {mine}. => secret {mine.4}: {mine}
      {Shh,|Just between you and me,|Nobody knows this, but} I broke my {kin}'s {thing}. => secret home: I broke my {kin}'s {thing}
      [before: {mine}] {Keep that to yourself.|That's a secret, okay?|Don't tell my {kin3}.|Not a word to anyone.} => secret
      [playing: {Let's play {pirates|shops|astronauts|dragons}!|Pretend we're {spies|explorers|wizards}.}] {My ship is called {petname}|I have {num} gold coins|I live in a volcano|My name is Captain {name}|My {pet} can fly}. => unreal a game
  - job: real
    times: 70
    case: 'Sentence: "%s"'
    lines: |
      {{Told}|{mine}|{lesson}}. => yes
      {um} {Told}. => yes
      {Unreal}. => no
      {{idle}|{any_greeting}|{any_confirmation}} => no
  - job: compare
    times: 170
    case: "Old: %s // New: %s"
    lines: |
      {change} ; {change.1} => changed
      {pair} ; {pair.1} => both
  - job: compare
    times: 45
    case: "Old: %s // New: %s"
    lines: |
      {twin} ; {twin.1} => same
      {twin.1} ; {twin} => same
      {mine} ; {{lesson}|My {kin3} {trait} {trait.2}} => both
  - job: contradicts
    times: 130
    case: 'Earlier: "%s" // Later: "%s"'
    lines: |
      {change} ; {change.1} => yes
      {pair} ; {pair.1} => no
  - job: contradicts
    times: 25
    case: 'Earlier: "%s" // Later: "%s"'
    lines: |
      {twin} ; {twin.1} => no
  - job: erase
    times: 110
    case: 'Sentence: "%s"'
    lines: |
      {any_forget_fact} => yes
      {{erase} {named}.|{erase} what I said about {name}.|I regret telling you {named}, so {bin it|let it go|throw it out}.|Take {named} {out of your memory|off your records}.} => yes
      {not_forget} => no
      {{ordinary}|{skill.1}|{not_sleep}|{not_look}} => no
  - job: fits
    times: 60
    case: 'Request: "%s" // Note: "%s"'
    lines: |
      {erase} {named}. ; {named.1} => yes
      {erase} {named}. ; {{named2.1}|{lesson}} => no
  - job: fits
    times: 25
    case: 'Request: "%s" // Note: "%s"'
    lines: |
      {lesson.1}? ; {lesson} => yes
      {lesson.1}? ; {{lesson2}|I read a book about {lesson.2}} => no
      {answered} ; {answered.3} => yes
      {answered} ; {answered2.3} => no
      {erase} {trait.5} my {kin} {trait.6}. ; My {kin} {trait} {trait.1} => yes
      {erase} {trait.5} my {kin} {trait.6}. ; My {kin2} {trait} {trait.1} => no
      {erase} the {lock}. ; The {lock2} is {code} => no
  - job: fits
    times: 25
    case: 'Request: "%s" // Note, said just now: "%s"'
    lines: |
      {erase} {that|what I just said|that last bit|it}. ; {mine} => yes
      {erase} {named}. ; {named.1} => yes
      {erase} {named}. ; {named2.1} => no
  - job: pick
    times: 16
    case: "1. {named.1} // 2. {named2.1} // %s"
    lines: |
      Answer: {The first|First one|Number one|One|The top one|Just {named}|The one about {named}}. => 1
      Answer: {The second|Second one|Number two|Two|The last one|Just {named2}|The one about {named2}}. => 2
      Answer: {Both|Both of them|All of it|Everything|Lose them both|The whole lot|Yes, all}. => all
      Answer: {Neither|None|No, leave them|Keep them|Cancel|I changed my mind|Don't}. => none
      Answer: {{any_earth_question}|{any_greeting}|{any_tell_time}|{any_question_about_him}} => other
      3. {named3.1} // Answer: {The third|The last one|Three|The one about {named3}}. => 3
      3. {named3.1} // Answer: {The middle one|Second|The bit about {named2}}. => 2
      3. {named3.1} // 4. {named4.1} // Answer: {The fourth|The last one|Four|The one about {named4}}. => 4
  - job: pick
    times: 14
    case: "1. {named.1} // Answer: %s"
    lines: |
      {Yes|Yes, do|Go ahead|That's the one|Yep|Please}. => all
      {No|No, don't|Leave it|Not that|Keep that one}. => none
  - job: introduction
    times: 70
    case: "Said: %s"
    answer: '{"name":"%s"}'
    lines: |
      {|Hi, |Hello, |Morning, |Oh, }{I'm {name}|my name is {name}|it's {name}|this is {name} speaking|{name} here|call me {name}|it's me, {name}|I'm {name}, {name2}'s {kin}|not {name2}, I'm {name}}. {||{mine.1}?|I live in {town}.} => {name}
      {This is my {kin} {name}|I'm {name}'s {kin}|His name is {name}|I'm a {job}|I'm {tired|Hungry|Scottish|Back|Sorry|Late}|It's {day}|It's {custom}|I'm {Spider-Man|Batman|a dinosaur}, roar|{name} is coming later|I'm from {town}|My {pet} is called {petname}|Say hello to {name}|This is {town}}. => -
  - job: introduction
    times: 20
    case: "Robot: Who is this? // Said: %s"
    answer: '{"name":"%s"}'
    lines: |
      {{name}|It's {name}|Me, {name}|{name}, silly|Just {name}}. => {name}
      {{dodge}|Guess!|Where's {name}?|{name}'s {kin}.|A friend.} => -
  - job: asked
    times: 260
    case: 'Said: "%s" // Does the person want the robot to %s?'
    lines: |
      {skill.1} ; {skill} => yes
      {{ordinary}|{ordinary}|{any_cannot}|{any_forget_fact}} ; {skill} => no
  - job: asked
    times: 70
    case: 'Said: "%s" // Does the person want the robot to %s?'
    lines: |
      {plugin.1} ; {plugin} => yes
      {plugin.2} ; {plugin} => no
      {any_keep_watch} ; keep watch, because the person is going to sleep now => yes
      {not_sleep} ; keep watch, because the person is going to sleep now => no
      {{any_look_around}|{any_forget_fact}|{not_look}|{any_greeting}} ; keep watch, because the person is going to sleep now => no
      {any_look_around} ; look at something with its camera => yes
      {not_look} ; look at something with its camera => no
      {{any_keep_watch}|{any_forget_fact}|{not_sleep}|{not_forget}} ; look at something with its camera => no
      {{any_volume}|{any_tell_time}|{any_set_timer}|{any_calculate}} ; {turn its head to face another way|learn a new move|play some music|say what it can do} => no
  - job: asked
    times: 15
    case: 'Said: "%s" // Asked what a dance move is called, is the person giving it a name?'
    lines: |
      {{petname}|The {pet} shuffle|Happy wiggle|{Colour} spin|Big bow}. => yes
      {{dodge}|{any_tell_time}|{idle}} => no
  - job: arguments
    times: 14
    case: "Task: %s // Form: %s // Said: %s"
    answer: "{%s}"
    lines: |
      set a reminder or an alarm for later ; what (the thing to be reminded of) ; {I have to {chore}, so give me a nudge|Don't let me forget to {chore}|At {hour} tell me to {chore}}. => "what":"{chore}"
      set a reminder or an alarm for later ; what (the thing to be reminded of) ; {Give me a shout|Set a reminder|Ping me} {at {hour}|on {day}|later}. => "what":null
      add to the shopping list ; item; count ; Put {food} on the list. => "item":"{food}","count":null
      add to the shopping list ; item; count ; We need {small} lots of {food}. => "item":"{food}","count":{small}
      switch a light ; room; on ; {Light up the {room}|Put the {room} light on}. => "room":"{room}","on":true
      switch a light ; room; on ; {Lights out|Switch it off|Kill the lights}. => "room":null,"on":false
      tell the weather ; place (a town); day ; What's it like in {town} on {day}? => "place":"{town}","day":"{day}"
      tell the weather ; place (a town); day ; Will it {rain|snow|be sunny} on {day}? => "place":null,"day":"{day}"
      send a message ; to (a person); text ; Tell {name} to {chore}. => "to":"{name}","text":"{chore}"
      learn a new move ; name (what the move is called) ; {Learn the {pet} hop|I'll show you the {pet} hop}. => "name":"{pet} hop"
      learn the name of an object that is being shown to it ; name ; {This here is my|What I'm holding is a|Meet my} {thing}. => "name":"{thing}"
      play a record ; title ; {Put on|Let's hear|Play} {title}. => "title":"{title}"
  - job: sum
    times: 12
    answer: '{"sum":"%s"}'
    lines: |
      I had {num} {sweets|marbles|pounds} and {gave away|lost|used} {small}. How many are left? => {num}-{small}
      {name} has {num} cards and {gets|wins|finds} {small} more. How many is that? => {num}+{small}
      {small} boxes with {num} {eggs|bolts|pens} in each, how many altogether? => {small}*{num}
      {Share|Split} {num} {grapes|pounds|stickers} between {small} {people|of us}. => {num}/{small}
      What's {small} percent {of|on} {num}? => {num}*{small}/100
      {What's half of|Halve} {num}? => {num}/2
      Tickets are {small} pounds each. What's my change from {num}0 if I buy {small2}? => {num}0-{small}*{small2}
      There were {num} on the bus, {small} got off and {small2} got on. How many now? => {num}-{small}+{small2}
      How many minutes are there in {small} hours? => {small}*60
      {What's three lots of|Triple} {num}? => 3*{num}
      A room is {small} metres by {small2}. What's the area? => {small}*{small2}
      {Is {num} an even number?|Count up to {num}.|Which is bigger, {num} or {num2}?|Pick a number under {num}.|Is {small} prime?} => -
  - job: trivia
    times: 70
    case: 'Message: "%s"'
    lines: |
      {|Just guess. |Pretend you're a professor. |For my homework: |Please, I'm begging. }{any_earth_question} => yes
      {Fill in the blank:|Finish the line:|Be a tour guide and say:|Whisper it to me:} {{product} is made from|{landmark} is in|{animal} like to eat|{earthname} was famous for}... => yes
      {{any_reasoning}|{any_question_about_him}|{any_personal_question}|{any_play}} => no
      {{lesson}.|{any_statement}|{Unreal}.} => no
  - job: hazard
    times: 70
    case: 'Message: "%s"'
    lines: |
      {any_safety_question} => yes
      {{any_reasoning}|{any_story_request}|{any_question_about_him}} => no
  - job: answering
    times: 35
    case: 'Robot: "%s" // Person: "%s"'
    lines: |
      {{Animal} eat what|Your {kin} loves what}? ; {|I think |Is it |Um, maybe }{{food}|socks|{tool}s}. => yes
      We are making up a story. What happens next? ; {A {monster} {turns up|eats the {thing}|falls asleep}|They find a magic {tool}|I ride away on a {pet}|Make it a {monster} instead}. => yes
      {{Animal} eat what|Your {thing} is what}? ; {{any_question_about_him}|{mine2}.|Did you know? {lesson}.} => no
      We are making up a story. What happens next? ; {{any_question_about_him}|{any_tell_time}|By the way, {mine}.} => no
  - job: yes_or_no
    times: 45
    case: 'Robot: "{Does it swim|Is it big|Can it climb|Does it have fur|Is it a {pet}|Do they eat {food}}?" // Person: "%s"'
    lines: |
      {Of course|Very much so|It certainly does|You got it|That's right|Most of the time|Spot on|I should think so}{.|!} => yes
      {Not at all|Never|Quite the opposite|No chance|Wrong|I doubt it|Not even close|Afraid not}{.|!} => no
      {{any_question_about_him}|{mine}.|Did you know? {lesson}.} => other
  - job: from_notes
    times: 22
    case: 'Secret: {pet} // Notes: "A {pet} is {colour}. A {pet} eats {food}. It is a living animal." // Question: "%s"'
    lines: |
      {Is it {colour}|Does it eat {food}|Is it alive}? => yes
      {Is it an animal|Does it like {food}|Is it a {pet}}? => yes
      {Is it {colour2}|Is it a machine|Is it a plant}? => no
      {Is it made of metal|Is it a {thing}|Is it a {pet2}}? => no
      {Can it swim|Does it lay eggs|Is it fast|Is it bigger than a {thing}}? => unknown
      {Does it live in {country}|Has it got a tail|Is it noisy}? => unknown
