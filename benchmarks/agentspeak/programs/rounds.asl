// Repeats !work(Result) for some seconds. Each round prints its result and its nanoseconds.
{ include("seconds.asl") }
!rounds.
+!rounds : seconds(S) <- .nano_time(Now); !round(Now + S * 1000000000).
+!round(End) <-
    .nano_time(Start); !work(Result); .nano_time(Now);
    .print("RESULT ", Result, " ", Now - Start);
    if (Now < End) { !!round(End) } else { .stopMAS }.
-!round(_)[error(Error), code(Code)] <- .print("FAILED ", Error, " in ", Code); .stopMAS.
