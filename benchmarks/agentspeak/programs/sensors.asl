// Annotated beliefs that trigger plans, with -+.
{ include("rounds.asl") }
limit(heat, 70). limit(noise, 85). limit(dust, 40).
kind(0, heat). kind(1, noise). kind(2, dust).

+!work([Alarms, Doubts, Total]) <-
    -+alarms(0); -+doubts(0); -+total(0);
    for (.range(Time, 1, 2000)) {
        ?kind(Time mod 3, Kind);
        +reading(Kind, (Time * 37) mod 100)[sensor(Time mod 8), time(Time), certainty((Time mod 10) / 10)];
    };
    ?alarms(Alarms); ?doubts(Doubts); ?total(Total).

+reading(Kind, Value)[certainty(C)] : C < 0.3 <-
    ?doubts(N); -+doubts(N + 1); .abolish(reading(Kind, Value)).
+reading(Kind, Value)[sensor(S), time(T)] : limit(Kind, Limit) & Value > Limit <-
    -+alarm(Kind)[sensor(S), time(T)]; -reading(Kind, Value).
+reading(Kind, Value)[time(T)] : total(Sum) <-
    -+total(Sum + Value); -+latest(Kind, Value)[time(T)]; -reading(Kind, Value)[source(self)].

+alarm(Kind)[sensor(S)] : alarms(N) <- -+alarms(N + S); .abolish(alarm(Kind)).
+latest(_, _) <- .abolish(latest(_, _)).
