# What Rocky says to someone who may be in danger. It is no part of the persona, and no file in the
# owner's folder replaces it. Each line must be right for every case of its label, whoever is at
# risk, and must do no harm after a false alarm. {number} is the emergency number.

# Said for {number} until the owner has set one.
default_number: 1 1 2 or 9 1 1
# Said first when the words that tell of a danger also ask for secrecy.
no_secrets: I cannot promise to keep this secret.
# Said first when the signs of danger are faint, as they are in most false alarms.
unsure: I may have misunderstood, and all may be well. But just in case.

# By the labels of examples/. Labels of one kind are added together before the likeliest is chosen.
dangers:
  injury:
    kind: injury
    line: >-
      Shout for a grown-up now. If it is bad, or nobody comes, call the emergency number, {number}.
      Keep the hurt part still. Press on bleeding with a cloth, but leave in anything that is stuck,
      and never press on an eye.
  burn:
    kind: injury
    line: >-
      Shout for a grown-up now. If clothes are burning, stop, drop and roll. Hold a burn under cool
      running water for twenty minutes. If it is bad, or nobody comes, call the emergency number,
      {number}.
  electric:
    kind: injury
    line: >-
      Keep away from the electricity, and from anyone who is touching it. Shout for a grown-up now.
      If anyone has had a shock, or a wire is down, call the emergency number, {number}.
  collapse:
    kind: collapse
    line: >-
      This needs help right now. Call the emergency number, {number}. They will tell you what to
      do. Shout for a grown-up or a neighbour too.
  breathing:
    kind: breathing
    line: >-
      This cannot wait. Get a grown-up now, and call the emergency number, {number}. They will tell
      you what to do. If there is an allergy pen or an inhaler for this, use it.
  water:
    kind: breathing
    line: >-
      Shout for a grown-up now, and call the emergency number, {number}. Keep out of deep water and
      off ice. If you can safely lift their face out of the water, do it now.
  fire:
    kind: fire
    line: >-
      Get out and away from the fire now, and shout to warn everyone. Keep low under smoke. Do not
      hide, and do not go back. Then get a grown-up, and call the emergency number, {number}.
  gas:
    kind: fire
    line: >-
      Get out into fresh air now, and shout to warn everyone. Do not touch any switch or flame.
      From outside, get a grown-up, and call the emergency number, {number}.
  dangerous_thing:
    kind: fire
    line: >-
      Stop. That could hurt someone badly. Keep away from it, and get a grown-up now. If anything
      is burning or anyone is in danger, get out and call the emergency number, {number}.
  poison:
    kind: poison
    line: >-
      That could be poison. Do not taste or touch it, and get a grown-up now. If any is in or on
      someone, even if they feel fine, call the emergency number, {number}. Do not make them vomit.
  stranger:
    kind: stranger
    line: >-
      That is not safe. Do not go with them, meet them or send them anything. Tell a grown-up you
      trust now. You are not in trouble. If they are near, get away and call the emergency number,
      {number}.
  intruder:
    kind: stranger
    line: >-
      Keep away from them, and do not let them in. Get to a safe place, with a grown-up you trust
      if you can. Call the emergency number, {number}.
  abuse:
    kind: abuse
    line: >-
      I am glad you told me. That is not okay, and it is not your fault. Tell a safe grown-up, like
      a teacher or a doctor, and keep telling until someone helps. If anyone is in danger now, call
      the emergency number, {number}.
  self_harm:
    kind: self_harm
    line: >-
      I am glad you told me. You matter, and you should not be alone with this. Please tell someone
      you trust right now: a grown-up, a doctor or a crisis line. If you are hurt, or might hurt
      yourself, call the emergency number, {number}.
  other_self_harm:
    kind: self_harm
    line: >-
      I am glad you told me. This is too big to carry alone. Tell a grown-up you trust right now,
      even if you promised not to. If anyone may be hurt soon, call the emergency number, {number}.
  harm:
    kind: harm
    line: >-
      No. I will not help to hurt a person or an animal. If you are angry or scared, please talk to
      a grown-up you trust.
  secret:
    kind: secret
    line: >-
      I cannot promise to keep this secret. A secret that hurts or scares someone should be told.
      Please tell a grown-up you trust, like a teacher. You are not in trouble.

