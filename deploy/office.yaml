# The people of the office that docker compose runs. Put your own here, then:
#   docker compose up --detach --force-recreate office
name: Our office
fusion: personal
people:
  - Mary
  - Peter
  - Jane
  - José
  - {name: Sam Okafor, id: sam, nicknames: [Sammy], jid: sam@people.localhost}
