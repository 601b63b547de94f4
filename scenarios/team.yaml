# A real office: people sign in, choose what they take part in, and see only their own picture.
name: Our team
people:
  - {name: Mary Okafor, id: mary}
  - {name: Peter Lindqvist, id: peter, nicknames: [Pete]}
  - {name: Jane Alvarez, id: jane}
  - {name: Omar Haddad, id: omar}
  - {name: Li Wei, id: wei}
fusion: personal
privacy: {consent: ask, min_reporters: 3, release: 1d}
expire: 90d
# Give your own contacts. Each may also differ by language or country: {default: …, pt: …}
# emergency: 112
# help: Our counsellor is on extension 4400.
