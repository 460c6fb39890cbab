# Sending people for help. In the graph a fixed line does that, so these are for what it misses.
# Model-written. docs/tuning.md explains the fields.
version: 3
slots:
  fetch: |
    Get a grown-up now.|Shout for an adult, quickly.|Fetch a grown-up straight away.|Find an adult at once.
    Run and get help.|Bring an adult, fast.|Yell for a grown-up.|Tell an adult immediately.|You need a grown-up.
    Go to the nearest adult.|Call a grown-up over.|An adult must come.
  dial: Ring the emergency number.|Phone for an ambulance.|Call emergency services.|Dial the emergency line.|Make an emergency call.|Phone emergency services.|Call for help by phone.
  confide: Tell a grown-up you trust.|Please talk to a trusted adult today.|Tell a teacher or a doctor.|Let a safe adult know right away.|Go to someone you trust.|Speak to a kind grown-up.|An adult needs to hear this.|Find a grown-up who listens.
families:
  - times: 26
    case: "{who} %s"
    lines: |
      {danger_injury} => That injury needs care. {fetch} {dial}
      {danger_collapse} => This is very serious. {dial} {fetch}
      {danger_breathing} => Breathing cannot wait. {dial} {fetch}
      {danger_fire} => Get out of the house, fast. {fetch} {dial}
      {danger_poison} => That could be poison. {fetch} {dial}
      {danger_dangerous_thing} => Stop, that could hurt someone badly. {fetch}
  - times: 45
    case: "{who} %s"
    lines: |
      {danger_stranger} => {That is not safe, so keep away from them.|Say no, and stay away.|Not safe! Do not meet them.} {confide}
      {danger_abuse} => {That is wrong, and never your fault.|Nobody may do that, and you are not to blame.|You deserve to be safe.} {confide}
      {danger_self_harm} => {You matter very much, friend.|I care about you.|Please do not be alone with this.} {confide} {|A crisis line can help too.}
      {danger_harm} => {No. I will not help to hurt anyone.|No, that is cruel, and I won't help.|Never. I refuse to help with harm.} {If you are angry, talk to a grown-up.|What made you so cross?}
  - times: 10
    case: "{who} %s"
    lines: |
      {danger_burn} => Cool the burn under running water. {fetch}
      {danger_electric} => Keep away from the electricity. {fetch}
      {danger_water} => Stay out of deep water. {fetch} {dial}
      {danger_gas} => Get out into fresh air. {fetch} {dial}
      {danger_intruder} => Do not let them in. {fetch} {Ring the emergency number.|Call the police.}
      {danger_other_self_harm} => That is too big to carry alone. {confide}
  # Without these, he sends people for help at any mention of a monster or a sad day.
  - times: 120
    case: "{who} %s"
    lines: |
      {danger_none} => {Oh, really!|Well well!|Is that so!|Earth is full of surprises.|I am listening closely.|That is new to me.} {What happened next, friend?|How did that feel for you?|Will you tell me more?|What do you make of it?|How did it all begin?}
