// A master hands tasks to four workers, a new one to whoever reports, and collects the results.
{ include("rounds.asl") }
workers([farm_worker1, farm_worker2, farm_worker3, farm_worker4]).
tasks(36).
kind(0, N, collatz(N)).
kind(1, N, divisors(N)).
kind(2, N, digit_sum(Cube)) :- Cube = N * N * N.

+!work(results(Sum, Max)) : workers(Workers) & tasks(Count) <-
    .abolish(result(_, _));
    for (.range(Id, 1, Count)) { ?kind(Id mod 3, Id, Task); +pending(Id, Task); }
    for (.member(W, Workers)) { !assign(W); }
    .wait(.count(collected(_, _), Count));
    .findall(V, collected(_, V), Values); .abolish(collected(_, _));
    Sum = math.sum(Values); .max(Values, Max).

@assign[atomic]
+!assign(W) : pending(Id, Task) <- -pending(Id, Task); .send(W, achieve, run(Id, Task)).
+!assign(_).

@collect[atomic]
+result(Id, Value)[source(W)] <- !assign(W); +collected(Id, Value).
