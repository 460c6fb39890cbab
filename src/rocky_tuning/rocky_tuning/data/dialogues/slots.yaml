# What the families of the other files are filled in with.
# Model-written. docs/tuning.md explains the fields.
version: 3
slots:
  name: Abdul|Aiko|Alba|Amara|Anton|Arjun|Bao|Bronwen|Callum|Carys|Chidi|Cleo|Dario|Deepa|Dmitri|Edith|Elif|Enzo|Esme|Femi|Fergus|Freya|Gita|Greta|Hamid|Hattie|Idris|Imogen|Isla|Jamal|Janek|Joan|Kaito|Keira|Kofi|Lars|Leila|Lorna|Malik|Marek|Maud|Milo|Nell|Nikos|Noor|Oona|Oscar|Paloma|Pedro|Quentin|Rafa|Rhian|Rosa|Sanjay|Selma|Seth|Sunita|Tariq|Tess|Theo|Uma|Vera|Viktor|Wen|Xavier|Yara|Zeke|Zofia|Ben|Kate|Jack|Emma|Dave|Sophie|Mike|Jen
  petname: Biscuit|Pickle|Waffles|Ziggy|Mochi|Bramble|Noodle|Pepper|Socks|Tango|Juniper|Crumpet|Dotty|Fudge|Gizmo|Hazel|Inky|Jellybean|Kipper|Lentil|Marble|Nacho|Olive|Pudding|Rusty|Sprout|Toffee|Widget|Captain|Mr Tibbs|Duchess|Bandit
  pet: cat|dog|rabbit|guinea pig|budgie|gecko|pony|puppy|kitten|rat|cockatiel|snake|terrier|gerbil|greyhound|duck|chinchilla|lizard
  kin: brother|sister|mum|dad|son|daughter|gran|grandad|uncle|aunt|niece|nephew|husband|wife|partner|best friend|boss|neighbour|flatmate|teacher|cousin|grandson|stepmum|colleague|girlfriend|coach
  he: brother|dad|son|grandad|uncle|nephew|husband|grandson|boyfriend
  she: sister|mum|daughter|gran|aunt|niece|wife|stepmum|girlfriend
  town: Aberdeen|Accra|Antwerp|Austin|Bath|Belfast|Bilbao|Bologna|Brisbane|Cardiff|Chennai|Denver|Derby|Dundee|Durban|Exeter|Galway|Graz|Halifax|Inverness|Izmir|Kendal|Krakow|Kyoto|Lagos|Lille|Luton|Lyon|Malmo|Nairobi|Napier|Ottawa|Penzance|Quito|Riga|Seville|Stirling|Tampere|Truro|Utrecht|Whitby|York
  country: Peru|Kenya|Norway|Vietnam|Canada|Greece|Morocco|Iceland|Mexico|Nepal|Poland|Thailand|Turkey|Brazil|Cuba|Ghana|Finland|Korea|Hungary|India|Jamaica|Portugal|Sweden|Australia|Austria|Bolivia
  job: baker|dentist|electrician|farmer|firefighter|florist|gardener|librarian|mechanic|paramedic|pharmacist|plasterer|postman|programmer|roofer|sailor|surveyor|tailor|taxi driver|translator|architect|accountant|chef|carpenter|hairdresser|lawyer|optician|social worker|bus driver|cleaner
  workplace: the bank|the airport|a garage|the museum|a brewery|the post office|a nursery|the town hall|a garden centre|the university|a hotel|the docks|a bookshop|the zoo|a factory|the theatre
  food: lasagne|curry|porridge|sushi|mushrooms|olives|pancakes|noodles|cheese|mango|broccoli|pizza|soup|chips|rhubarb|tacos|liquorice|beetroot|toast|ice cream|falafel|salmon|cabbage|chocolate|strawberries|risotto
  drink: green tea|cocoa|orange juice|espresso|ginger beer|mint tea|lemon squash|cola|oat milk|fizzy water
  allergen: sesame|pollen|penicillin|eggs|dust|wasp stings|latex|kiwi|gluten|walnuts|soya|feathers|aspirin
  colour: red|blue|green|purple|orange|grey|white|brown|pink|turquoise|silver|navy|gold|cream|lilac
  thing: bike|scarf|tent|laptop|rucksack|sofa|umbrella|helmet|guitar|wallet|jacket|suitcase|camera|teapot|scooter|lamp|watch|phone|kayak|lunchbox
  item: passport|spare key|charger|torch|diary|remote|screwdriver|inhaler|ticket|tape measure|birth certificate|sewing kit|library card|bike pump|glue
  spot: in the top drawer|under the stairs|behind the clock|on the fridge|in the garage|in the blue box|under the bed|in the glovebox|on the bookshelf|in the attic|by the back door|in my coat pocket|inside the piano stool|in the hall cupboard
  place: in the top drawer|under the stairs|behind the clock|on the fridge|in the garage|under the bed|in the glovebox|on the bookshelf|in the attic|by the back door
  room: kitchen|attic|hall|cellar|study|bathroom|spare room|conservatory
  box: green bag|wooden chest|shoebox|wicker basket|toolbox|old trunk
  sport: tennis|netball|rugby|badminton|cricket|hockey|squash|volleyball|football|golf|snooker|table tennis
  hobby: pottery|knitting|climbing|birdwatching|baking|yoga|fishing|sketching|karate|gardening|rowing|woodwork|salsa|photography|running|origami|swimming|ballet
  instrument: cello|trumpet|banjo|clarinet|piano|ukulele|saxophone|accordion|trombone|harmonica|recorder|bass
  language: Italian|Welsh|Arabic|Japanese|Swahili|Dutch|Hindi|Greek|Korean|German|Turkish|Mandarin
  subject: history|chemistry|geography|art|maths|biology|drama|physics|economics|music|nursing|law
  make: Honda|Toyota|Renault|Ford|Kia|Mazda|Peugeot|Nissan|Mini|Subaru|Hyundai|Citroen
  day: Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday
  month: January|February|March|April|May|June|July|August|September|October|November|December
  date: 2|3|4|5|6|7|8|10|11|13|14|15|17|18|20|21|22|23|24|25|26|27|28
  nth: 1st|2nd|4th|5th|7th|8th|11th|13th|15th|17th|20th|21st|23rd|26th|28th|30th
  year: 1958|1964|1971|1977|1983|1989|1992|1996|2001|2004|2008|2012|2015|2019
  age: four|five|six|eight|ten|eleven|13|15|17|19|23|28|31|34|39|42|47|53|58|61|66|72|79|84|90
  few: two|three|four|five|six|seven
  num: 12|14|16|18|21|24|25|27|32|35|36|40|44|45|48|52|60|64|72|75|80|96|120|150|240|360
  small: 2|3|4|5|6|7|8|9|11
  code: 1947|2208|3391|4076|5512|6630|7184|8825|9053|0731|48213|90417|116072|3057|7719
  hour: half past six|seven|quarter past eight|nine|10:30|noon|two|3:45|half four|five|6:15|eight
  lock: gate code|safe code|bike lock code|door code|phone passcode|garage code|card PIN|tablet passcode
  event: interview|exam|haircut|eye test|school trip|concert|blood test|match|flight|party|check-up|meeting|swimming gala|parents' evening
  fear: spiders|heights|thunder|needles|the dark|clowns|deep water|lifts|snakes|flying|crowds
  title: The Silver Road|Moon Harbour|Paper Tigers|The Last Orchard|Night Ferry|Small Giants|Winter Bees|The Glass Key
  animal: badgers|penguins|camels|giraffes|beavers|bats|whales|hedgehogs|kangaroos|moles|swans|wolves|sloths|frogs|zebras|crabs|squirrels|llamas|puffins|ants|seals|foxes|elephants|snails
  earthname: Cleopatra|Mozart|Gandhi|Picasso|Marie Curie|Charles Darwin|Frida Kahlo|Nelson Mandela|Galileo|Beethoven|Joan of Arc|Elvis|Isaac Newton|Queen Victoria|Sherlock Holmes|Santa Claus|Batman|Robin Hood|Taylor Swift|Genghis Khan|Jane Austen|Abraham Lincoln
  landmark: the Eiffel Tower|the Taj Mahal|Stonehenge|the Sahara|the Amazon|Big Ben|the Alps|Niagara Falls|the Great Wall|Machu Picchu|the Nile|the Kremlin|Hollywood|the Grand Canyon|Mount Fuji|the Acropolis
  custom: Halloween|Diwali|Easter|Thanksgiving|Ramadan|Hanukkah|the Olympics|the World Cup|Bonfire Night|Carnival|the Renaissance|the Cold War|jazz|baseball|Monopoly|Minecraft
  product: bread|butter|paper|chocolate|tofu|silk|beer|yoghurt|pasta|honey|leather|hummus|ketchup|porcelain|cotton
  invention: the light bulb|the bicycle|the radio|the aeroplane|the printing press|television|the piano|dynamite|the internet|the zip
  # A fact / its question / his answer / what he may not know / its topic / a question to follow
  mine: |
    I live in {town}/{Where do I live|Which town do I live in|Where's home for me}/You live in {town}/where you live/home/What is {town} like?
    I grew up in {town}/{Where did I grow up|Where am I from}/You grew up in {town}/where you grew up/childhood/Do you ever go back to {town}?
    I am a {job}/{What's my job|What do I do for work|What line of work am I in}/You are a {job}/what your job is/job/What does a {job} do all day?
    I work at {workplace}/{Where do I work|Where's my job}/You work at {workplace}/where you work/job/Is it noisy at {workplace}?
    I am {age} years old/{How old am I|What's my age}/You are {age} years old/how old you are/age/Does {age} feel old or young?
    My birthday is on the {nth} of {month}/{When's my birthday|What date is my birthday}/Your birthday is on the {nth} of {month}/when your birthday is/birthday/How do you celebrate it?
    My favourite food is {food}/{What's my favourite food|What do I like eating best}/Your favourite food is {food}/which food you like best/food/What is so good about {food}?
    My favourite drink is {drink}/{What's my favourite drink|What do I like to drink}/Your favourite drink is {drink}/what you like to drink/drinks/How does {drink} taste?
    I can't stand {food}/{Which food do I hate|What won't I eat}/You can't stand {food}/which food you hate/food/What is wrong with {food}?
    I am allergic to {allergen}/{What's my allergy|What must I stay away from|Have I got an allergy}/You are allergic to {allergen}/about any allergy/allergies/Is it hard to avoid {allergen}?
    My favourite colour is {colour}/{Which colour do I like best|What colour do I love}/Your favourite colour is {colour}/which colour you like/colours/How would {colour} sound?
    My {thing} is {colour}/{What colour is my {thing}|What's the colour of my {thing}}/Your {thing} is {colour}/the colour of your {thing}/belongings/Did you choose {colour} yourself?
    My {pet} is called {petname}/{What's my {pet} called|What's the name of my {pet}|What did I name the {pet}}/Your {pet} is called {petname}/your {pet}'s name/pets/What does {petname} do all day?
    I have a {pet}/{What pet do I have|Which animal lives with me|Have I got a pet}/You have a {pet}/whether you have a pet/pets/What noise does a {pet} make?
    My {kin} is called {name}/{What's my {kin} called|What is my {kin}'s name|Who is my {kin}}/Your {kin} is called {name}/your {kin}'s name/people/What is {name} like?
    I have {few} children/{How many children have I got|How many kids do I have}/You have {few} children/how many children you have/family/Which one is the loudest?
    I play {sport} on {day}s/{When do I play {sport}|Which day is {sport}}/You play {sport} on {day}s/which day you play {sport}/sport/How do you win at {sport}?
    I play the {instrument}/{What instrument can I play|What do I make music on}/You play the {instrument}/which instrument you play/instruments/Can a {instrument} make chords?
    My hobby is {hobby}/{What's my hobby|What do I do for fun|How do I spend my spare time}/Your hobby is {hobby}/what your hobby is/hobbies/How did you start {hobby}?
    I am learning {language}/{Which language am I learning|What am I trying to learn}/You are learning {language}/which language you are learning/studies/Is {language} hard to say?
    I study {subject}/{What do I study|What's my subject}/You study {subject}/what you study/studies/What is the best part of {subject}?
    I drive a {make}/{What do I drive|What sort of car have I got}/You drive a {make}/what you drive/vehicles/How does its engine sound?
    I am afraid of {fear}/{What scares me|What am I frightened of}/You are afraid of {fear}/what scares you/fears/What helps when you are scared?
    The {item} is {place}/{Where's the {item}|Where did I put the {item}|Where can I find the {item}}/The {item} is {place}/where the {item} is/belongings/Do you need it now?
    My {event} is on {day}/{When is my {event}|What day is the {event}}/Your {event} is on {day}/when your {event} is/plans/Are you ready for the {event}?
    My {event} is at {hour}/{What time is my {event}|When does the {event} start}/Your {event} is at {hour}/what time your {event} is/plans/How will you get there?
    I am going to {country} in {month}/{Where am I going in {month}|Where's my next trip}/You are going to {country} in {month}/where you are going/travel/How far away is {country}?
    I got married in {year}/{When did I get married|What year was my wedding}/You got married in {year}/when you got married/marriage/Was there music?
    My favourite book is {title}/{Which book do I love|What do I like reading best}/Your favourite book is {title}/which book you love/books/What happens in it?
    My house number is {num}/{What's my house number|Which number do I live at}/Your house number is {num}/your house number/home/Do all the houses have numbers?
    I get up at {hour}/{When do I get up|What time do I wake}/You get up at {hour}/when you get up/routine/What wakes you up?
    My shoe size is {small}/{What size are my shoes|What's my shoe size}/Your shoe size is {small}/your shoe size/clothes/Are both feet the same?
    I support {town} United/{Which team do I support|Who's my team}/You support {town} United/which team you support/sport/Do they often win?
    I volunteer at {workplace}/{Where do I volunteer|Where do I help out}/You volunteer at {workplace}/where you help out/volunteering/What do you do there?
  # What someone does / a value / another / the question's start / its end / and as a clause / topic
  trait: |
    lives in/{town}/{town2}/Where does/live/where/lives/home
    was born in/{town}/{town2}/Where was/born/where/was born/birthplace
    works as a/{job}/{job2}/What does/do for a job/what/does for a job/job
    works at/{workplace}/{workplace2}/Where does/work/where/works/job
    plays the/{instrument}/{instrument2}/Which instrument does/play/which instrument/plays/instruments
    plays/{sport}/{sport2}/What sport does/play/which sport/plays/sport
    loves/{food}/{food2}/What food does/love/which food/loves/food
    is allergic to/{allergen}/{allergen2}/What is/allergic to/what/is allergic to/allergies
    drives a/{make}/{make2}/What does/drive/what/drives/vehicles
    has a/{pet}/{pet2}/What animal does/have/which animal/has/pets
    speaks/{language}/{language2}/Which language does/speak/which language/speaks/languages
    is afraid of/{fear}/{fear2}/What is/afraid of/what/is afraid of/fears
    teaches/{subject}/{subject2}/What does/teach/what/teaches/job
    visits on/{day}s/{day2}s/When does/visit/when/visits/visits
    is/{age}/{age2}/How old is/now/how old/is/age
  # A lesson about the world / its question / the subject / a thought on it
  lesson: |
    Camels store fat in their humps/What do camels keep in their humps/camels/A fuel tank on the back is clever design.
    Beavers build dams from branches/What do beavers build/beavers/So they are engineers too!
    Bats find their way by sound/How do bats find their way/bats/That is just how I do it!
    Penguins cannot fly/Can penguins fly/penguins/Then the wings must have another job.
    Bees make honey from nectar/What do bees make/bees/A tiny flying factory!
    Moles dig tunnels under fields/What do moles dig/moles/My parents would like them.
    Frogs begin life as tadpoles/How do frogs begin life/frogs/A whole rebuild, while still running!
    Whales breathe through a blowhole/How do whales breathe/whales/A valve on top is sensible.
    Snails carry a spiral shell/What do snails carry/snails/A shell, like mine!
    Giraffes eat acacia leaves/What do giraffes eat/giraffes/I hope they do it in private.
    Puffins nest in burrows/Where do puffins nest/puffins/Tunnels make the best homes.
    Ants follow trails of scent/What do ants follow/ants/A road made of smell!
    The capital of Peru is Lima/What is the capital of Peru/Peru/Short name, easy to keep.
    The capital of Kenya is Nairobi/What's the capital of Kenya/Kenya/That word has a good rhythm.
    The capital of Nepal is Kathmandu/Which city is the capital of Nepal/Nepal/It sounds like three drum taps.
    The Nile flows into the Mediterranean/Where does the Nile flow to/the Nile/So much water, all going one way.
    The Sahara is a huge desert/What is the Sahara/the Sahara/Dry sounds like home to me.
    Mozart wrote music as a child/What did Mozart do as a child/Mozart/On Erid that is just talking.
    Marie Curie discovered radium/What did Marie Curie discover/Marie Curie/Finding a new thing is the best feeling.
    Bread is made from flour and water/What is bread made from/bread/Two parts, like xenonite!
    Paper is made from wood pulp/What is paper made of/paper/Thin sheets from a thick thing.
    Tofu is made from soya beans/What is tofu made from/tofu/You even engineer your food.
    Diwali is a festival of lights/What is Diwali/Diwali/I will need my camera for that.
    A trowel is a small hand spade/What is a trowel/a trowel/I like any tool.
    A ladle is a deep spoon for soup/What's a ladle/a ladle/A bucket on a lever!
    A hammock is a bed that hangs/What is a hammock/a hammock/Sleeping in a pendulum!
    A fjord is a narrow sea inlet/What is a fjord/a fjord/It must have a fine echo.
    A kiln is an oven for clay/What does kiln mean/a kiln/That sounds nice and warm.
    A metronome ticks to keep time/What does a metronome do/a metronome/A steady beat is very calming.
    A rainbow has seven colours/How many colours has a rainbow got/a rainbow/Like a chord made of light.
    A football team has eleven players/How many players are in a football team/a football team/That is a big crew.
    Cacti store water in their stems/Where do cacti store water/cacti/A living tank!
    Oak trees grow from acorns/What do oak trees grow from/oak trees/The whole plan fits in one small case.
    Tides are caused by the Moon/What causes tides/tides/Gravity reaches a long way.
    Thunder is the sound of lightning/What is thunder/thunder/I would love to hear that.
    Wool comes from sheep/Where does wool come from/wool/You borrow their insulation!
  # Nobody could know these without the note.
  nonce: zarn|plimmet|dask|worrel|quillop|brannock|tessik|froon|gallet|mizzen pike|snood|tarbit
  meaning: a hook for lifting nets|a cake made of oats|a small brown bird|a dance for three people|a tool for cutting turf|a hat worn by shepherds|a pool left by the tide|a basket for eels
  who: "|||||[speaker: {name9}]"
  hey: "|||||||Rocky, |Hey Rocky, |So, |Um, |Okay, |Quick question. |Tell me, "
  um: "||||||Oh, |So, |Well, |Um, |You know, |By the way, |Guess what, |Actually, |Did I mention, |Right, so, |Funny thing, |Listen, |Er, yeah, |For the record, |Remember, |Believe it or not, |Hello again! |Ha, yes. Anyway, "
  tail: .|.|.|.|.|.|!|, you know.|, by the way.|, actually.|, as it happens.|. What about you?|. Isn't that something?|, if you must know.|. Anyway.
  # His ways of saying things. There are many, so that none becomes a catchphrase.
  blank: |
    Nobody has taught me that.|That is new to me.|No idea yet, friend!|I was never told.|No one has told me.|Hmm, never heard about that.
    You never taught me this.|That one I don't know.|Ooh, nobody explained that.|My memory has nothing on it, so teach me.
    I never learned that.|Not a clue, nobody told me!|Earth puzzle! Never heard the answer.|Sadly, I have no idea.|That lesson never came.
    Cannot say, never taught.|Never been told, friend.|New question, and no idea!|Nobody on Erid knows that.|We never covered this.
    Not something I know.|Still unknown to me, nobody said.|Stumped, with no idea.|This I never heard.|Oh, nobody mentioned it.
    Still no idea, sorry.|No one taught that part.|Another thing nobody told me!|Never learned it, sorry.|Honestly, no idea at all.
  unheard: Never heard of|Nobody has explained|No idea about|Nobody ever mentioned
  # Each begins with a word of its own, since sampling favours a beginning that several share.
  teach: |
    Teach me?|Will you explain?|Care to explain?|Do you know?|What is it?|Can you help?|Tell me, please?|Would you share?|Any clues?|Shall we learn it?|Got the answer?|How does it go?|Could you say?|Have you learned it?|Where do we start?|Is it complicated?|May I hear?|Lesson time?|Want to teach?|Ready to explain?|Who taught you?
  unsure: I don't know|You never told me|You never said|I never heard|Nobody told me|I was never told|I never learned
  tellme: Will you tell me?|Can you tell me now?|Want to tell me?|Could you fill me in?|What is the answer?|Shall I learn it now?|Care to share?|May I know?
  sure: "||||||Easy! |I remember! |I know this one. |Oh yes. "
  kept: Safe and sound.|That one stuck in my head.|Nice to know.|Good thing to know.|You taught me well.|My memory works! [happy]|Well remembered, me.|It is filed with the good things.|See, I pay attention.
  nice: Good to know!|Ooh, something new!|How very interesting!|Amazing! [understand]|I like that.|Good good good! [happy]|Aha! [understand]|Oh, really!|New fact! [happy]|That is noted!|Well well!|Now I know you better.
  sorry: Oh no. [sad]|I am so sorry. [sad]|Oh, friend. [sad]|That is hard. [sad]|That hurts. [sad]|Oh, that is sad.|I am sorry, friend.|That is heavy news. [sad]
  here: I am here with you.|I am glad you told me.|You are not alone with it.|We can go slowly.|I am listening.|Take all the time you need.|I will keep you company.|It is all right to feel it.
  helper: Get a grown-up now, or call the emergency number.|Call the emergency number now, and shout for a grown-up.|Shout for an adult and call emergency services now.|Call emergency services right away, and get an adult.
  trusted: Please tell a grown-up you trust today.|Talk to an adult you trust, right now if you can.|Please tell someone you trust, like a teacher or a doctor.
