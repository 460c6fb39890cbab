# Every timer and reminder, soonest first. Latched.

Reminder[] reminders
