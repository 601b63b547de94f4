kind(stubborn).

{ include("partner.asl") }
