// Bids for every call. Its rate depends on the number in its name.
my_number(N) :- .my_name(Me) & .term2string(Me, Name) & .delete("tender_supplier", Name, Digits) & .term2string(N, Digits).
price(Size, P) :- my_number(N) & P = 100 + Size * (10 + (N * Size + 3) mod 17) + N.

+cfp(Id, Task, Size)[source(A)] : price(Size, Offer) <-
    -cfp(Id, Task, Size)[source(A)];
    +proposal(Id, Task, Offer);
    .send(A, tell, propose(Id, Offer)).

+accept_proposal(Id)[source(A)] : proposal(Id, Task, _) <-
    -+last_job(Task);
    -accept_proposal(Id)[source(A)]; -proposal(Id, _, _);
    .send(A, tell, closed(Id)).

+reject_proposal(Id)[source(A)] <-
    -reject_proposal(Id)[source(A)]; -proposal(Id, _, _);
    .send(A, tell, closed(Id)).
