number(N) :- .my_name(Me) & .term2string(Me, Name) & .delete("bidder", Name, Digits) & .term2string(N, Digits).
!start.
+!start : number(N) <- +rate(N).

+cfp(Id, paint(Size))[source(Buyer)] <-
    .wait(rate(_)); ?rate(Rate);
    -cfp(Id, _)[source(Buyer)];
    !answer(Buyer, Id, Size, Rate).
+!answer(Buyer, Id, _, Rate) : (Id + Rate) mod 5 == 0 <- .send(Buyer, tell, refuse(Id)).
+!answer(Buyer, Id, Size, Rate) <-
    Price = 100 + Size * Rate + (Id * Rate) mod 13;
    +proposal(Id, Price);
    .send(Buyer, tell, propose(Id, Price)).

+accept(Id)[source(Buyer)] : proposal(Id, _) <-
    -proposal(Id, _); -accept(Id)[source(Buyer)]; .send(Buyer, tell, done(Id)).
+reject(Id)[source(Buyer)] <- -proposal(Id, _); -reject(Id)[source(Buyer)].
