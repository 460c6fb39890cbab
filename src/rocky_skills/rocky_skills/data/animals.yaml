# By these words a game tells which lessons were about animals. He never says one that he was not
# taught, and any other word counts once he is told that it is one of the kinds. Model-written.
kinds: >-
  animal creature mammal bird fish insect bug reptile amphibian marsupial rodent dinosaur ape bunny
  puppy kitten pony
species: >-
  alligator alpaca ant anteater antelope armadillo axolotl baboon badger bat bear beaver bee beetle
  bison buffalo butterfly camel capybara cat caterpillar chameleon cheetah chicken chimpanzee
  chinchilla cockroach cow crab crocodile crow deer dog dolphin donkey dragonfly duck eagle eel
  elephant emu ferret flamingo fox frog gecko gerbil giraffe goat goldfish goose gorilla grasshopper
  hamster hare hawk hedgehog heron hippo horse hummingbird hyena iguana jaguar jellyfish kangaroo
  koala ladybird ladybug lemur leopard lion llama lobster meerkat mole monkey moose mosquito moth
  mouse newt octopus orangutan ostrich otter owl panda parrot peacock pelican penguin pig pigeon
  platypus porcupine puffin rabbit raccoon rat rhino robin salmon scorpion seagull seahorse seal
  shark sheep shrimp skunk sloth slug snail snake sparrow spider squid squirrel starfish swan tiger
  toad tortoise toucan turkey turtle walrus wasp weasel whale wolf wombat woodpecker worm yak zebra
