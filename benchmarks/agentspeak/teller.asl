+!say(Force) <- .send(me, Force, rain).
