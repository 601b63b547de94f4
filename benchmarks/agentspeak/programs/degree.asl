// Plans degrees term by term, with rules about prerequisites and test goals.
{ include("rounds.asl") }
course(prog1, 6). course(prog2, 6). course(calculus, 6). course(algebra, 4). course(logic, 4).
course(statistics, 4). course(algorithms, 6). course(databases, 4). course(systems, 6). course(networks, 4).
course(ai, 6). course(learning, 6). course(agents, 4). course(compilers, 6). course(distributed, 4).
course(graphics, 4). course(robotics, 6). course(security, 4).
needs(prog2, prog1). needs(statistics, calculus). needs(algorithms, prog2). needs(algorithms, logic).
needs(databases, prog2). needs(systems, prog2). needs(networks, systems). needs(ai, algorithms).
needs(learning, ai). needs(learning, statistics). needs(learning, algebra). needs(agents, ai).
needs(agents, distributed). needs(compilers, algorithms). needs(compilers, systems). needs(distributed, networks).
needs(distributed, databases). needs(graphics, algebra). needs(graphics, prog2). needs(robotics, agents).
needs(robotics, learning). needs(security, networks). needs(security, algebra).
student(ana, [robotics], 12). student(ben, [compilers, security], 10). student(cai, [learning, graphics], 16).

depends(C, P) :- needs(C, P).
depends(C, P) :- needs(C, Q) & depends(Q, P).
required(S, C) :- student(S, Aims, _) & .member(A, Aims) & (C = A | depends(A, C)).
ready(S, C, Term) :- not (needs(C, P) & not (passed(S, P, T) & T < Term)).
open(S, C, Term) :- course(C, _) & not passed(S, C, _) & ready(S, C, Term) & required(S, C).
credits(S, Term, Sum) :- .findall(K, passed(S, C, Term) & course(C, K), Ks) & Sum = math.sum(Ks).
graduated(S) :- not (required(S, C) & not passed(S, C, _)).

+!work(Terms) <-
    .abolish(passed(_, _, _)); .abolish(finished(_, _));
    for (student(S, _, _)) { !graduate(S, 1) };
    .setof(t(S, T), finished(S, T), Terms).

+!graduate(S, Term) : graduated(S) <- +finished(S, Term - 1).
+!graduate(S, Term) <-
    .setof(C, open(S, C, Term), Open);
    for (.member(C, Open)) { ?room(S, C, Term, Answer); if (Answer == yes) { +passed(S, C, Term) } };
    !graduate(S, Term + 1).

+?room(S, C, Term, yes) : student(S, _, Max) & course(C, K) & credits(S, Term, Sum) & Sum + K <= Max.
+?room(_, _, _, no).
