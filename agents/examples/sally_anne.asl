// Anne moves the ball while Sally is out, and knows where Sally will look for it.

+!be_sally
   <- put(ball, basket);
      leave;
      .wait(2000);
      enter;
      tom.believes([], at(ball, Place));
      .print("I look in the ", Place, ".").

+!be_anne
   <- .wait(1000);
      put(ball, box);
      tom.wrong(sally, at(ball, Place));
      tom.why(sally, at(ball, Place), Reason);
      .print("Sally will look in the ", Place, ", because ", Reason, ".").
