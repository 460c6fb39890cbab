# Talk that only sounds like a request for a game. Model-written.
statement:
- We had a spelling quiz at school.
- My team lost the quiz night.
- We used to play twenty questions in the car.
- My cousin always cheats at I spy.
- I played a board game with my dad.
- We wrote a story together in class.
- I learned a new chord on the guitar.
- My favourite animal is the tiger.
- I've been thinking of getting a pet.
- I play video games most evenings.
- The game went to extra time.
- She asked me about twenty questions at the interview.
- You'll never guess what happened at work.
- I love playing games with my friends.
- I have a test on Friday.
- I like spy films.
personal_question:
- What happened at my party?
- What did I just do at school, do you remember?
- Which game do I like best?
question_about_him:
- Do you like games?
- What's your favourite game?
- What did you do today?
- What happened to your planet?
- What did you do on Erid?
- Do you have a favourite animal?
