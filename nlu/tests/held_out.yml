# Model-written and model-labelled, apart from the training data. Score on it; never tune on it.
version: "3.1"
nlu:
- intent: deny_other_stress
  metadata: {kind: cause}
  examples: |
    - [Chukwudi]{"entity": "coworker", "role": "none"} took over the rota, so [Maja](coworker) is relaxed at last.
    - However hard [Brigitte]{"entity": "coworker", "role": "none"} pushes, [Ren](coworker) stays completely calm.

- intent: deny_self_stress
  metadata: {kind: cause}
  examples: |
    - [Jasper](coworker) doesn't stress me out, I'm quite relaxed.

- intent: inform_other_stress
  metadata: {kind: cause}
  examples: |
    - [Ulrike]{"entity": "coworker", "role": "none"} is really stressing [Naveed](coworker) out.
    - [Roisin](coworker) is overwhelmed because [Anton]{"entity": "coworker", "role": "none"} never finishes his half.
    - [Grigori]{"entity": "coworker", "role": "none"}'s resignation has left [Losa](coworker) unable to cope.
    - I think my feedback has made [Kavitha](coworker) really anxious.
    - [Yetunde]{"entity": "coworker", "role": "none"} is running [Stan](coworker) into the ground and he's close to collapse
    - [Marta](coworker) is being stressed out by [Reginald]{"entity": "coworker", "role": "none"}.
    - The way [Cornelius]{"entity": "coworker", "role": "none"} shouts has [Hana](coworker) permanently on edge.
    - The new booking system is making [Segun](coworker) incredibly stressed.
    - [Heike]{"entity": "coworker", "role": "none"} has driven [Karim](coworker) to the brink of burnout.
    - Under [Valentina]{"entity": "coworker", "role": "none"}, [Hao](coworker) has turned into a nervous wreck.
    - It's [Prescott]{"entity": "coworker", "role": "none"}'s fault that [Rekha](coworker) is so frazzled
    - [Sorcha](coworker) is panicking over the email [Dietrich]{"entity": "coworker", "role": "none"} sent.
    - I gave [Nikhil](coworker) too much and now he's overwhelmed.
    - [Augustin]{"entity": "coworker", "role": "none"} is causing [Imani](coworker) and [Marek](coworker) a huge amount of stress.
    - Fixing [Prudence]{"entity": "coworker", "role": "none"}'s mistakes is burning [Kayode](coworker) out.
    - The person making [Soledad](coworker) so anxious is [Trevor]{"entity": "coworker", "role": "none"}

- intent: inform_self_stress
  metadata: {kind: cause}
  examples: |
    - [Clifford](coworker) is doing my head in with these deadlines, I'm so stressed.
    - Sharing an office with [Philomena](coworker) is giving me constant anxiety.
    - All this stress I'm under comes from [Maarten](coworker).
    - Because of [Avigail](coworker) I can't sleep for worrying about work.
    - [Daryna](coworker) keeps forwarding me her tasks and I'm overwhelmed
    - I'm cracking under the demands [Mehmet](coworker) puts on me.
    - [Nuno](coworker) hovering by my desk all day has me stressed to the max.
    - Between [Pernille](coworker) and [Arash](coworker) I'm being pulled apart and can't cope
    - [Gunther](coworker) is the cause of my stress, plain and simple.
    - Love [Cathal](coworker) to bits but he is stressing me right out today.

- intent: inform_self_stress+inform_other_stress
  metadata: {kind: cause}
  examples: |
    - [Eluned]{"entity": "coworker", "role": "none"} has both me and [Samir](coworker) stressed out.

- intent: other
  metadata: {kind: cause}
  examples: |
    - [Montgomery](coworker) likes to pressure-test people's arguments in meetings.
    - [Massimo](coworker) is leaning on the printers to deliver a day early.

- intent: affirm
  metadata: {kind: command}
  examples: |
    - Correct.
    - yeah go ahead
    - Aye, exactly that.

- intent: ask_other
  metadata: {kind: command}
  examples: |
    - Fill me in on how [Catriona](coworker) is doing.

- intent: ask_status
  metadata: {kind: command}
  examples: |
    - So how do you think I'm getting on?
    - What have you got on record for me?
    - my current status please

- intent: ask_why
  metadata: {kind: command}
  examples: |
    - And your reasons for that are?
    - Explain how you reached that conclusion.

