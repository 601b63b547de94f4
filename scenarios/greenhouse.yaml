name: A greenhouse
description: Nothing to do with stress. Gardeners and a probe broadcast, and all reach one view.
people: [ada, ben, chidi]
sensors: [{name: probe, precision: 0.95}]
profile: time
sharing: broadcast
steps:
  - {at: 07:00, from: probe, tell: dry(tomatoes)}
  - {at: 08:00, from: ada, tell: dry(tomatoes), certainty: 0.65}
  - {at: 08:30, from: ben, tell: dry(ferns), certainty: 0.4}
  - {at: 09:00, from: chidi, tell: ~dry(ferns), certainty: 0.9}
  - {at: 09:30, from: ada, achieve: water(tomatoes)}
expect:
  - {agent: ben, belief: dry(tomatoes), certainty: 0.92}
  - {agent: chidi, belief: dry(tomatoes), certainty: 0.92}
  - {agent: ada, belief: dry(ferns), certainty: 0.2}
  - {agent: chidi, belief: "desires(ada,water(tomatoes))", certainty: 1}
