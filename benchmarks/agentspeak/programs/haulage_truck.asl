number(N) :- .my_name(Me) & .term2string(Me, S) & .delete("haulage_truck", S, Digits) & .term2string(N, Digits).
depot(X, Y) :- number(N) & X = (N * 7) mod 20 & Y = (N * 11) mod 20.
capacity(C) :- number(N) & C = 10 + (N mod 4) * 10.

+!cfp(Id, pos(X, Y), Weight)[source(Boss)] : capacity(C) & Weight <= C & depot(DX, DY) <-
    Price = (math.abs(X - DX) + math.abs(Y - DY)) * 3 + C + Weight;
    +offered(Id, Price);
    .send(Boss, tell, propose(Id, Price)).
+!cfp(Id, _, _)[source(Boss)] <- .send(Boss, tell, refuse(Id)).

+!accept(Id)[source(Boss)] : offered(Id, Price) <-
    -offered(Id, Price); -+last_job(Id); .send(Boss, tell, closed(Id)).
+!reject(Id)[source(Boss)] <- -offered(Id, _); .send(Boss, tell, closed(Id)).