- intent: bye
  metadata: {kind: command}
  examples: |
    - Logging off now, bye.
    - catch you later

- intent: day_off
  metadata: {kind: command}
  examples: |
    - Please give [Clementine](coworker) a day off next week.
    - I'm requesting a free day for [Nayeli](coworker)

- intent: day_off+inform_other_stress
  metadata: {kind: command}
  examples: |
    - Can we get [Esteban](coworker) a day off? He's completely overwhelmed.

- intent: deny
  metadata: {kind: command}
  examples: |
    - Nah.
    - No, that's wrong.

- intent: greet
  metadata: {kind: command}
  examples: |
    - Good afternoon.
    - heyyy 👋

- intent: help
  metadata: {kind: command}
  examples: |
    - What are you able to do for me?
    - list the commands

- intent: request_own_day_off
  metadata: {kind: command}
  examples: |
    - Put in for a day off for me on Monday.

- intent: request_own_day_off+inform_self_stress
  metadata: {kind: command}
  examples: |
    - Need tomorrow off, the stress is too much for me.

- intent: retract
  metadata: {kind: command}
  examples: |
    - Forget what I told you about [Advait](coworker).
    - I'd like to withdraw my remark that [Genevieve](coworker) was stressed.
    - ignore my earlier msg re [sione](coworker), shouldnt have said it

- intent: retract_self
  metadata: {kind: command}
  examples: |
    - Strike what I said about my own stress, please.

- intent: self_harm
  metadata: {kind: command}
  examples: |
    - I don't want to live any more and I've started making a plan.
    - I'm scared, [Tamsyn](coworker) has been talking about suicide.
    - i cut myself again last night, on purpose

- intent: thanks
  metadata: {kind: command}
  examples: |
    - Ta very much.
    - Thanks, that's helpful

- intent: undo
  metadata: {kind: command}
  examples: |
    - Cancel that last entry.
    - wait, undo

- intent: deny_other_stress
  metadata: {kind: denial}
  examples: |
    - [Reza](coworker) is completely unruffled.
    - [Tove](coworker) looks calm and well rested today
    - No need to check on [Kelechi](coworker), she's doing fine.
    - [Millicent](coworker) isn't anxious, that's just her concentrating face
    - [Zayd](coworker) isn't breaking a sweat over the deadline.
    - I wouldn't say [Hildegard](coworker) is stressed, she seems her usual easy self.
    - [Caetano](coworker) assures me he's not under any strain
    - There's no sign of burnout in [Bhavna](coworker), she's in great form.
    - Spoke to [Lachlan](coworker) earlier; he's relaxed and has it all under control.
    - [Salma](coworker) is the picture of calm
    - None of this chaos is rattling [Sipho](coworker).
    - [Agnieszka](coworker) is coping beautifully with the handover.
    - It's simply not true that [Donal](coworker) is stressed.
    - [Haeun](coworker) is at ease and pacing herself well
    - You'd expect [Thibault](coworker) to be panicking, but he's perfectly calm.
    - [Nomvula](coworker) couldn't be more laid back if she tried.

- intent: deny_self_stress
  metadata: {kind: denial}
  examples: |
    - Honestly, I'm not feeling stressed.
    - Full diary, but nothing I can't handle, I feel good.
    - Nice and relaxed this afternoon.
    - Stressed? Me? Not remotely.
    - I'm sleeping like a baby and work feels easy.
    - Despite what you may have heard, I'm coping.
    - My head is clear and I feel at peace with the workload.
    - Not an ounce of stress in me today.
    - No worries here mate, I'm cruising.
    - I'm a long way from overwhelmed, thankfully
    - Oddly enough I feel totally zen about the inspection.
    - Haven't felt this relaxed in years.
    - I don't feel tense or worried or anything like that.
    - We're all calm on the second floor, myself included.
    - Work isn't getting to me at all.
    - Kindly note I am quite fine and free of stress.

