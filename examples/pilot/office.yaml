# An eight-week pilot: dtom up office.yaml. The guide is docs/guides/pilot.md.
name: Wellbeing pilot
people: staff.csv
fusion: personal
time_zone: Europe/Lisbon  # for whoever has none in staff.csv
working_hours: Mon-Fri 09:00-17:00
reminders: Mon, Wed, Fri at 15:00
notice: {file: notice.txt, version: 1}
study:
  start: 2027-01-11
  weeks: 8
  questionnaire: questions.yaml
  every: 2w
# Replace these with your own contacts and policies.
support:
  workload: You can ask your lead to drop or move a task, and need give no reason.
  conflict: A mediator from outside your team will talk with you in confidence.
  life outside work: You can ask for a few days of flexible hours.
  default: A quarter of an hour away from the screen is always allowed.
# emergency: 112
# help: Our counsellor is on extension 4400.
