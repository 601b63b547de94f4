name: Second-order beliefs and desires
description: What Mary thinks that Peter thinks is recorded and shared, but is no evidence of stress.
people: [mary, peter, jane]
steps:
  - {at: 09:00, from: mary, tell: stressed(jane), certainty: 0.7}
  - {at: 10:00, from: mary, tell: "believes(peter,~stressed(jane))", certainty: 0.8}
  - {at: 11:00, from: mary, achieve: take_day_off(jane), certainty: 0.6}
  - {at: 12:00, from: peter, tell: "believes(mary,desires(jane,take_day_off(jane)))", certainty: 0.5}
expect:
  - {agent: jane, belief: "believes(mary,believes(peter,~stressed(jane)))", certainty: 0.8}
  - {agent: jane, belief: "desires(mary,take_day_off(jane))", certainty: 0.6}
  - {agent: jane, belief: "believes(peter,believes(mary,desires(jane,take_day_off(jane))))", certainty: 0.5}
  - {agent: jane, belief: stressed(jane), certainty: 0.88}