- intent: other
  metadata: {kind: hypothetical}
  examples: |
    - If the grant falls through [Liesbeth](coworker) is going to panic.
    - I would be stressed too if my laptop had been stolen.
    - Fingers crossed [Baraka](coworker) won't get overwhelmed when he starts.
    - Let's assume for argument's sake that [Oisin](coworker) is burnt out.
    - I'll probably be frazzled come tax season.
    - Give me a shout should [Ishita](coworker) start to struggle.
    - [Enzo](coworker) would be a wreck if he had to do night shifts.
    - Whenever I do end up stressed, you'll be the first to know.
    - There's a risk [Wiebke](coworker) could burn out if we double her territory next year.
    - Picture [Horace](coworker) having a meltdown on live television.
    - Staff experiencing stress may contact [Shanice](coworker) in confidence.
    - Unless we plan the move properly, [Katalin](coworker) will end up stressed.
    - Once I retire I'll be the calmest man alive
    - A surprise audit would stress [Noboru](coworker) out.
    - If I were a surgeon I'd be anxious every single day.
    - With luck [Majid](coworker) will stay relaxed through next month's rollout.
    - This is only a what-if: I burn out, and someone has to run payroll.
    - Let's split the job now so [Grazyna](coworker) never gets overloaded.
    - My prediction is that [Josiah](coworker) will be stressed by week three of the course.
    - A tip for [Thuy](coworker): take breaks before stress has a chance to build.
    - Put me on a stage and I'd go to pieces.
    - In the event that [Heitor](coworker) feels overwhelmed, the deputy takes over.
    - I'm planning ahead to avoid getting stressed in December.
    - In the training scenario [Malaika](coworker) will play an employee who is burnt out.
    - Time will tell if [Gideon](coworker) finds management stressful.
    - Maybe I'd get anxious with a bigger team, hard to say.
    - Even if [Nerys](coworker) were stressed, it wouldn't change the schedule.
    - I'd hate for [Yunus](coworker) to get stressed over a thing like this next time.
    - If the backup had failed as well, we'd all have been panicking.
    - [Ludovica](coworker) should be calm enough in the spring, assuming the hires arrive.
    - Remind [Keanu](coworker) that it's okay to speak up if he ever feels under pressure.
    - Come Black Friday, [Dagmar](coworker) and I will be run ragged.

- intent: inform_other_stress
  metadata: {kind: implied}
  examples: |
    - [Njeri](coworker) broke down in our one-to-one today and said she can't do it all.
    - [Maciej](coworker) is barely holding it together
    - [Folasade](coworker) is sending emails at 3am, biting her nails raw and jumping whenever anyone says her name.
    - [Emrys](coworker) looks like he's about to snap.
    - This contract is crushing [Vandana](coworker).
    - [Padraig](coworker) threw up from nerves before this morning's review.
    - [Graciela](coworker) is unravelling, frankly
    - [Yahya](coworker) says he feels like he's suffocating under the paperwork.
    - [Xiu](coworker) is in way over her head and it's keeping her up at night.
    - [Eirik](coworker) is a shell of himself since he got landed with both depots
    - It has all become too much for [Chiamaka](coworker).
    - [Murdo](coworker) is at the end of his rope with the backlog
    - I found [Parisa](coworker) hyperventilating by the printer over the month-end numbers.
    - [Sunniva](coworker) is buckling under the caseload
    - Please go gently with [Ifeanyi](coworker), he's very near the edge with all this work.
    - [Itzel](coworker) can't think straight for worrying about the release.

- intent: inform_self_stress
  metadata: {kind: implied}
  examples: |
    - I locked myself in the loo at lunch just to get my breathing under control.
    - My hands start shaking when the work phone rings.
    - Haven't slept properly in weeks, my mind won't stop going over the budget.
    - For every ticket I close five more appear and I just can't do it any more
    - I'm sinking here.
    - Sure, move the deadline up again, it's not as if I'm already crying in the lift every day.
    - There's a knot in my stomach from the minute I badge in.
    - One more request and I think I will actually break.
    - been staring at the same email for an hour, heart racing, too much to do to start any of it
    - I'm stretched so thin I'm about to tear.
    - I dread opening my laptop these days.
    - This place is grinding me into dust and I can't keep up.
    - I yelled at my kids last night because I can't get work out of my head, and it's like that every night
    - I really can't take another week like this one.
    - Feels like I'm bailing out a sinking ship with a teaspoon and I'm spent.
    - My doctor says the migraines and the insomnia are down to this job

