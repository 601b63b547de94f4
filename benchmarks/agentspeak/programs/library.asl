// A lending library: records that are added, searched through rules, and updated.
{ include("rounds.asl") }
subject(0, history). subject(1, science). subject(2, poetry). subject(3, travel).
available(Book) :- book(Book, _, _) & not loan(Book, _, _).
overdue(Reader, Book) :- today(Today) & loan(Book, Reader, Due) & Due < Today.
may_borrow(Reader) :- not overdue(Reader, _) & .count(loan(_, Reader, _)) < 3.

+!work([Lent, Refused, Fines]) <-
    .abolish(book(_, _, _)); .abolish(loan(_, _, _)); .abolish(fine(_, _, _));
    -+lent(0); -+refused(0);
    for (.range(I, 1, 60)) {
        ?subject(I mod 4, Subject); .concat("Volume ", I, Title); +book(I, Title, Subject);
    };
    for (.range(Day, 1, 60)) { -+today(Day); !open(Day) };
    ?lent(Lent); ?refused(Refused);
    .findall(Sum, fine(_, _, Sum), Sums); Fines = math.sum(Sums).

+!open(Day) <-
    for (.member(Reader, [ana, ben, cem, dia, eli, fay])) {
        .term2string(Reader, Name); .length(Name, Length);
        ?subject((Day + Length) mod 4, Subject);
        !borrow(Reader, Subject);
    };
    .findall(Book, loan(Book, _, Due) & (Due + Book) mod 3 == Day mod 3 & Due < Day + 3, Back);
    !take_back(Back).

+!borrow(Reader, Subject) : may_borrow(Reader) & book(Book, _, Subject) & available(Book) <-
    ?today(Day); +loan(Book, Reader, Day + 4); ?lent(N); -+lent(N + 1).
+!borrow(_, _) : refused(N) <- -+refused(N + 1).

+!take_back([]).
+!take_back([Book|Others]) <- -loan(Book, _, _); !take_back(Others).
-loan(Book, Reader, Due) : today(Day) & Day >= Due <- +fine(Reader, Book, (Day - Due + 1) * 0.5).
