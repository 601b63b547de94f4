// Ping-pong of tell between two agents.
{ include("rounds.asl") }
strokes(200).
+!work(Score) <-
    -over(_); -+score(0);
    .send(rally_partner, tell, ping(1));
    .wait(over(_)); ?over(Score).

+pong(N)[source(A)] : strokes(Max) & N < Max <-
    -pong(N)[source(A)]; ?score(S); -+score(S + N);
    .send(A, tell, ping(N + 1)).
+pong(N)[source(A)] : score(S) <- -pong(N)[source(A)]; +over(S + N).
