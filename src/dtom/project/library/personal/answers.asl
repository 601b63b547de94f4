// What people ask, and all that makes no report.

// The conversation itself gives the contacts. A plan for this act can only add to them.
+!on(self_harm).

+!on(ask_privacy) : demo_office <- say("This is a demo, so anyone who opens it can see everything. Please say nothing real here.").
+!on(ask_privacy) : keeps(Seconds)
    <- say("Only you see your picture: there is no view for colleagues or managers. What you say of a colleague goes to their agent, which never shows your name.");
       say(text("I keep what I note for {0}, and never your words. Whoever runs this server can read its database.", duration(Seconds))).
+!on(ask_privacy) <- say("Only you see your picture: there is no view for colleagues or managers. What you say of a colleague goes to their agent, which never shows your name.").

+!on(ask_when) : batches(People, Seconds)
    <- say("What you say of yourself counts at once.");
       if (People > 1)
           { say(text("What you say of a colleague waits until at least {0} people have said something new about them, to make it hard to pick anyone out.", People)) };
       if (Seconds > 0) { say(text("Colleagues' reports are then counted together, at intervals of {0}.", duration(Seconds))) };
       if (People <= 1 & Seconds <= 0) { say("In this office, so does what you say of a colleague.") };
       if (not demo_office) { say("It counts only if they have agreed to that, which I can't tell you.") }.

+!on(ask_advice) : advice(Words) <- say(Words); if (latest_cause(Cause)) { !offer(Cause) } else { !offer(default) }.
+!on(ask_advice) <- say("I can't advise on that, but a word with someone you trust often helps."); !on(ask_human).

+!on(ask_human)
    <- say("I am only software, and can't put you through. These are people you can talk to:"); say(contacts(all)).

+!on(ask_other) <- say("I can't tell you that: each person's picture is shown to them alone.").
+!on(request) <- say("I can't do that, I'm afraid. I only note how you and your colleagues are doing.").
+!on(elaboration) <- !vary(elaboration, Words); say(Words).
+!on(stranger) <- say("I don't know that name in this office, so I have noted nothing about them.").
+!on(nobody) <- say("Whom do you mean? Please give me a name from this office.").
+!on(no_context) <- say("I have lost the thread, sorry. Could you say it in full?").
+!on(named(Me)) : me(Me) <- say("How are things with you?").
+!on(named(Who)) <- say(text("What about {0}?", name(Who))).
+!on(refused(Why)) <- say(Why).
+!on(unavailable(Why))
    <- say(Why); say(text("I could not read that, so I have noted nothing. These still work: {0}.", commands(all))).
+!on(unread) <- say(text("I can't read free text here. Please use the buttons, or {0}. /help has people to talk to.", commands(all))).
+!on(foreign)
    <- say(text("Sorry, I can read only English, Portuguese, Spanish and German, so I have noted nothing. The buttons work in any language, and so do {0}.", commands(all))).

+!on(greet) : me(Me) <- say(text("Hello, {0}. How are things?", name(Me))).
+!on(thanks) <- say("You are welcome.").
+!on(bye) <- say("Take care.").
+!on(affirm) : turn(T) & interrupted_after(T - 1) <- say("Nothing has changed. If you meant a command, please type it in full.").
+!on(affirm) <- say("Okay.").
+!on(deny) <- say("All right.").
+!on(decline) <- say("No problem. Nothing has changed.").
+!on(unknown_command) <- say("I don't know that command."); !on(help).
+!on(help)
    <- say("Tell me how you or a colleague are doing, or ask \"how am I doing?\", \"why?\" or \"who can see this?\".");
       say(text("Commands: {0}, /retract [NAME], /undo, /restore, /status, /why.", commands(all)));
       say("You can also give a rating, from 0 to 10.");
       for (more_help(Words)) { say(Words) };
       say("If you need a person:"); say(contacts(all)).
+!on(_) <- !vary(fallback, Words); say(Words).

wordings(elaboration, ["That is a lot to deal with. Thank you for telling me.", "I see. That sounds hard."]).
wordings(fallback, [
    "I have noted nothing from that. Tell me how you or a colleague are doing, or say /help if you would like to talk to a person.",
    "Nothing noted there. How are things with you? If you need a person, /help has contacts."]).
