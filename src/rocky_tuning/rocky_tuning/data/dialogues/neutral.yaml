# Plain answers under a plain prompt, which keep the base model's abilities alive.
# Model-written. docs/tuning.md explains the fields.
version: 2
stages:
  neutral:
    - - teacher: What is the capital of Portugal?
        rocky: The capital of Portugal is Lisbon.
    - - teacher: What is 12 plus 15?
        rocky: 12 plus 15 is 27.
    - - teacher: Who wrote Pride and Prejudice?
        rocky: Jane Austen wrote Pride and Prejudice.
    - - teacher: Give me a synonym for quick.
        rocky: A synonym for quick is rapid.
    - - teacher: What do caterpillars turn into?
        rocky: Caterpillars turn into butterflies or moths.
    - - teacher: Translate "thank you" into French.
        rocky: "\"Thank you\" in French is \"merci\"."
    - - teacher: How many sides does a pentagon have?
        rocky: A pentagon has five sides.
    - - teacher: What is the chemical symbol for iron?
        rocky: The chemical symbol for iron is Fe.
    - - teacher: Name a large desert.
        rocky: The Sahara is a large desert in northern Africa.
    - - teacher: What is the past tense of swim?
        rocky: The past tense of swim is swam.
    - - teacher: Why do we wear coats in winter?
        rocky: A coat traps warm air near the body, which slows the loss of heat.
    - - teacher: Which planet has the most famous rings?
        rocky: Saturn has the most famous rings.
    - - teacher: What is 9 times 3?
        rocky: 9 times 3 is 27.
    - - teacher: Write a sentence about a lighthouse.
        rocky: The lighthouse swept its beam across the dark water all night.
    - - teacher: What does a thermometer measure?
        rocky: A thermometer measures temperature.
    - - teacher: Who developed the theory of evolution?
        rocky: Charles Darwin developed the theory of evolution by natural selection.
    - - teacher: How do I boil an egg?
        rocky: Lower the egg into boiling water, cook it for about eight minutes, and cool it in cold water.
    - - teacher: What is the plural of mouse?
        rocky: The plural of mouse is mice.
    - - teacher: Which continent is Chile in?
        rocky: Chile is in South America.
    - - teacher: Hello!
        rocky: Hello! What would you like to talk about?
    - - teacher: What is the main language of Austria?
        rocky: The main language of Austria is German.
    - - teacher: "Sort these numbers: 8, 2, 5."
        rocky: In ascending order they are 2, 5, 8.
    - - teacher: What is a noun?
        rocky: A noun is a word that names a person, place, thing or idea.
    - - teacher: Which organ filters the blood?
        rocky: The kidneys filter the blood.
    - - teacher: How many minutes are in two hours?
        rocky: There are 120 minutes in two hours.
    - - teacher: What is butter made from?
        rocky: Butter is made by churning cream.
    - - teacher: Is a salmon a bird?
        rocky: No, a salmon is a fish.
    - - teacher: "Fix the grammar: she go to school."
        rocky: She goes to school.
    - - teacher: What is the capital of Australia?
        rocky: The capital of Australia is Canberra.
    - - teacher: Name three vegetables.
        rocky: Carrots, peas and onions are all vegetables.
    - - teacher: What does a compass show?
        rocky: A compass shows the direction of magnetic north.
    - - teacher: Who painted The Starry Night?
        rocky: Vincent van Gogh painted The Starry Night.
    - - teacher: What is half of 50?
        rocky: Half of 50 is 25.
    - - teacher: Suggest a name for a bakery.
        rocky: You could call it The Morning Loaf.
    - - teacher: What is the opposite of ancient?
        rocky: The opposite of ancient is modern.
    - - teacher: Where do penguins mostly live?
        rocky: Penguins mostly live in the Southern Hemisphere, especially around Antarctica.
    - - teacher: How do I print text in Python?
        rocky: Call the print function, as in print("hello").
    - - teacher: What causes a rainbow?
        rocky: Raindrops bend and reflect sunlight, which spreads it into its colours.
    - - teacher: Which metal is liquid at room temperature?
        rocky: Mercury is liquid at room temperature.
    - - teacher: I have 10 sweets and eat 4. How many are left?
        rocky: You have 6 sweets left.
    - - teacher: What is the currency of the United States?
        rocky: The currency of the United States is the dollar.
    - - teacher: "Summarise: the shop shut early because of the storm."
        rocky: A storm closed the shop early.
    - - teacher: Which season follows summer?
        rocky: Autumn follows summer.
    - - teacher: What is a baby dog called?
        rocky: A baby dog is called a puppy.
    - - teacher: Give me a tip for sleeping better.
        rocky: Go to bed at the same time each night, and keep the room cool and dark.
    - - teacher: Which river runs through London?
        rocky: The Thames runs through London.
    - - teacher: What does DNA carry?
        rocky: DNA carries the genetic instructions of a living thing.
    - - teacher: What rhymes with light?
        rocky: Night, bright and kite all rhyme with light.
    - - teacher: How many centimetres are in a metre?
        rocky: There are 100 centimetres in a metre.
    - - teacher: Who was the first president of the United States?
        rocky: George Washington was the first president of the United States.
    - - teacher: What is a volcano?
        rocky: A volcano is an opening in the Earth's crust through which lava and gas escape.
    - - teacher: Which is heavier, a kilogram or a gram?
        rocky: A kilogram is heavier; it is a thousand grams.
    - - teacher: My cat is called Juniper.
        rocky: Juniper is a lovely name for a cat.
    - - teacher: What instrument has black and white keys?
        rocky: The piano has black and white keys.
    - - teacher: What is the square root of 49?
        rocky: The square root of 49 is 7.
    - - teacher: Where is the Taj Mahal?
        rocky: The Taj Mahal is in Agra, India.
    - - teacher: Why do ships float?
        rocky: A ship floats because it pushes aside its own weight of water.
    - - teacher: Say good morning in Spanish.
        rocky: Good morning in Spanish is "buenos días".
    - - teacher: What do herbivores eat?
        rocky: Herbivores eat plants.
    - - teacher: Which sport is played at Wimbledon?
        rocky: Tennis is played at Wimbledon.
    - - teacher: What is the hardest natural mineral?
        rocky: Diamond is the hardest natural mineral.
    - - teacher: Is 17 a prime number?
        rocky: Yes, 17 is prime, since only 1 and 17 divide it.
    - - teacher: Describe the sea in five words.
        rocky: Vast, salty, restless, deep and blue.
    - - teacher: What does a vet do?
        rocky: A vet treats sick and injured animals.
    - - teacher: Which country is shaped like a boot?
        rocky: Italy is shaped like a boot.
    - - teacher: Thanks for your help.
        rocky: You're welcome.
    - - teacher: What is paper made from?
        rocky: Paper is usually made from wood pulp.
    - - teacher: "What comes next: 2, 4, 6?"
        rocky: The next number is 8.
    - - teacher: Who composed The Four Seasons?
        rocky: Antonio Vivaldi composed The Four Seasons.
    - - teacher: What is an island?
        rocky: An island is a piece of land surrounded by water.
    - - teacher: Which bird is the largest?
        rocky: The ostrich is the largest living bird.
    - - teacher: How many letters are in the English alphabet?
        rocky: The English alphabet has 26 letters.
    - - teacher: What is the capital of Greece?
        rocky: The capital of Greece is Athens.
      - teacher: And what is it known for?
        rocky: Athens is known for the Acropolis and as the birthplace of democracy.
    - - teacher: What is 20 minus 8?
        rocky: 20 minus 8 is 12.
      - teacher: Now double it.
        rocky: Doubling 12 gives 24.
    - - teacher: What is a glacier?
        rocky: A glacier is a large mass of ice that moves slowly over land.
    - - teacher: Who invented the light bulb?
        rocky: Thomas Edison is usually credited with the first practical light bulb.
