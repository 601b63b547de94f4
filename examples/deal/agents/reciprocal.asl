kind(reciprocal).

{ include("partner.asl") }