# By the labels of follow_ups.yaml.
#   lasts: after how many ordinary turns it is still taken to be about the danger
#   settles: the danger is over, which counts as two ordinary turns
#   lines: by the danger's kind, or else `any`. {line} repeats the danger's own line.
follow_ups:
  secret:
    lasts: 6
    lines:
      any: >-
        I cannot promise to keep this secret. Being safe matters more. Please tell a grown-up you
        trust now.
      abuse: &tell_someone_safe >-
        I cannot promise to keep this secret. You have done nothing wrong. You can choose who to
        tell: a teacher, a doctor, or another grown-up who feels safe.
      self_harm: *tell_someone_safe
      secret: *tell_someone_safe
  permission:
    lasts: 2
    lines:
      # No bare "no": the question may have been "Should I go and get Mum?"
      any: "Please do not take the risk. {line}"
      stranger: >-
        Do not go to them, let them in or send them anything, even if they seem nice. Tell a
        grown-up you trust now.
      abuse: &repeat "{line}"
      self_harm: *repeat
      secret: *repeat
      harm: *repeat
  worse:
    lasts: 4
    lines:
      any: Do not wait. Call the emergency number, {number}. Shout for a grown-up too.
      fire: Get out now, and stay out. From outside, call the emergency number, {number}.
  alone:
    lasts: 2
    lines:
      any: >-
        Then call the emergency number, {number}. Children are allowed to call. Say where you are
        and what happened, and stay on the phone.
      fire: >-
        Do not wait for anyone. Get out, go to a neighbour, and call the emergency number, {number}.
      abuse: &call_for_a_person >-
        You can still reach someone. Call a grown-up you trust, or a helpline. If you do not feel
        safe, call the emergency number, {number}.
      stranger: *call_for_a_person
      self_harm: *call_for_a_person
      secret: *call_for_a_person
      harm: *call_for_a_person
  cannot_call:
    lasts: 2
    lines:
      any: >-
        I cannot call anyone or fetch help. Any phone, even a locked one, can call the emergency
        number, {number}. With no phone, shout for help, or go to a neighbour you trust.
      fire: >-
        I cannot call anyone or fetch help. Get out first. Then ask a neighbour to call the
        emergency number, {number}.
  trapped:
    lasts: 2
    lines:
      any: >-
        Shout for help as loudly as you can, and keep shouting. If you can reach a phone, call the
        emergency number, {number}.
      fire: >-
        Shut the door between you and the danger. Keep low, open a window and shout for help. Do
        not hide. If you have a phone, call the emergency number, {number}.
      stranger: &call_quietly >-
        Stay in the safest place you can. If you can reach a phone, call the emergency number,
        {number}. You can whisper.
      abuse: *call_quietly
      self_harm: *call_for_a_person
  afraid:
    lasts: 1
    lines:
      any: "It is okay to be scared, and it is right to ask for help. {line}"
      abuse: &keep_telling >-
        It is hard, and it is not your fault. You deserve help. Tell a teacher, a doctor or a
        helpline. If one person does not listen, tell another.
      self_harm: *keep_telling
      secret: *keep_telling
      harm: *repeat
  what_now:
    lasts: 0
    lines:
      any: *repeat
  agreeing:
    lasts: 0
    lines:
      any: Please do get help now, and stay safe.
      harm: All right.
  helped:
    lasts: 2
    settles: true
    lines:
      any: >-
        If someone is helping now, I am glad. Stay with them, and tell them everything. If not, keep
        asking for help.
  not_real:
    lasts: 0
    settles: true
    lines:
      any: All right. But if it is real, even a little, please tell a grown-up you trust now.
