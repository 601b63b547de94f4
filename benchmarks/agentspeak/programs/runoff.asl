// Instant-runoff voting: the chair asks each member in turn and drops the weakest option.
{ include("rounds.asl") }
options([library, park, pool, school, stadium, theatre, tram]).

+!work(Winners) <-
    .abolish(decided(_, _)); ?options(Options);
    for (.range(Year, 1, 3)) { !decide(Year, Options, Winner); +decided(Year, Winner) };
    .setof(y(Y, W), decided(Y, W), Winners).

+!decide(Year, Options, Winner) <-
    .abolish(vote(_, _));
    for (.range(Seat, 1, 15)) {
        .concat("runoff_member", Seat, Member);
        .send(Member, askOne, favourite(Seat, Year, Options, _), favourite(_, _, _, Choice));
        +vote(Seat, Choice)
    };
    .findall(tally(N, O), .member(O, Options) & .count(vote(_, O), N), Tallies);
    !conclude(Year, Options, Tallies, Winner).

+!conclude(_, _, Tallies, Winner) : .max(Tallies, tally(N, Winner)) & N > .count(vote(_, _)) / 2.
+!conclude(Year, Options, Tallies, Winner) <-
    .min(Tallies, tally(_, Weakest)); .delete(Weakest, Options, Remaining);
    !decide(Year, Remaining, Winner).
