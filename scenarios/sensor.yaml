name: A sensor beside people
description: Jane's watch is a software agent. Its readings count at its own precision.
people: [mary, jane]
sensors: [{name: watch, precision: 0.9}]
steps:
  - {at: 09:00, from: mary, tell: stressed(jane), certainty: 0.5}
  - {at: 10:30, from: watch, tell: stressed(jane)}
expect:
  - {agent: jane, belief: "believes(watch,stressed(jane))", certainty: 0.9}
  - {agent: jane, belief: stressed(jane), certainty: 0.88}
