name: The paper's Figure 3, under the trace profile
description: Each holder's most certain report counts, as published.
people: [ag1, ag2, ag3, ag4]
profile: trace
steps:
  - {at: 1h, from: ag1, tell: stressed(ag1), certainty: 0.4}
  - {at: 1h, from: ag1, tell: stressed(ag2), certainty: 0.4}
  - {at: 1h, from: ag1, tell: stressed(ag4), certainty: 0.8}
  - {at: 2h, from: ag1, tell: stressed(ag1), certainty: 0.6}
  - {at: 2h, from: ag1, tell: stressed(ag2), certainty: 0.7}
  - {at: 2h, from: ag1, tell: stressed(ag4), certainty: 0.4}
  - {at: 3h, from: ag1, tell: stressed(ag1), certainty: 0.5}
  - {at: 3h, from: ag1, tell: stressed(ag3), certainty: 0.5}
  - {at: 3h, from: ag1, tell: stressed(ag4), certainty: 0.3}
  - {at: 3h, from: ag2, tell: stressed(ag3), certainty: 0.3}
  - {at: 3h, from: ag3, tell: stressed(ag1), certainty: 0.6}
  - {at: 3h, from: ag3, tell: stressed(ag3), certainty: 0.9}
  - {at: 3h, from: ag4, tell: stressed(ag3), certainty: 0.5}
expect:
  - {agent: ag1, belief: stressed(ag1), certainty: 0.84}
  - {agent: ag2, belief: stressed(ag2), certainty: 0.88}
  - {agent: ag3, belief: stressed(ag3), certainty: 0.82}
  - {agent: ag4, belief: stressed(ag4), certainty: 0.92}
