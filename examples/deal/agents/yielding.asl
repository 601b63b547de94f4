kind(yielding).

{ include("partner.asl") }