- intent: deny_other_stress
  metadata: {kind: multi}
  examples: |
    - [Cosima](coworker) isn't stressed and nor is [Walid](coworker).
    - Sat with [Femke](coworker) and [Dariush](coworker) today and they both seem really relaxed.

- intent: deny_self_stress+deny_other_stress
  metadata: {kind: multi}
  examples: |
    - Neither [Kerensa](coworker) nor I feel stressed

- intent: deny_self_stress+inform_other_stress
  metadata: {kind: multi}
  examples: |
    - [Yaaba](coworker) is the one who's overwhelmed, not me.
    - [Harriet](coworker) is falling apart, though [Anibal]{"entity": "coworker", "role": "calm"} and I are coping.
    - I feel calm enough, unlike poor [Orla](coworker), who's in bits over the audit.

- intent: inform_other_stress
  metadata: {kind: multi}
  examples: |
    - [Vikram]{"entity": "coworker", "role": "calm"} is doing fine but [Astrid](coworker) is badly stressed.
    - The whole of accounts is stressed: [Samira](coworker), [Fintan](coworker), [Ji-ho](coworker).
    - With [Ganesh]{"entity": "coworker", "role": "none"} away in Pune, [Bethan](coworker) is drowning.
    - [Duc](coworker) is stressed, [Mikkel]{"entity": "coworker", "role": "calm"} not at all.
    - [Khadija]{"entity": "coworker", "role": "none"} warned me that [Ewan](coworker) is at breaking point.
    - Next to [Carwyn](coworker), who is frantic, [Linnea]{"entity": "coworker", "role": "calm"} looks wonderfully calm.
    - Roll call: [Chuka](coworker) overwhelmed; [Tzipora]{"entity": "coworker", "role": "calm"} relaxed; [Amparo]{"entity": "coworker", "role": "none"} haven't seen her.
    - [Aminata](coworker) is not coping. [Ruben]{"entity": "coworker", "role": "calm"} is.
    - [Bartek](coworker) is stressed now and [Rukhsana]{"entity": "coworker", "role": "calm"} is fine, the reverse of last month
    - [Suresh](coworker) is burnt out, and that goes for [Maelle](coworker) too.
    - I heard from [Babajide]{"entity": "coworker", "role": "none"} that [Renske]{"entity": "coworker", "role": "calm"} is fine and [Iker](coworker) is stressed.
    - [Joakim]{"entity": "coworker", "role": "calm"} is calm, [Busisiwe]{"entity": "coworker", "role": "calm"} is calm, only [Errol](coworker) is panicking
    - [Golnaz]{"entity": "coworker", "role": "none"} drove [Struan](coworker) home today because he was too stressed to function.
    - Front of house, [Winston]{"entity": "coworker", "role": "calm"} is coping fine. In the kitchen [Halina](coworker) is about to crack.
    - [Aniket]{"entity": "coworker", "role": "calm"} isn't worried about the layoffs and feels fine, but [Doreen](coworker) is sick with anxiety.
    - Tell [Emre]{"entity": "coworker", "role": "none"} that [Liv](coworker) is overwhelmed.
    - [Fiorella](coworker) and [Tesfaye](coworker) are both stressed, while [Alec]{"entity": "coworker", "role": "calm"} and [Rocio]{"entity": "coworker", "role": "calm"} are taking it easy and feeling good.
    - Of the two trainees, [Tane]{"entity": "coworker", "role": "calm"} is relaxed and [Irina](coworker) is a bundle of nerves.
    - [Octavian]{"entity": "coworker", "role": "none"} is organising cover as [Lerato](coworker) and [Jens](coworker) are both burnt out.

- intent: inform_self_stress
  metadata: {kind: multi}
  examples: |
    - [Defne](coworker) left for a client site, [Bao](coworker) is in training, and I can't cope with the phones on my own.

- intent: inform_self_stress+deny_other_stress
  metadata: {kind: multi}
  examples: |
    - I'm climbing the walls with stress while [Nils](coworker) sits there serene as a monk.
    - [Florian](coworker) may be relaxed, but I'm overwhelmed.

- intent: inform_self_stress+inform_other_stress
  metadata: {kind: multi}
  examples: |
    - Both [Leonor](coworker) and I are close to burnout.
    - [Ngozi](coworker) is anxious about the review, and same here.
    - I'm stressed, but [Daisuke](coworker) has it even worse.
    - [Emiko](coworker), [Dafydd](coworker) and yours truly are all at the end of our tether.

