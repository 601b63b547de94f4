name: A week of office chat
description: Jane's release week, read by the NLU.
people: [Mary, Peter, Jane, Omar]
fusion: robust
steps:
  - {at: 09:00, from: Jane, say: "Good morning!"}
  - {at: 09:05, from: Jane, say: "Feeling relaxed after the weekend"}
  - {at: 11:00, from: Omar, say: "Is the coffee machine fixed yet?"}
  - {at: 1d 14:00, from: Mary, say: "Jane seems really stressed"}
  - {at: 2d 10:30, from: Peter, say: "Jane is drowning in work, but Omar is perfectly calm"}
  - {at: 2d 18:40, from: Jane, say: "I can't keep up this week"}
  - {at: 3d 09:10, from: Omar, say: "Peter is stressing me out"}
  - {at: 3d 09:11, from: Omar, say: "undo"}
  - {at: 3d 12:00, from: Mary, say: "Could Jane get a day off?"}
  - {at: 3d 17:00, from: Jane, say: "how am I doing?"}
  - {at: 3d 17:01, from: Jane, say: "why do you think that?"}
  - {at: 4d 16:00, from: Peter, say: "I'm not stressed at all"}
expect:
  - {agent: jane, belief: stressed(jane), above: 0.5}
  - {agent: jane, belief: "desires(mary,take_day_off(jane))"}
  - {agent: omar, belief: stressed(omar), below: 0.25}
  - {agent: peter, belief: stressed(peter), below: 0.25}
