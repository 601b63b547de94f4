name: The paper's Figure 2
description: Three people believe that Jane is stressed, and her agent fuses their evidence.
people: [mary, peter, jane]
steps:
  - {at: 0, from: jane, tell: stressed(jane), certainty: 0.8}
  - {at: 1h, from: peter, tell: stressed(jane), certainty: 0.6}
  - {at: 2h, from: mary, tell: stressed(jane), certainty: 0.7}
expect:
  - {agent: jane, belief: stressed(jane), certainty: 0.88}
