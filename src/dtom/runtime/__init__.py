"""Two hosts of the same agents: in memory on a virtual clock, and SPADE over XMPP."""
