// Ranked ballots from eight voters, counted by instant run-off.
{ include("rounds.asl") }
+!work(Winners) <- .findall(N, .range(N, 1, 10), Polls); !hold(Polls, Winners).

+!hold([], []).
+!hold([Poll|Polls], [Winner|Winners]) <-
    Candidates = [red, green, blue, gold, grey];
    .broadcast(tell, poll(Poll, Candidates));
    .wait(.count(ballot(Poll, _)[source(_)], 8));
    !run_off(Poll, Candidates, Winner);
    .broadcast(untell, poll(Poll, Candidates)); .abolish(ballot(Poll, _));
    !hold(Polls, Winners).

first([C|_], Standing, C) :- .member(C, Standing).
first([C|Rest], Standing, First) :- not .member(C, Standing) & first(Rest, Standing, First).

+!run_off(_, [Winner], Winner).
+!run_off(Poll, Standing, Winner) <-
    .findall(votes(N, C), .member(C, Standing)
        & .count(ballot(Poll, Order)[source(_)] & first(Order, Standing, C), N), Tally);
    .sort(Tally, [votes(_, Last)|_]);
    .delete(Last, Standing, Left);
    !run_off(Poll, Left, Winner).
