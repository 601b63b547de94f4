// Anne tells Tom only what he lacks: what she moved or added while he was out.

+!be_anne
   <- put(map, drawer);
      put(key, drawer);
      .wait(2000);
      put(key, box);
      put(torch, shelf);
      !brief(tom);
      !brief(tom).    // He lacks nothing now, so nothing is sent.

+!brief(Mate)
   <- for (tom.lacks(Mate, Fact)) { tom.say(Mate, Fact); }.

+!be_tom <- .wait(1000); leave.

+heard(Speaker, Fact) <- .print(Speaker, " tells me ", Fact, ".").
