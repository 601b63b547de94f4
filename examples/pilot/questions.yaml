# An example in dtom's own words. It is not a validated scale: for a result that others can
# compare, put one here that you have the right to use.
title: Your last two weeks
intro: How often was each of these true of you, in the last two weeks?
covers: 14d
scale: [Never, Rarely, Sometimes, Often, Nearly always]
questions:
  - {id: too_much, text: More landed on me than I could get done.}
  - {id: carried_home, text: Work stayed in my head after I had stopped for the day.}
  - {id: wound_up, text: I was wound up while I worked.}
  - {id: rested, text: I began the day with enough in the tank., reversed: true}
  - {id: own_pace, text: I could work at a pace that suited me., reversed: true}
