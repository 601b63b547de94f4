kind(honest).

{ include("partner.asl") }
