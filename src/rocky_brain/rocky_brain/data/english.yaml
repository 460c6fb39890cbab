# Model-written word lists with which Rocky tells a lesson from small talk. Any form of a word counts.

# A clause made only of these says nothing worth keeping.
chatter: >-
  rocky hello hi hey bye goodbye goodnight morning afternoon evening night day week weekend today
  tonight tomorrow yesterday now later earlier soon before again already still yet just moment minute
  second sec while time ago lately always never ever once sometimes often long
  oh ah um uh er erm hm hmm mm huh ha haha hee heh hehe aha aw aww whoa lol wow ooh ugh oops whoops yay phew gosh god well okay ok
  alright right yes yeah yep yup no nope nah not don didn doesn isn wasn aren won couldn wouldn haven
  please thank thanks cheers sorry pardon excuse welcome congratulations dear buddy friend mate pal
  anyway anyhow actually honestly basically seriously literally obviously apparently frankly really
  very quite pretty too bit little lot much more most less enough rather almost maybe perhaps probably
  definitely absolutely exactly totally sure certainly indeed course also though even only all both
  such same other else another anything something nothing everything anyone someone nobody everyone
  thing stuff way one fact story news question answer idea point problem matter mistake correction
  record reference info information word guess wait listen look see saw seen hear heard say said tell
  told talk speak chat ask mention mean meant know knew think thought wonder suppose believe remember
  forget forgot mind change understand understood agree hope wish try need want get got gotten doing going goes using used tries tried go went
  gone come came back leave left make made take took give gave let put keep kept hang hold stop start
  done finish happen seem sound feel felt use help care worry bother kid joke laugh like love miss
  must gonna wanna gotta out up down off over on around away along home work busy ready late early
  good great fine nice cool lovely awesome amazing wonderful brilliant fantastic excellent perfect
  better best bad worse worst awful terrible horrible dreadful rough tough hard easy difficult simple
  fun funny hilarious interesting boring weird strange odd silly crazy true false wrong correct fair
  clever smart stupid sweet cute quiet quick slow usual normal special new whatever shame pity luck
  tired sleepy exhausted worn knackered bored hungry thirsty starving full happy glad sad upset angry
  annoyed stressed nervous anxious worried excited confused curious lonely sick ill unwell mood
  headache break rest nap sleep slept bed weather rain sunny cloudy windy cold hot warm chilly freezing
  boiling outside inside traffic life world dark complain appreciate catch run dash sneeze cough
  bless check test wake woke arrive return struggle manage survive cope relax doubt reckon expect

# A verb that its ending does not give away.
verbs: >-
  am is are was were has have had do does did can could will would must should cannot
  ate became began bit bought broke brought built came caught chose cost cut drank drew drove fell felt
  flew found gave got grew held hit hurt kept knew led left lost made met paid put ran read rode sang
  sat saw sent slept sold spent spoke stole stood swam taught told took went woke won wore wrote
  eat drink live make grow fly swim come need use like love hate keep lay give work go

# "I am ...ing" is passing, unless it is one of these.
lasting: >-
  learning studying training living building writing reading moving getting expecting planning saving
  growing teaching dating renting starting visiting turning

# These come and go when a fact is reworded.
light: >-
  call name known really very also just actually still quite now currently got one thing own
  years old

# One who says these is not asked about something else.
troubles: >-
  sad upset angry annoyed stressed nervous anxious worried lonely afraid scared sick ill unwell hurt
  pain cry died dead funeral miss awful terrible horrible rough tough hard bad

colours: red orange yellow green blue purple pink brown black white grey gray silver gold teal violet
days: monday tuesday wednesday thursday friday saturday sunday
months: january february march april may june july august september october november december
numbers: >-
  zero two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand
  million billion dozen

# Each group is one relative or animal. A fact about one does not answer a question about another.
beings: >-
  mother mum mom mama parent, father dad papa parent, brother sibling, sister sibling,
  son child children kid, daughter child children kid, wife spouse partner, husband spouse partner,
  boyfriend partner, girlfriend partner, uncle, aunt, niece, nephew, cousin,
  grandmother grandma granny gran nan grandparent, grandfather grandad granddad grandpa grandparent,
  friend, neighbour neighbor, boss manager, doctor, dentist, landlord,
  cat kitten pet, dog puppy pet, rabbit bunny pet, hamster pet, parrot bird pet, tortoise pet, horse pet

# Within a group, any wording stands for the first. Vectors cannot do this job: to them, "I live in
# Leeds" is closer to "I work in Leeds" than to "My home is in Leeds".
synonyms: >-
  like/love/enjoy/adore/fond of/keen on/fan of, hate/dislike/detest/loathe/can't stand/cannot stand,
  favourite/favorite/like best/like most/love most, afraid/scared/frightened/terrified/fear,
  live/home/reside, is/work as/works as/job is/by trade/for a living, born/birth, make/produce/made/produced,
  play/player, buy/bought/purchased, big/large/huge, small/little/tiny, mother/mum/mom, father/dad,
  grandmother/grandma/granny/gran, grandfather/grandad/granddad/grandpa, child/kid/children/kids,
  boss/manager, neighbour/neighbor, best friend/closest friend, allergic/allergy, bicycle/bike,
  car/automobile, flat/apartment, film/movie, holiday/vacation, phone/mobile, football/soccer,
  colour/color, grey/gray, autumn/the fall, sofa/couch, doctor/physician, study/learn/learning/studying