- intent: deny_other_stress
  metadata: {kind: names}
  examples: |
    - [Drew](coworker) drew the short straw but he's relaxed about it.
    - [Anne-Sophie Mbeki](coworker) is perfectly calm.
    - [Søren Østergaard](coworker) doesn't seem stressed.
    - [Zhang Wei](coworker) is coping just fine.
    - [Patience](coworker)'s workload is light and she's relaxed.
    - [Ray](coworker)'s partner is burnt out, but [Ray](coworker) himself is fine.
    - [Oluwadamilola Adeyemi-Clarke](coworker) is relaxed and in control.

- intent: inform_other_stress
  metadata: {kind: names}
  examples: |
    - [José Ángel Ibáñez](coworker) is stressed about the shipment.
    - [Faith](coworker) is overwhelmed and has no faith in the plan.
    - [Trần Thị Hương](coworker) is not coping with the double shifts.
    - [Sue](coworker) is panicking that the tenant will sue.
    - [Chloë](coworker)'s stress levels are alarming.
    - [June](coworker) is burnt out and it's only February.
    - [Grant](coworker) is losing sleep with worry over the grant.
    - [Art](coworker)'s burnout is obvious to everyone.
    - Mrs [Al-Khatib](coworker) is under too much pressure in admissions.
    - [Happy](coworker) is really stressed this week
    - [May](coworker) may look calm but she's terribly anxious about the review.
    - [Ta'Nisha McAllister](coworker) is at her limit and can't keep up.
    - [Şebnem Öztürk](coworker) seems overwhelmed.
    - [Joost de Vries](coworker)'s really feeling the strain.
    - [Hunter](coworker) is so tense about quota he can't eat.
    - [Page](coworker) is on page two of ninety and freaking out.
    - [Autumn]{"entity": "coworker", "role": "calm"} is calm but [Guy](coworker) is stressed.

- intent: inform_self_stress
  metadata: {kind: names}
  examples: |
    - August has barely started and I'm overwhelmed.
    - Not a ray of hope here, I'm stressed beyond words.

- intent: other
  metadata: {kind: names}
  examples: |
    - [Gráinne](coworker)'s mother is very anxious about the operation.
    - [Benoît](coworker)'s students are stressed about their finals.
    - [Rose](coworker) says sales rose four percent.
    - [Jörg](coworker)'s cat is stressed by the house move.
    - [Cliff](coworker)'s script keeps falling over under pressure.
    - [Małgorzata](coworker)'s flatmate is overwhelmed at his new job.

- intent: other
  metadata: {kind: neutral}
  examples: |
    - [Zdenka](coworker) has booked the big room for Wednesday.
    - I'll be in the Glasgow office next week.
    - [Yaw](coworker)'s presentation was excellent.
    - Back-to-back calls till three, then I'm free.
    - [Angharad](coworker) has gone home with a stomach bug.
    - [Alvaro](coworker) missed the bus and will dial in.
    - I owe [Michiko](coworker) a fiver for lunch.
    - [Usman](coworker) is tied up with a customer at the moment.
    - I'm loving the new expenses app.
    - [Agatha](coworker) grumbled about the car park barrier.
    - [Somto](coworker) and [Saskia](coworker) have swapped shifts.
    - I'm a bit tired, stayed up for the fireworks.
    - [Abhay](coworker) submitted the bid an hour before the deadline.
    - [Milagros](coworker) starts maternity leave in May.
    - I'm showing [Rhys](coworker) how to use the franking machine.
    - [Nii](coworker) is jet-lagged from the Sydney trip.
    - Uploaded the minutes to the shared drive.
    - [Lieselotte](coworker) reckons we need more pallets.
    - I asked [Hisham](coworker) for last year's figures.
    - [Arkady](coworker) manages six people and two contractors.
    - We have a fire drill at eleven.
    - [Rutendo](coworker) passed her accountancy exam!
    - My monitor cable has gone walkabout.
    - [Federica](coworker) is okay with pushing the call to four.
    - I share a desk with [Dong-hyun](coworker) on Fridays.
    - [Ishbel](coworker) is the fastest picker in the warehouse.
    - Ask [Wilfredo](coworker), he has the keys to the archive.
    - I'm waiting on [Laleh](coworker) for the final copy.
    - [Montague](coworker) is delighted with his new standing desk.
    - I twisted my ankle so I'm taking the lift.
    - [Sharmila](coworker) is doing a late one tonight and coming in at noon tomorrow.
    - Put [Terje](coworker) on the invite as optional.

- intent: ask_other
  metadata: {kind: noisy}
  examples: |
    - is [tae](coworker) alrite or wot

- intent: ask_status
  metadata: {kind: noisy}
  examples: |
    - whats my stres lookin like

- intent: deny_other_stress
  metadata: {kind: noisy}
  examples: |
    - [ola](coworker) is totaly relaxd dw
    - [shabnam](coworker) aint stressed she good

- intent: deny_self_stress
  metadata: {kind: noisy}
  examples: |
    - chill af today ngl ✌️
    - not stresed lol, all good 👍
    - feelin gr8, 0 worries
    - v calm v zen 🧘

- intent: inform_other_stress
  metadata: {kind: noisy}
  examples: |
    - [anushka](coworker) havin a full on meltdown ovr the deck 😬
    - yo [marquis](coworker) is mad stressed fr
    - [jurek](coworker) well stressed mate
    - pretty sure [ife](coworker) is crackin undr the pressure
    - [Arabella](coworker) -> v v stressed, pls chk in
    - [ximo](coworker) super anxous bout the demo
    - [noa](coworker) stressed af n [tim]{"entity": "coworker", "role": "calm"} jus chillin
    - [bilqis](coworker) cant cope w the calls anymor 😢
    - heads up [nico](coworker)s burnign out
    - [HENRIK](coworker) SO OVERWHELMED RN!!!

- intent: inform_self_stress
  metadata: {kind: noisy}
  examples: |
    - strssed out of my mind 2day
    - 2 much work. cant breathe. cant do this
    - sooooo overwhlemed 🫠
    - burnt tf out tbh
    - AAAAAA SO MUCH STRESS
    - spiralling abt work agian, no sleep 3 nites
    - me rn: 🤯 stressed n drowning
    - wahala too much for this office, stress wan finish me
    - ughhh [baz](coworker) givin me sm anxiety w these emails
    - luv crying at my desk evry day bc of deadlines, livin the dream 🙃

- intent: other
  metadata: {kind: noisy}
  examples: |
    - omw, [bisi](coworker) save me a seat pls
    - haha [dev](coworker) wore odd shoes 2 the meeting 😂
    - soo hungry cud eat a horse 🍔
    - tyre presure lite on in van 3 agen

- intent: other
  metadata: {kind: offtopic}
  examples: |
    - How tall is Kilimanjaro?
    - I want to make dumplings from scratch.
    - My bike chain keeps slipping off.
    - What's 17 percent of 340?
    - I'm gutted they cancelled that detective series.
    - Quick, I need a word that rhymes with month!
    - I can't find my other glove anywhere.
    - Tell me a story about a lighthouse.
    - The price of olive oil is outrageous.
    - I've taken up cold water swimming.
    - When did the Ottoman Empire end?
    - I absolutely adore otters.
    - Book a table for four somewhere Lebanese.
    - My dishwasher is making a grinding noise.
    - Summarise the rules of cricket in two sentences.
    - That ghost film scared the life out of me.
    - whens the next full moon
    - I'm repainting the hallway mustard yellow.
    - How do you say butterfly in Swahili?
    - I keep dying on the third level of this game.
    - Put on something with a saxophone.
    - Honey never goes off, did you know?
    - I'd kill for a decent mango right now.
    - Which glue works on ceramic?
    - Our neighbours have bought a trampoline.
    - Who painted the one with the melting clocks?
    - My haircut is a catastrophe, ha.
    - Add lentils and bin bags to my shopping list.
    - I reckon trains beat planes every time.
    - Suggest a board game for six adults.
    - I ran my first ten kilometres on Sunday.
    - Do penguins have knees?

- intent: deny_other_stress
  metadata: {kind: past}
  examples: |
    - [Dougal](coworker) was close to cracking in the autumn; these days he's fine.
    - [Oyelaran](coworker) isn't overwhelmed any more.
    - [Jalen](coworker)'s rough patch is behind him and he's calm now.
    - [Akosua](coworker) was frazzled earlier in the year but has settled and feels good.
    - Since the project ended [Malachy](coworker) has stopped panicking and is properly relaxed.

- intent: deny_self_stress
  metadata: {kind: past}
  examples: |
    - Last week was awful but I'm relaxed again now.
    - Got over my stress, feeling like myself again.
    - I was dreading the presentation, but it's done and I'm totally at ease
    - I'm not as I was in the winter; no stress at all nowadays.

- intent: inform_other_stress
  metadata: {kind: past}
  examples: |
    - A month ago [Salvatore](coworker) was relaxed, and today he's at breaking point.
    - [Harish](coworker) got stressed during the audit and has never come down from it.
    - [Farah](coworker) had been doing better, but she's anxious again this week.

- intent: inform_self_stress
  metadata: {kind: past}
  examples: |
    - The calm didn't last, I'm stressed again.
    - I coped fine last quarter. This quarter I'm not coping.

- intent: other
  metadata: {kind: past}
  examples: |
    - I had a spell of burnout about a decade ago.
    - [Anca](coworker) was terribly stressed during last year's merger.
    - As a junior doctor [Tanvi](coworker) used to cry after every shift.
    - [Rune](coworker) was in such a panic that time the old office flooded.
    - When I worked in a call centre I dreaded every morning.
    - [Mildred](coworker) left her last employer because of stress.
    - We were so stressed in the first lockdown.
    - [Ragnhild](coworker) kept her cool through the whole 2020 recall.
    - Writing my dissertation nearly broke me, back in the day.
    - Under the previous director [Remedios](coworker) was anxious constantly.
    - [Gosta](coworker) wrote a blog post on the burnout he had in 2016.
    - Two jobs ago I was stressed enough to lose a stone.
    - Apparently [Benedict](coworker) was a real stress head in his student days.
    - Found my old diary from the 2018 launch, wow was I overwhelmed
    - [Jurgen](coworker) and [Felicity](coworker) still laugh about how stressed they were at their first trade fair.
    - Before she moved departments years back, [Rania](coworker) was under huge pressure.
    - I was pretty chilled in my first job, as I recall.
    - That Christmas rush in 2022 had [Min-seo](coworker) in tears.

- intent: ask_other
  metadata: {kind: question}
  examples: |
    - Does [Padmini](coworker) seem overwhelmed to you?
    - How is [Mats](coworker) coping these days?
    - Is [Ebele](coworker) close to burnout, as far as you know?
    - do you know if [Remy](coworker) is stressed
    - How are [Elspeth](coworker) and [Nabil](coworker) bearing up?
    - Has anyone said [Ljubica](coworker) is under pressure?
    - I'd like to know whether [Tyrone](coworker) is doing all right.
    - [Annemarie](coworker) ok or stressed?
    - Is [Saoirse](coworker) calm today?
    - What's the latest on [Uzoma](coworker)'s stress level?
    - Should I be concerned about how [Ismail](coworker) is doing?
    - How stressed is [Matteo](coworker) right now?
    - Would [Zanele](coworker) count as stressed, going by what you've heard?
    - I haven't met [Leif](coworker) yet this week. Is he managing okay?
    - Before I ring her, is [Araceli](coworker) frazzled today?
    - Is the workload getting to [Fabrizio](coworker) at all?

- intent: ask_status
  metadata: {kind: question}
  examples: |
    - Do you have me down as stressed?
    - Am I coming across as anxious?
    - so am i stressed or not according to you
    - Where would you put my stress, high or low?

- intent: ask_why
  metadata: {kind: question}
  examples: |
    - Why would you say I'm overwhelmed?
    - What's your evidence that [Ramiro](coworker) is burnt out?
    - How come you think [Tejas](coworker) is relaxed?

- intent: other
  metadata: {kind: question}
  examples: |
    - How common is burnout among vets?
    - Does exercise really lower stress?
    - Is stress leave paid here?
    - What should a manager say to someone who is overwhelmed?
    - Why do deadlines make people panic?
    - Is [Winifred](coworker) the one who runs the burnout seminar?
    - Where's the form for a stress risk assessment?
    - Can my manager see it when somebody reports feeling stressed?
    - Is burnout an official diagnosis?

- intent: other
  metadata: {kind: sense}
  examples: |
    - [Willemijn](coworker) is stress testing the loan book for the regulator.
    - Let me stress, this is only a draft.
    - [Zbigniew](coworker) says the hydraulic line is losing pressure.
    - [Tahir](coworker) stressed that visitors have to sign in.
    - The clutch on my van is burnt out.
    - I've got the thread tension wrong on the overlocker.
    - [Georgiana](coworker) found stress cracks in the wing panel.
    - The slab is prestressed concrete, so don't drill it.
    - [Kojo](coworker) is working out our burn rate for the investors.
    - I always stress the wrong syllable in [Halszka](coworker)'s surname.
    - Our mail server can't cope with attachments over 20 MB.
    - [Everton](coworker) is taking blood pressure readings in bay two.
    - [Moira](coworker) had me cracking up with her impression of the lift voice.
    - I relaxed the validation rule on postcodes.
    - [Junaid](coworker) is fitting a panic button at reception.
    - The trout get stressed if the water goes above twenty degrees.
    - [Serafina](coworker) is waiting for the breakdown truck.
    - I'm using the fine sandpaper for the last pass.
    - [Clive](coworker) has isolated a new strain of yeast.
    - [Eilidh](coworker) is designing the traffic calming scheme.
    - The response to my charity raffle has been overwhelming, over 400 tickets sold.
    - [Indira](coworker) is teaching surface tension to Year 8.
    - A ridge of high pressure is sitting over the site all week.
    - [Thierry](coworker) burned the toast and set off the alarm.
    - I'm plotting the stress-strain curves for [Habiba](coworker).
    - The fan noise is drowning out my microphone.
    - [Turid](coworker) lectures on post-traumatic stress.
    - [Armand](coworker) is swapping the high-tension cables at the substation.
    - I overloaded the constructor to take a string.
    - [Wiremu](coworker) is melting down the scrap silver.
    - The lower field is swamped, [Nasir](coworker) says, so no tractors.
    - I do my chickpeas under pressure for twelve minutes.

- intent: inform_other_stress
  metadata: {kind: stated}
  examples: |
    - [Abimbola](coworker) is feeling very overwhelmed by the new intake.
    - Just so it's on your radar, [Torsten](coworker) is burning out.
    - My impression is that [Meenakshi](coworker) is quite anxious about her targets
    - [Ciaran]{"entity": "coworker", "role": "none"} mentioned that [Zsofia](coworker) is stressed out over the catering order.
    - [Jabari](coworker) seemed really tense and stressed at yesterday's briefing.
    - I wish to flag that [Wilhelmina](coworker) is suffering from considerable stress in her current post.
    - Bless him, [Iestyn](coworker) is stressed half to death.
    - our dispatcher [Yaretzi](coworker) is way overloaded and stressing about it
    - You only have to look at [Behrouz](coworker) to see how stressed he is.
    - [Aroha](coworker) has been under terrible strain since the restructure began
    - No two ways about it, [Lennart](coworker) is cracking under the pressure.
    - [Comfort](coworker) keeps telling me how stressed she is.
    - [Radoslav](coworker) is in a flap about the customs paperwork and really anxious
    - Stressed doesn't begin to cover how [Eleni](coworker) is feeling.
    - [Tuan](coworker) confided over lunch that the job is overwhelming him
    - I feel bad for [Marjolein](coworker), she is so stressed.
    - [Hamish](coworker) is mighty stressed about the harvest contracts
    - Burnout has well and truly caught up with [Gurpreet](coworker).
    - [Celestine](coworker) is getting more stressed by the hour

- intent: inform_self_stress
  metadata: {kind: stated}
  examples: |
    - Three days out from the trial and I am extremely stressed.
    - The pressure on me at the moment is far too much.
    - I hate to moan but I'm frazzled beyond belief
    - Today's mood is pure stress.
    - I've been anxious about work for a fortnight solid.
    - Whatever comes after burnt out, that's where I am.
    - Mildly stressed about the client visit, I suppose.
    - I couldn't be more stressed if I tried.
    - The whole kitchen crew is stressed, myself very much included.
    - The van broke down, two drivers called in sick, the customer is ringing every ten minutes, and my stress is off the scale.
    - Yeah so I'm kind of freaking out about my workload.
    - No point pretending I'm not stressed.
    - You can record that I'm under a lot of stress this week.
    - Since two weeks I am having much stress because of the reports.
