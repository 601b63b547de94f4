// An LLM's seat. The artifact in desk.py words each request and reads each reply; dtom.LLM asks.

tries(3).

+turn(_) : tries(Tries)
   <- turn_request(Messages, Schema);
      !decide(Messages, Schema, Tries);
      decision(Action, Message);
      play(Action, Message).

+!decide(_, _, 0).
+!decide(Messages, Schema, Tries)
   <- !ask(Messages, Schema, Reply, IsCutOff);
      consider(Reply, IsCutOff, Correction);
      if (Correction \== []) {
         .concat(Messages, Correction, Longer);
         !decide(Longer, Schema, Tries - 1);
      }.
-!decide(_, _, _)[env_failure_reason(no_reply), error_msg(Why)] <- no_reply(Why).

+!probe
   <- probe_request(Messages, Schema);
      !ask(Messages, Schema, Reply, IsCutOff);
      note_answers(Reply, IsCutOff).
-!probe[env_failure_reason(no_reply), error_msg(Why)] <- no_reply(Why).

+!ask(Messages, Schema, Reply, IsCutOff) : model(Model)
   <- use_model(Model)[artifact_name(table_llm)];
      ask_chat(Messages, Schema, Reply, IsCutOff)[artifact_name(table_llm)].
