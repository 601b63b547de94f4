// A ward monitor: annotated readings trigger plans, which raise and clear alarms.
{ include("rounds.asl") }
patient(ann)[age(71), ward(north)].  patient(bob)[age(45), ward(north)].
patient(cho)[age(83), ward(south)].  patient(dev)[age(29), ward(south)].
bed(ann, 1). bed(bob, 2). bed(cho, 3). bed(dev, 4).
device(0, wristband, 0.4). device(1, monitor, 0.9). device(2, nurse, 1).
limit(P, 100) :- patient(P)[age(A)] & A >= 70.
limit(P, 120) :- patient(P)[age(A)] & A < 70.

+!work(ward(Raised, Cleared, Doubtful, Open)) <-
    .abolish(pulse(_, _)); .abolish(alarm(_)); .abolish(handled(_));
    -+raised(0); -+cleared(0); -+doubtful(0);
    for (.range(T, 1, 30)) {
        -+clock(T)[unit(minute)];
        for (bed(P, B)) { !measure(P, B, T); }
    }
    ?raised(Raised); ?cleared(Cleared); ?doubtful(Doubtful); .count(alarm(_), Open).

+!measure(P, B, T) : device((T + B) mod 3, Device, Trust) <-
    +pulse(P, 60 + (T * 37 + B * 53) mod 85)[at(T), by(Device), trust(Trust)];
    .wait(handled(reading(P, T)));
    -pulse(P, _)[at(T), by(Device), trust(Trust)].

+pulse(P, _)[at(T), trust(C)] : C < 0.5 <-
    ?doubtful(N); -+doubtful(N + 1); -+handled(reading(P, T)).
+pulse(P, V)[at(T), by(D)] : limit(P, Max) & V > Max & not alarm(P) & patient(P)[ward(W)] <-
    +alarm(P)[since(T), ward(W), seen_by(D)].
+pulse(P, V)[at(T)] : limit(P, Max) & V <= Max & alarm(P)[since(S), ward(W), seen_by(D)] <-
    -alarm(P)[since(S), ward(W), seen_by(D)];
    ?cleared(N); -+cleared(N + 1); -+handled(reading(P, T)).
+pulse(P, V)[at(T)] <- -+last_reading(P, V)[at(T)]; -+handled(reading(P, T)).

+alarm(P)[since(T), ward(W)] <-
    -+nurse_at(W)[reason(P)];
    ?raised(N); -+raised(N + 1); -+handled(reading(P, T)).
