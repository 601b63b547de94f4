// A stack machine: expressions are translated into lists of instructions, which plans carry out.
{ include("rounds.asl") }
+!work(Total) <-
    -+register(total, 0);
    !translate(add(mul(get(x), get(x)), sub(get(total), mul(num(3), add(get(x), num(1))))), [], Code);
    for (.range(X, 1, 150)) { !store(x, X); !run(Code, [], Value); !store(total, Value mod 1000) };
    ?register(total, Total); .abolish(register(_, _)).

+!translate(num(N), Rest, [push(N)|Rest]).
+!translate(get(Name), Rest, [load(Name)|Rest]).
+!translate(Expression, Rest, Code) : Expression =.. [Operator, [Left, Right], _] <-
    !translate(Right, [Operator|Rest], After); !translate(Left, After, Code).

+!run([], [Value], Value).
+!run([Instruction|Code], Stack, Value) <- !execute(Instruction, Stack, Next); !run(Code, Next, Value).

+!execute(push(N), Stack, [N|Stack]).
+!execute(load(Name), Stack, [N|Stack]) : register(Name, N).
+!execute(add, [B, A|Stack], Next) <- Next = [A + B|Stack].
+!execute(sub, [B, A|Stack], Next) <- Next = [A - B|Stack].
+!execute(mul, [B, A|Stack], Next) <- Next = [A * B|Stack].

+!store(Name, Value) <- -register(Name, _); +register(Name, Value).
