# The demo office, which `dtom up` starts. For a real team, start from team.yaml.
name: Demo office
demo: true
people:
  - {name: Mary Okafor, id: mary}
  - {name: Peter Lindqvist, id: peter, nicknames: [Pete]}
  - {name: Jane Alvarez, id: jane, nicknames: [Janie]}
  - {name: Omar Haddad, id: omar}
fusion: personal
sharing: relevant
# So that each report shows at once. A real office asks for consent and counts in batches.
privacy: {consent: assumed, min_reporters: 1, release: 0}
