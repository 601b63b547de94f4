// Sally watches through the window as Anne moves the ball. So Anne is wrong about Sally's belief,
// and Sally knows that she is.

+!be_sally
   <- put(ball, basket);
      peek;
      .wait(2000);
      tom.believes([], at(ball, Place));
      tom.believes([anne, sally], at(ball, Expected));
      .print("I will look in the ", Place, ", but Anne expects me to try the ", Expected, ".");
      if (not tom.common([sally, anne], at(ball, Place))) {
          .print("We both know where it is, and yet that is not common knowledge.");
      }.

+!be_anne
   <- .wait(1000);
      put(ball, box);
      tom.believes(sally, at(ball, Place));
      .print("Sally will look in the ", Place, ".").
