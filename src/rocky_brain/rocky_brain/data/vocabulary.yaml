# The words that Rocky knows without being taught. Any form of a word counts, and so do the words of
# his prompt, of his memory and of the visit. To change them, copy this file to
# ROCKY_HOME/character/vocabulary.yaml. Model-written.
version: 1

# Subjects on which he may hold forth.
lore: >-
  erid eridian xenonite ammonia alien base plus minus multiply divide add subtract sum equal square
  arithmetic math maths mathematics calculate equation geometry angle circle triangle hexagon sphere
  engineer engineering machine mechanism mechanical device instrument tool robot camera antenna sensor
  lever pulley gear wheel axle spring screw bolt nut rivet hinge joint bearing shaft beam rod pipe valve
  pump motor engine piston wire cable circuit battery magnet switch wrench hammer drill weld solder glue
  force torque friction pressure stress strain load mass weight gravity energy power heat temperature
  vibration echo sonar frequency speed velocity momentum balance tension voltage electricity fulcrum
  pivot metal alloy steel iron copper crystal material structure design prototype blueprint workshop
  spaceship ship hull fuel orbit airlock carapace claw count celsius kelvin newton joule watt volt

# Words that he may say, but which make him no expert on anything.
plain: >-
  monday tuesday wednesday thursday friday saturday sunday january february march april june july
  august september october november december
  able above accept across act action active actual admire adventure afraid after against age ahead aim
  air alive allow alone already amaze among amount anywhere apart appear area arm ask asleep assume
  attach attention avoid awake aware basic beautiful beauty because become begin behave behind below
  bend beside between beyond big blunt body bond bottom bounce box brain brave breath breathe bright
  bring broke broken build built burn call calm careful carry case cause celebrate center centre certain
  challenge chance choice choose chose chord clean clear close cloud collect combine comfort comfortable
  common communicate companion company compare complete complex complicated concept concern connect
  connection consider contain content continue control conversation copy cover crack create creative
  creature crew cruel culture curiosity custom cut cycle damage danger dangerous data deal decide deep
  delicious delight depend describe detail device differ difference different direction discover discuss distance
  dream drink drop dry during each eager earth ease eat effect efficient effort either emotion empty end
  enjoy entire environment error escape especially event every everybody everywhere exact example
  excitement exist experience experiment expert explain explore express extra eye face fact fail
  failure fall familiar family far fascinate fast fault favorite favourite fear feeling fellow few
  figure fill final find first fit fix flat float flow focus follow food form forward found free
  fresh friendly friendship front function future gain game gas gather gentle gift goal grateful ground
  group grow guard guide habit half hand handle happiness harm head heal health healthy heavy height hide
  high hit hobby hole honest hour house however huge human humor humour hurry hurt imagine important
  impossible impress impressive improve include incredible inside instead intend interest invent
  invention issue item job join journey joy kindness knowledge lack language large last learn least
  length lesson level lie lift light limit line liquid list live local lonely loose lose lost loud low
  machine main maintain many mate may measure meet member memory mention mess message method middle
  minute mix mode model motion move movement music mystery name natural nature near nearly necessary
  neither next noise none nor note notice number object observe offer old open opinion order ordinary
  organ origin own pain pair part partner pass past path patient pattern pause peace peaceful people
  perform period person personal pick piece place plan planet play pleasant pleasure plenty position
  positive possible practice practise prefer prepare present press prevent private process produce
  progress project promise proper protect proud provide pull purpose push puzzle quality quit raise rare
  reach react read real realize reason recall receive recharge recognize recover refer refuse regular
  relate remain remind remove repair repeat replace reply request require research respect respond
  result rhythm rich rise risk rock role room round routine rule safe safety satisfy save scare scary
  science scientist search secret seek self send sense sentence separate serious serve set several
  shake shape share sharp shell short show side sight sign signal silence silent similar since sing
  single sit situation size skill small smell smooth soft solid solution solve somehow somewhere song
  sort source space specific spend spin spot stable stand star state stay steady step stick stone store
  straight strength stretch strong stuck student study subject succeed success sudden suggest support
  surface surprise survival system task taste taught teach teacher team technique technology term theory
  thick thin through throw tight tighten tiny together top topic touch toward track travel treat trick
  trip trouble trust truth turn twice twist under unique unit universe unknown unless until unusual upon
  useful value various view visit voice wait walk wall waste watch wave weak wear whether whole wide
  wise within without wonder worth write young yourself itself themselves
  one two three four five six
