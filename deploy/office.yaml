# The people of the office that docker compose runs. Put your own here, then:
#   docker compose restart office
name: Our office
fusion: robust
people:
  - Mary
  - Peter
  - Jane
  - José
  - {name: Sam Okafor, id: sam, nicknames: [Sammy], jid: sam@people.localhost}
