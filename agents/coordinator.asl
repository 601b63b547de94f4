// Passes attitudes on unchanged, so each keeps its holder and version and counts once.
// It is given route(Person, Via) for everyone below it, and coordinator(Above) unless it is the top.

hop(Attitude, Via) :- sharing(relevant) & tom.about(Attitude, Person) & toward(Person, Via).
hop(_, Via) :- sharing(broadcast) & (route(_, Via) | coordinator(Via)).

toward(Person, Via) :- route(Person, Via).
toward(Person, Via) :- not route(Person, _) & coordinator(Via).

+to_relay(Attitude, From)
    <- .setof(Via, hop(Attitude, Via) & Via \== From, Hops);
       for (.member(Next, Hops)) { .send(Next, share_tom, Attitude) }.
