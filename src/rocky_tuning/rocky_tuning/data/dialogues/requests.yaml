# Lines that ask for each thing, and near misses. Each is put to the three jobs that confirm one.
# Model-written. docs/tuning.md explains the fields.
version: 2
requests:
  forget:
    - Forget my address.
    - Please forget what I said about Sam.
    - Delete my phone number.
    - Erase the thing about my wages.
    - I want you to forget my bank details.
    - Wipe what you know about the surprise party.
    - Forget about my old job, please.
    - Please remove my diagnosis from your memory.
    - I'd rather you forgot the alarm code.
    - Don't hold on to that, it's private.
    - Can you unlearn my shoe size?
    - Take that back out, I never said it.
  sleep:
    - Good night.
    - I'm going to bed.
    - Time for me to sleep.
    - I'm going to have a nap, watch over me.
    - I'm turning in for the night.
    - Right, bedtime for me.
    - I need to get some sleep now, night night.
    - I can't keep my eyes open, I'm off to sleep.
    - Lights out. Keep watch for me.
    - Will you watch while I sleep?
    - Nighty night, see you in the morning.
    - I'd better get some shut-eye.
  look:
    - What can you see?
    - Take a look around the room.
    - Is there anything on the floor?
    - Check what's down on the table.
    - Would you describe what's in front of you?
    - Use your camera and tell me who is here.
    - Look at my drawing!
    - Do you like this hat that I'm wearing?
    - Can you see the cat anywhere?
    - Come and see my tower.
    - Are the curtains open?
    - Read me what's on this label.
  nothing:
    - I always forget my gloves.
    - I forgot to buy milk.
    - Don't forget that my passport is in the top drawer.
    - Please never forget my name.
    - Do you ever forget things?
    - Did you erase my address?
    - My teacher said to forget about the homework.
    - She wiped the whiteboard before I could copy it.
    - I must delete some emails.
    - That trip was unforgettable.
    - Do not delete anything.
    - What do you remember about Sam?
    - I slept badly.
    - The baby is asleep.
    - My son won't go to bed.
    - I can't get to sleep these days.
    - I'm tired, but I have to keep working.
    - When do Eridians sleep?
    - My bedtime is eight on school nights.
    - We bought a new bed.
    - It was a good night for stars.
    - Good morning, I've just woken up.
    - Mum said good night and left.
    - My foot has gone to sleep.
    - I'm looking forward to Saturday.
    - Look, I've told you twice already.
    - Oh, I see.
    - See you later.
    - I have been looking for a new job.
    - You look funny when you nod.
    - What does a zebra look like?
    - I saw a heron by the canal.
    - I'll look it up tomorrow.
    - Let me see, where was I?
    - How does your camera work?
    - We are going to watch a film.
