name: Conflicting reports
description: Colleagues disagree about Jane, one changes his mind, and one is trusted less.
people: [mary, peter, {name: omar, trust: 0.5}, jane]
profile: time
steps:
  - {at: 09:00, from: mary, tell: stressed(jane), certainty: 0.9}
  - {at: 10:00, from: peter, tell: stressed(jane), certainty: 0.6}
  - {at: 11:00, from: omar, tell: stressed(jane), certainty: 0.8}
  - {at: 14:00, from: peter, tell: ~stressed(jane), certainty: 0.7}
  - {at: 15:00, from: jane, tell: ~stressed(jane), certainty: 0.9}
  - {at: 16:00, from: jane, tell: ~stressed(mary), certainty: 0.8}
expect:
  - {agent: jane, belief: "believes(omar,stressed(jane))", certainty: 0.4}
  - {agent: jane, belief: "believes(peter,stressed(jane))", absent: true}
  - {agent: jane, belief: stressed(jane), certainty: 0.325}
  - {agent: mary, belief: stressed(mary), certainty: 0}
