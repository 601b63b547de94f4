# What `topics: [stressed]` stands for in an office or scenario file.
stressed:
  - name: stressed
    title: Stress
    holds:
      word: stressed
      me: I’m stressed
      you: you are feeling stressed
      other: "{0} is stressed"
      intents: [stressed]
    denies:
      word: fine
      me: I’m fine
      you: you are not stressed
      other: "{0} is not stressed"
      commands: [fine, not_stressed]
      intents: [calm]
    examples: ["{0} seems really stressed", I can’t keep up this week]
    rated: your stress is at {0} out of 10
    causes:
      - name: workload
        words: [work load, work, too much work, too much to do, too much on, deadline, deadlines, overtime, meetings, busy, swamped,
          slammed, buried, backlog, inbox, emails, tickets, tasks, projects, launch, understaffed, short staffed, covering]
      - name: conflict
        title: a conflict
        words: [conflicts, argument, arguments, argued, arguing, row, fight, fighting, tension, disagreement, office politics, clash,
          clashing, bickering, rude, shouted, yelled, snapped, blamed, blaming, fell out, falling out, had a go at me]
      - name: outside_work
        title: life outside work
        words: [outside work, outside of work, not work, home, family, kids, personal, personal life, private life, money,
          baby, toddler, son, daughter, mum, mom, mother, dad, father, parents, partner, wife, husband, divorce, breakup, childcare,
          hospital, landlord, rent, bills, mortgage, moving house]
    half_life: 4d
    of_oneself: {if_true: 0.70, if_false: 0.10, cap: 4}
    of_another: {if_true: 0.68, if_false: 0.22, cap: 0.8}
  - name: take_day_off
    attitude: desires
    kind: day_off
    title: A day off
    holds:
      word: a day off
      me: I would like a day off
      you: you would like a day off
      other: "you would like {0} to have a day off"
      commands: [dayoff]
      intents: [day_off]
