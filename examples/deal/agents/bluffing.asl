kind(bluffing).

{ include("partner.asl") }
