// It says nothing of itself, and gives way fast from a modest start.

kind(eager).
temper(eager, 20, 2, 4, 0).

{ include("partner.asl") }
