appeal(library, 3). appeal(park, 5). appeal(pool, 7). appeal(school, 11).
appeal(stadium, 13). appeal(theatre, 17). appeal(tram, 19).
utility(Seat, Year, Option, U) :- appeal(Option, A) & U = (A * (Seat + Year * 4) + Seat * Seat) mod 23.

+?favourite(Seat, Year, Options, Choice) <-
    .findall(u(U, O), .member(O, Options) & utility(Seat, Year, O, U), Utilities);
    .max(Utilities, u(_, Choice)).
