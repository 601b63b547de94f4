version: "3.1"

# docs/nlu.md says what each name means, and how `+` joins them.
intents:
  - affirm
  - ask_other
  - ask_status
  - ask_why
  - bye
  - day_off
  - deny
  - deny_other_stress
  - deny_self_stress
  - greet
  - help
  - inform_other_stress
  - inform_self_stress
  - other
  - request_own_day_off
  - retract
  - retract_self
  - self_harm
  - thanks
  - undo
  - ask_other+deny_other_stress
  - ask_other+deny_self_stress
  - ask_other+inform_other_stress
  - ask_other+inform_self_stress
  - ask_status+deny_self_stress
  - ask_status+inform_self_stress
  - ask_why+deny_self_stress
  - day_off+deny_self_stress
  - day_off+inform_other_stress
  - day_off+inform_self_stress
  - deny_self_stress+deny_other_stress
  - deny_self_stress+inform_other_stress
  - inform_self_stress+deny_other_stress
  - inform_self_stress+inform_other_stress
  - request_own_day_off+inform_other_stress
  - request_own_day_off+inform_self_stress
  - retract+inform_other_stress
  - retract+inform_self_stress
  - day_off+inform_self_stress+inform_other_stress
  - request_own_day_off+inform_self_stress+inform_other_stress

entities:
  - coworker:
      roles: [none, stressed, calm, day_off, stressed_day_off, retracted]
