// A token goes round a ring of 10 agents by achieve.
{ include("rounds.asl") }
laps(50).
ring([relay_runner1, relay_runner2, relay_runner3, relay_runner4, relay_runner5,
      relay_runner6, relay_runner7, relay_runner8, relay_runner9]).

+!work(Result) : ring(Ring) <-
    -finished(_);
    !link(Ring, 1);
    .send(relay_runner1, achieve, carry(token(1, 0, 1)));
    .wait(finished(_)); ?finished(Result).

+!link([Last], Place) <- .my_name(Me); .send(Last, achieve, follow(Me, Place)).
+!link([A, B|Rest], Place) <- .send(A, achieve, follow(B, Place)); !link([B|Rest], Place + 1).

+!carry(token(Lap, Hops, Stamp)) : laps(Lap) <- +finished(token(Lap, Hops + 1, Stamp)).
+!carry(token(Lap, Hops, Stamp)) <- .send(relay_runner1, achieve, carry(token(Lap + 1, Hops + 1, Stamp))).
