// Truthful, like the honest kind, but it wants more and asks for little above that.

kind(firm).
temper(firm, 25, 1, 1, 6).
answers(firm).

{ include("partner.asl") }
