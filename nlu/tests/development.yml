# Model-written and model-labelled, apart from the training data. For tuning and calibration.
version: "3.1"
nlu:
- intent: deny_other_stress
  metadata: {kind: cause}
  examples: |
    - [Signe](coworker) is much calmer now, thanks to [Obinna]{"entity": "coworker", "role": "none"} taking the phones.
    - [Sabine]{"entity": "coworker", "role": "none"} keeps piling it on, but [Kaito](coworker) isn't stressed by it.

- intent: deny_self_stress
  metadata: {kind: cause}
  examples: |
    - [Barnaby](coworker) tries to wind me up but I'm perfectly calm.

- intent: inform_other_stress
  metadata: {kind: cause}
  examples: |
    - [Renate]{"entity": "coworker", "role": "none"} is putting [Javed](coworker) under unbearable pressure.
    - [Aoife](coworker) is stressed because [Magnus]{"entity": "coworker", "role": "none"} keeps changing the spec.
    - Thanks to [Dmitri]{"entity": "coworker", "role": "none"}, [Sefa](coworker) is now completely overwhelmed.
    - I'm afraid I'm stressing [Lavanya](coworker) out with all my questions.
    - [Bukola]{"entity": "coworker", "role": "none"} has got [Ned](coworker) in a right panic about the figures
    - [Ines](coworker) is being driven to breaking point by [Walter]{"entity": "coworker", "role": "none"}.
    - [Thaddeus]{"entity": "coworker", "role": "none"}'s constant check-ins are wearing [Mina](coworker) down and she can't take much more.
    - The client is stressing [Femi](coworker) out.
    - [Liesel]{"entity": "coworker", "role": "none"} stresses [Anwar](coworker) out so much he's stopped sleeping.
    - Ever since [Catalina]{"entity": "coworker", "role": "none"} took over, [Wen](coworker) has been a bundle of nerves.
    - [Hollis]{"entity": "coworker", "role": "none"} is the reason [Deepa](coworker) is so stressed
    - [Maeve](coworker) can't cope with the workload [Konrad]{"entity": "coworker", "role": "none"} has given her.
    - My being off has left [Rahul](coworker) badly overwhelmed.
    - [Leopold]{"entity": "coworker", "role": "none"} is giving [Zuri](coworker) and [Pavel](coworker) serious anxiety with these targets.
    - Covering for [Hester]{"entity": "coworker", "role": "none"} has pushed [Tunde](coworker) to the edge of burnout.
    - What's stressing [Paloma](coworker) is the way [Nigel]{"entity": "coworker", "role": "none"} talks to her

- intent: inform_self_stress
  metadata: {kind: cause}
  examples: |
    - [Gordon](coworker) and his midnight emails are making me so anxious.
    - Working for [Cordelia](coworker) is burning me out.
    - My biggest source of stress right now is [Hendrik](coworker).
    - I'm a nervous wreck because of [Shoshana](coworker)'s micromanaging.
    - [Oksana](coworker) dumped her accounts on me and now I'm drowning
    - The pressure from [Mustafa](coworker) is more than I can handle.
    - [Tiago](coworker) keeps breathing down my neck and it's got me really on edge.
    - [Annika](coworker) and [Cyrus](coworker) are both stressing me out with their bickering
    - Every message from [Ulrich](coworker) sends my stress through the ceiling.
    - You know who's got me stressed out? [Darragh](coworker).

- intent: inform_self_stress+inform_other_stress
  metadata: {kind: cause}
  examples: |
    - [Ffion]{"entity": "coworker", "role": "none"} is making [Amir](coworker) and me ill with stress.

- intent: other
  metadata: {kind: cause}
  examples: |
    - [Roderick](coworker) has a stressful way of running meetings.
    - [Giancarlo](coworker) is pressuring the supplier for a discount.

- intent: affirm
  metadata: {kind: command}
  examples: |
    - Yes, that's right.
    - yep
    - Spot on.

- intent: ask_other
  metadata: {kind: command}
  examples: |
    - Give me an update on how [Rosheen](coworker) is.

- intent: ask_status
  metadata: {kind: command}
  examples: |
    - How am I doing at the moment?
    - What's your current read on me?
    - show me my status

- intent: ask_why
  metadata: {kind: command}
  examples: |
    - Why do you believe that?
    - What's that based on?

- intent: bye
  metadata: {kind: command}
  examples: |
    - Right, I'm off, see you tomorrow.
    - Goodnight

- intent: day_off
  metadata: {kind: command}
  examples: |
    - Could [Annabel](coworker) have Friday off?
    - Arrange a day's leave for [Xiadani](coworker), would you

- intent: day_off+inform_other_stress
  metadata: {kind: command}
  examples: |
    - [Jorge](coworker) is burnt out, please get him a day off.

- intent: deny
  metadata: {kind: command}
  examples: |
    - No.
    - nope, not that

- intent: greet
  metadata: {kind: command}
  examples: |
    - Morning!
    - hiya, you there?

- intent: help
  metadata: {kind: command}
  examples: |
    - What sort of things can I ask you?
    - How does this work?

- intent: request_own_day_off
  metadata: {kind: command}
  examples: |
    - I'd like to take tomorrow off.

- intent: request_own_day_off+inform_self_stress
  metadata: {kind: command}
  examples: |
    - I'm overwhelmed and I need a day off.

- intent: retract
  metadata: {kind: command}
  examples: |
    - I take back what I said about [Ishaan](coworker).
    - Please disregard my report on [Marguerite](coworker), I had no business making it.
    - scrap my comment about [tevita](coworker) being stressed

- intent: retract_self
  metadata: {kind: command}
  examples: |
    - Withdraw what I told you about myself earlier.

- intent: self_harm
  metadata: {kind: command}
  examples: |
    - I've been thinking about ending my life.
    - [Corin](coworker) told me he's been hurting himself and doesn't want to be alive.
    - everyone would be better off if i was dead, i mean it

- intent: thanks
  metadata: {kind: command}
  examples: |
    - Cheers, much appreciated.
    - thank u

- intent: undo
  metadata: {kind: command}
  examples: |
    - Undo that please.
    - oops, revert the last one

- intent: deny_other_stress
  metadata: {kind: denial}
  examples: |
    - [Hamid](coworker) is taking it all in his stride.
    - [Solveig](coworker) seems really relaxed this week
    - Don't worry about [Chidi](coworker), he's absolutely fine.
    - [Rosalind](coworker) isn't overwhelmed, she just types loudly
    - [Tariq](coworker) is cool as a cucumber about the inspection.
    - I don't think [Ingeborg](coworker) is stressed at all.
    - [Mateus](coworker) told me he's never felt more at ease in the role
    - [Anjali](coworker) is nowhere near burning out, she's thriving.
    - Checked on [Fergus](coworker) and he's in a good place, sleeping well, no worries.
    - [Noor](coworker) hasn't a care in the world today
    - The pressure isn't getting to [Vusi](coworker) one bit.
    - [Katarzyna](coworker) is handling the extra load just fine.
    - Far from being frazzled, [Eamon](coworker) is positively serene.
    - [Yuna](coworker) came back from leave rested and calm
    - People assume [Baptiste](coworker) is struggling but he really is okay.
    - [Lindiwe](coworker) is the least stressed person in this building.

- intent: deny_self_stress
  metadata: {kind: denial}
  examples: |
    - I'm not stressed in the slightest.
    - Busy, yes, but I'm coping perfectly well.
    - Feeling calm and on top of things today.
    - No stress on my end.
    - A huge weight is off my shoulders and I can finally breathe.
    - I know I look harassed but I promise I'm doing okay
    - The deadline doesn't faze me, I feel good.
    - Stress level: zero.
    - All grand here, not a bother on me.
    - I wouldn't call myself stressed, it's all quite manageable
    - For once I am completely unbothered by month end.
    - I'm about as chilled as a person can be at work.
    - Neither anxious nor overloaded, thank goodness.
    - We're all pretty laid back in the lab this week, me included.
    - Can't say I feel any pressure at the moment.
    - I am keeping well and there is no tension from my side.

- intent: other
  metadata: {kind: hypothetical}
  examples: |
    - If we lose the contract, [Bettina](coworker) will be so stressed.
    - I'd be overwhelmed if I had to do that job.
    - I hope [Jelani](coworker) doesn't burn out in the new role.
    - Suppose [Cormac](coworker) were stressed, hypothetically speaking.
    - Next March is going to be stressful for me.
    - Let me know if [Saanvi](coworker) ever seems anxious.
    - Without the temp, [Aldo](coworker) would have cracked.
    - If I get stressed I'll tell you.
    - [Henrike](coworker) might find it overwhelming once the students come back.
    - Imagine me panicking in front of the whole board.
    - Anyone who feels burnt out should speak to [Lamar](coworker).
    - Should [Noemi](coworker) become overwhelmed, we'll bring in a contractor.
    - I expect I'll be nice and relaxed by August
    - Giving [Takeshi](coworker) a third project could stress him out.
    - In [Oona](coworker)'s shoes I would probably ask for a deputy before it got stressful.
    - Hopefully [Faisal](coworker) will be calm on the day.
    - Say I told you I was stressed, just as an example, that'd stay private I assume.
    - We should hire before peak season so [Dorota](coworker) doesn't end up frazzled.
    - I bet [Ezekiel](coworker) will freak out when he sees next year's plan.
    - My advice to [Linh](coworker) for her first trial would be to breathe and stay calm.
    - Were the server to fail on a Friday, I'd be a wreck.
    - In case [Gustavo](coworker) gets anxious on stage, leave some water on the lectern.
    - I don't ever want to be one of those burnt-out managers.
    - For the role play, pretend [Asha](coworker) is stressed and [Bram](coworker) is her supervisor.
    - Whether [Moses](coworker) copes next term will depend on class sizes.
    - One day I might get stressed about pensions, who knows.
    - If [Carys](coworker) is stressed she can use the quiet room, and if not, great.
    - It would be a shame if the move made [Ibrahim](coworker) anxious.
    - Had they kept the old date, I'd have been tearing my hair out.
    - [Svetlana](coworker) will be fine next year provided the funding comes through.
    - Try not to stress [Kalani](coworker) out on his first day.
    - When the auditors arrive in June we'll probably all be on edge.

- intent: inform_other_stress
  metadata: {kind: implied}
  examples: |
    - [Wanjiru](coworker) was crying in the stockroom again over the order backlog.
    - [Piotr](coworker) is hanging on by his fingernails
    - [Amara](coworker) has stopped eating lunch, snaps at everybody and keeps saying she'll never catch up.
    - [Gethin](coworker) is one bad phone call away from walking out.
    - The migration is eating [Sunita](coworker) alive.
    - [Lorcan](coworker) had a panic attack before the client call today.
    - [Beatriz](coworker) is coming apart at the seams
    - [Idris](coworker) told me he lies awake dreading the morning meeting.
    - [Mei](coworker) is buried and she can't see a way out of it.
    - [Torvald](coworker) has been sitting with his head in his hands muttering that it's impossible
    - [Nkechi](coworker) really isn't coping since they gave her the second region.
    - [Alastair](coworker) is tearing his hair out over the reconciliation
    - I've never seen [Roshan](coworker) like this, shaking before every deadline and apologising for everything.
    - [Dagny](coworker) is running on fumes and close to tears most afternoons
    - Somebody needs to take work off [Emeka](coworker), the man is going under.
    - [Ximena](coworker) had a total meltdown over the shift plan an hour ago.

- intent: inform_self_stress
  metadata: {kind: implied}
  examples: |
    - I sat in the car park for twenty minutes this morning because I couldn't face going in.
    - Every time Outlook pings my stomach drops.
    - I keep waking at 4 and going through the case list in my head.
    - There's too much, I can't keep all these plates spinning any more
    - I can barely keep my head above water with these claims
    - Oh lovely, a fifth urgent project. Just what my shredded nerves needed.
    - My chest goes tight whenever I open the ticket queue.
    - I have nothing left in the tank and the work just keeps arriving.
    - honestly I just want to crawl under the desk and sob until the audit goes away
    - I'm at the end of my tether with this caseload.
    - Sunday nights I feel physically sick thinking about the week ahead.
    - It's all getting on top of me.
    - I can't switch off, I even dream about the spreadsheets and wake with my jaw clenched
    - Don't know how much longer I can carry on at this pace.
    - The walls are closing in with this deadline.
    - I nearly burst into tears when they added one more thing to my list today

- intent: deny_other_stress
  metadata: {kind: multi}
  examples: |
    - Neither [Ottilie](coworker) nor [Rashid](coworker) is stressed.
    - [Eskil](coworker) is relaxed and [Zodwa](coworker) is too

- intent: deny_self_stress+deny_other_stress
  metadata: {kind: multi}
  examples: |
    - Me and [Tamsin](coworker) are feeling nice and relaxed now the stocktake's done

- intent: deny_self_stress+inform_other_stress
  metadata: {kind: multi}
  examples: |
    - I'm fine, it's [Kwabena](coworker) who's stressed.
    - [Joaquim]{"entity": "coworker", "role": "calm"} and I are both doing fine, but keep an eye on [Tess](coworker), she's cracking.
    - [Niamh](coworker) is freaking out over the visit; me, I'm calm.

- intent: inform_other_stress
  metadata: {kind: multi}
  examples: |
    - [Arjun](coworker) is frantic about the demo but [Freya]{"entity": "coworker", "role": "calm"} is totally calm.
    - [Zainab](coworker), [Colm](coworker) and [Hye-jin](coworker) are all burnt out.
    - [Pradeep]{"entity": "coworker", "role": "none"} is on leave, so [Gwen](coworker) is covering and she's not coping.
    - It's not [Lars]{"entity": "coworker", "role": "calm"} who's stressed, it's [Minh](coworker).
    - [Halima]{"entity": "coworker", "role": "none"} thinks [Rory](coworker) is overwhelmed, and I agree with her.
    - Unlike [Stellan]{"entity": "coworker", "role": "calm"}, who's perfectly chilled, [Bronwyn](coworker) is a bag of nerves.
    - Team update: [Uchenna]{"entity": "coworker", "role": "calm"} coping well, [Dov](coworker) very stressed, [Marisol]{"entity": "coworker", "role": "none"} in Leeds until Friday.
    - [Fatou]{"entity": "coworker", "role": "calm"} is okay. [Gregor](coworker) definitely isn't, he's drowning in tickets.
    - I had lunch with [Ilse](coworker) and [Babak](coworker) and they're both at their wits' end.
    - [Tomasz]{"entity": "coworker", "role": "calm"} has calmed right down, and now [Ayesha](coworker) is the one panicking
    - [Ravi](coworker) is under huge strain, as is [Delphine](coworker).
    - [Olamide]{"entity": "coworker", "role": "none"} and [Petra]{"entity": "coworker", "role": "none"} both tell me [Hugo](coworker) is burning out.
    - While [Nasrin]{"entity": "coworker", "role": "none"} was presenting I noticed [Callum](coworker) looked terribly stressed.
    - On nights [Marlon](coworker) is overwhelmed, on days [Ewa]{"entity": "coworker", "role": "calm"} is managing fine.
    - [Siddharth](coworker) is anxious about the merger. [Loretta]{"entity": "coworker", "role": "calm"} isn't.
    - I asked [Yusuf]{"entity": "coworker", "role": "none"} to help [Greta](coworker) because she's so stressed.
    - [Chiara]{"entity": "coworker", "role": "calm"} and [Abebe]{"entity": "coworker", "role": "calm"} are calm enough, but [Duncan](coworker) and [Pilar](coworker) are really feeling the pressure.
    - I thought [Moana]{"entity": "coworker", "role": "calm"} would be the stressed one but she's fine; [Viktor](coworker) is a wreck though.
    - [Lucian](coworker) is on the verge of burnout and [Palesa]{"entity": "coworker", "role": "none"} hasn't even noticed.

- intent: inform_self_stress
  metadata: {kind: multi}
  examples: |
    - [Esra](coworker) is at the dentist, [Jun](coworker) is on a course, and I'm here alone losing my mind with stress.

- intent: inform_self_stress+deny_other_stress
  metadata: {kind: multi}
  examples: |
    - [Sven](coworker) is relaxed about it all, whereas I'm falling to pieces.
    - [Benedikt](coworker) isn't stressed but I certainly am.

- intent: inform_self_stress+inform_other_stress
  metadata: {kind: multi}
  examples: |
    - [Matilde](coworker) and I are both overwhelmed.
    - I'm stressed and so is [Adaeze](coworker).
    - [Kenji](coworker) is stressed, though not half as stressed as me.
    - Between the three of us, [Sakura](coworker), [Owain](coworker) and me, there isn't one who's coping.

- intent: deny_other_stress
  metadata: {kind: names}
  examples: |
    - [Bill](coworker) is relaxed about the electricity bill.
    - [Jean-Baptiste Okoro](coworker) is coping well.
    - [Þórunn](coworker) isn't stressed at all.
    - [Li Na](coworker) seems calm and settled.
    - [Joy](coworker)'s stress has completely gone.
    - [Pat](coworker) is fine, it's his wife who is stressed.
    - [Venkataraman Subramaniam](coworker) is quite relaxed about the cutover.

- intent: inform_other_stress
  metadata: {kind: names}
  examples: |
    - [María José Quintanilla](coworker) is overwhelmed by the grant reporting.
    - [Hope](coworker) is really stressed, I hope someone checks on her.
    - [Nguyễn Văn Khải](coworker) is close to burnout.
    - [Mark](coworker) has ninety essays to mark and he's cracking under it.
    - [Zoë](coworker)'s anxiety about work is getting worse.
    - [April](coworker) has been stressed since March.
    - [Grace](coworker) is frantic because the grace period ends today.
    - [Rob](coworker)'s nerves are shot.
    - Dr [Abdul-Rahman](coworker) is under enormous strain on the ward.
    - [Sunny](coworker) is anything but, she's really stressed
    - To be frank, [Frank](coworker) is not coping.
    - [D'Arcy O'Halloran](coworker) is stressed about the tribunal.
    - [Çağla Yıldız](coworker) looks burnt out to me.
    - [Iris van der Meulen](coworker)'s at her wits' end.
    - [Dawn](coworker) has been in since dawn and is at breaking point.
    - [Miles](coworker) is miles behind and panicking.
    - [Rich](coworker) and [Summer](coworker) are both stressed out.

- intent: inform_self_stress
  metadata: {kind: names}
  examples: |
    - May is our worst month and I'm already stressed.
    - I dread every shift and I've lost all faith that I can keep up.

- intent: other
  metadata: {kind: names}
  examples: |
    - [Siobhán](coworker)'s daughter is stressed about her exams.
    - [François](coworker)'s client is panicking about the delivery date.
    - [Chase](coworker) will chase the missing invoices.
    - [Björn](coworker)'s dog gets anxious when he's left at home.
    - [Penny](coworker)'s laptop is struggling under the load.
    - [Łukasz](coworker)'s brother burnt out and moved to a farm.

- intent: other
  metadata: {kind: neutral}
  examples: |
    - [Ludmila](coworker) moved the stand-up to half nine.
    - I'm working from home on Thursday.
    - [Kwame](coworker) did a brilliant job on the tender.
    - I have three meetings this afternoon and then the dentist.
    - [Rhiannon](coworker) is off with a cold.
    - [Sergio](coworker) is running ten minutes late, trains again.
    - I sent the revised drawings to [Akiko](coworker).
    - [Bilal](coworker) is busy with the quarterly return until two.
    - I really like the new chairs.
    - [Maud](coworker) was annoyed that someone took her mug.
    - [Ikenna](coworker) and [Lotte](coworker) are interviewing in room four.
    - I'm starving, I forgot my sandwiches.
    - The deadline for [Pranav](coworker)'s report is the 14th.
    - [Consuelo](coworker) has been promoted to charge nurse.
    - I'll cover reception while [Dylan](coworker) is at lunch.
    - [Yaw](coworker) is sleepy after his brother's stag do.
    - Just finished the forklift refresher.
    - [Annelise](coworker) says the toner has arrived.
    - I disagree with [Omar](coworker) about the font.
    - [Fyodor](coworker) is on call this weekend and I've got the next one.
    - We signed the lease on the second floor.
    - [Tendai](coworker) brought in samosas, they're in the kitchen.
    - My badge has stopped working on the side door.
    - [Giulia](coworker) is fine with either date.
    - I'm pairing with [Hyun-woo](coworker) on the search bug.
    - [Morag](coworker) has been with the council twenty-two years today.
    - It was [Efrain](coworker) who spotted the error in the totals.
    - I need [Zahra](coworker)'s signature on the purchase order.
    - [Bartholomew](coworker) is excited about the Lisbon conference.
    - I've a sore throat so I'll keep my distance.
    - [Nalini](coworker) works Mondays to Wednesdays.
    - Reviewed [Stig](coworker)'s pull request and left two comments.

- intent: ask_other
  metadata: {kind: noisy}
  examples: |
    - hows [jin](coworker) doin, he ok??

- intent: ask_status
  metadata: {kind: noisy}
  examples: |
    - hw am i doin

- intent: deny_other_stress
  metadata: {kind: noisy}
  examples: |
    - [kasia](coworker)s fine btw no stress
    - [nadira](coworker) isnt stressed shes vibing

- intent: deny_self_stress
  metadata: {kind: noisy}
  examples: |
    - all gud here, chillin 😎
    - nah not stressd just hungry
    - zero stres 2day 🙌
    - feelin calm n rested tbh

- intent: inform_other_stress
  metadata: {kind: noisy}
  examples: |
    - [priyanka](coworker) is loosing it over the deadline lol poor thing
    - omg [deshawn](coworker) is STRESSED stressed
    - [marek](coworker) proper stressin today innit
    - ngl [ayo](coworker) lowkey burnin out
    - [Fenella](coworker) = total stress ball atm
    - fyi [luisa](coworker) v anxious re: audit
    - [sami]{"entity": "coworker", "role": "calm"} mega chill tday, [bea](coworker) freakin out
    - think [hamza](coworker) mite b under 2 much presure
    - [gabi](coworker) aint copin at all fam
    - [OSKAR](coworker) IS BURNT OUT SOMEONE DO SOMETHING

- intent: inform_self_stress
  metadata: {kind: noisy}
  examples: |
    - sooo stresed rn 😩
    - cant cope. too much. help
    - brain fried, 200 unread, abt to cry 😭😭
    - im so overwelmed i cant evn think
    - STRESSED. OUT.
    - drownin in tix again ugh cant keep up
    - stress lvl 📈📈📈 send help
    - am pure stressed oot ma box the day
    - [kev](coworker) stressin me tf out
    - totally relaxed 🙃 only 6 deadlines n a twitching eye

- intent: other
  metadata: {kind: noisy}
  examples: |
    - brb grabbin a coffee w [tolu](coworker)
    - lmaooo [raj](coworker) just replied all 💀
    - tired af, wedding last nite 🥴
    - stres test on stagin passd ✅

- intent: other
  metadata: {kind: offtopic}
  examples: |
    - What's the capital of Burkina Faso?
    - I need a quick recipe for leftover rice.
    - My tomatoes have black spots on the leaves.
    - Convert 72 Fahrenheit to Celsius.
    - I'm dying to see the new dinosaur film.
    - URGENT: what time does the post office shut?
    - I can't decide between the blue sofa and the grey one.
    - Write me a limerick about a goose.
    - That penalty decision was a disgrace.
    - I'm learning the ukulele.
    - How far away is Neptune?
    - I hate coriander with a passion.
    - Find me a cheap flight to Porto in October.
    - My phone battery is nearly dead.
    - Explain how a mortgage offset works.
    - I cried at the end of that book about the horse.
    - is it gonna rain saturday
    - I've just adopted a three-legged cat.
    - Translate "where is the station" into Greek.
    - I'm stuck on seven across, six letters, a kind of heron.
    - Play some bossa nova.
    - Octopuses have three hearts, apparently.
    - I desperately want a pair of those green trainers.
    - How do I get candle wax out of a tablecloth?
    - We're driving to the coast at the weekend.
    - Who won the 1998 World Cup?
    - My sourdough collapsed in the oven.
    - Set a timer for eleven minutes.
    - I think pineapple on pizza is perfectly acceptable.
    - Recommend a podcast about ancient Persia.
    - I lost at chess to a nine-year-old.
    - What's a good name for a narrowboat?

- intent: deny_other_stress
  metadata: {kind: past}
  examples: |
    - [Angus](coworker) used to be anxious all the time, but he's relaxed now.
    - [Temitope](coworker) is no longer stressed.
    - [Malik](coworker) has fully recovered from his burnout and is doing well.
    - [Adwoa](coworker) had a wobble a few weeks back; she's grand now.
    - [Dermot](coworker) was overwhelmed before we hired the assistant and is coping nicely since.

- intent: deny_self_stress
  metadata: {kind: past}
  examples: |
    - I was a mess in January but I'm calm these days.
    - Yesterday's panic has passed, I feel fine.
    - I've stopped stressing about the exam, totally at peace with it
    - The stress I told you about is gone.

- intent: inform_other_stress
  metadata: {kind: past}
  examples: |
    - [Rocco](coworker) was coping in the spring, but he's drowning now.
    - [Naveen](coworker) was stressed last month and he still is.
    - It looked like [Yasmin](coworker) had got over it, but the stress is back.

- intent: inform_self_stress
  metadata: {kind: past}
  examples: |
    - I was fine until Monday and now I'm completely overwhelmed.
    - I used to be so laid back, and look at me now, stressed to bits.

- intent: other
  metadata: {kind: past}
  examples: |
    - I was badly burnt out at my previous firm.
    - [Mirela](coworker) had a really stressful time back in 2019.
    - During her training year [Shreya](coworker) nearly cracked.
    - Remember how stressed [Olaf](coworker) got at the old warehouse?
    - Years ago I had panic attacks before every pitch.
    - [Edwina](coworker) was signed off with stress once, long before I joined.
    - Last Christmas we were all frazzled.
    - [Gudrun](coworker) was so calm during the flood two winters ago.
    - My first year of teaching was the most stressful of my life.
    - Back when we were a startup [Josefina](coworker) barely slept from worry.
    - [Bertil](coworker) gave a talk about how he burnt out in his twenties.
    - At the time of the takeover I felt under enormous pressure.
    - [Ignatius](coworker) found his apprenticeship overwhelming, he told me once.
    - I got really tense on that project in Doha, ages ago now
    - In the last reorg, three years back, [Klaus](coworker) and [Perpetua](coworker) were both at breaking point.
    - [Huda](coworker) was a nervous wreck on her first day, what, six years ago.
    - I remember being very relaxed that summer we had no clients.
    - The 2021 outage had [Soo-ah](coworker) climbing the walls.

- intent: ask_other
  metadata: {kind: question}
  examples: |
    - Is [Rukmini](coworker) stressed at the moment?
    - How's [Anders](coworker) holding up?
    - Do you think [Chinwe](coworker) is burning out?
    - any idea whether [Pascal](coworker) is coping
    - Are [Moira](coworker) and [Hassan](coworker) doing okay?
    - Has [Teodora](coworker) been overwhelmed lately, do you know?
    - I was wondering if [Jamal](coworker) is under too much pressure.
    - [Birgit](coworker) stressed?
    - Would you say [Keira](coworker) is calm or anxious these days?
    - Tell me how [Nnamdi](coworker) is doing.
    - Is everything all right with [Suleiman](coworker)?
    - On a scale of one to ten, how frazzled is [Luca](coworker)?
    - Is [Mbali](coworker) feeling any better, or is it too soon to tell?
    - Could [Einar](coworker) be struggling? I have no idea, I never see him.
    - Quick one, is [Yolanda](coworker) relaxed about the move or not?
    - Can you check whether [Aurelio](coworker) is stressed before I give him this?

- intent: ask_status
  metadata: {kind: question}
  examples: |
    - Do I seem stressed to you?
    - Am I more stressed than usual?
    - would you say im heading for burnout
    - Have I been coping all right, by your reckoning?

- intent: ask_why
  metadata: {kind: question}
  examples: |
    - What makes you think I'm stressed?
    - Why do you have [Osvaldo](coworker) down as stressed?
    - How did you decide that [Kiran](coworker) is fine?

- intent: other
  metadata: {kind: question}
  examples: |
    - What are the early signs of burnout?
    - Can stress give you headaches?
    - Does the company have a stress policy?
    - How do people stay relaxed during an audit?
    - Is it normal for new starters to feel overwhelmed?
    - Did [Harriet](coworker) book the stress management workshop?
    - Who do staff talk to if they're anxious about work?
    - Are you ever stressed, being a bot?
    - What's the difference between pressure and stress?

- intent: other
  metadata: {kind: sense}
  examples: |
    - [Anneke](coworker) is running the stress test on the payments cluster.
    - I must stress that the forms are due on Friday.
    - The boiler pressure is too high again, says [Wojtek](coworker).
    - [Rafiq](coworker) stressed the importance of wearing goggles.
    - The bulb in the projector has burnt out.
    - I'm adjusting the tension on the conveyor belt.
    - [Philippa](coworker) has a stress fracture in her foot from running.
    - That beam is under too much stress at the weld.
    - [Ekow](coworker) is updating the burndown chart.
    - In Polish the stress falls on the second-last syllable, [Jadwiga](coworker) tells me.
    - The database is overwhelmed by the retry traffic.
    - [Marcelo](coworker) is pressure washing the loading bay.
    - I'm cracking on with the invoices.
    - We've relaxed the dress code, per [Hilary](coworker).
    - [Zubair](coworker) got a kernel panic on the build machine.
    - The seedlings are heat stressed so I moved them into the shade.
    - [Ottavia](coworker) is doing a breakdown of the travel costs.
    - I got a parking fine outside the depot.
    - [Neville](coworker) strained his back lifting the paper boxes.
    - The sea's calm, so [Iona](coworker) is taking the survey boat out.
    - I was overwhelmed by all the lovely birthday cards, you're a sweet lot.
    - [Kamala](coworker) specialises in distressed debt.
    - Margins are under pressure across the sector.
    - [Didier](coworker) burnt out the motor on the mixer.
    - I can't stress enough how good [Amina](coworker)'s slides were.
    - My chips are drowning in vinegar.
    - [Sigrid](coworker) ordered two hundred branded stress balls for the expo.
    - The second act needs more tension, according to [Raoul](coworker).
    - I'm writing the chapter on oxidative stress.
    - [Hemi](coworker) is on edge-case testing this sprint.
    - Circuit four is overloaded and [Bashir](coworker) is rewiring it.
    - I chilled the samples and checked the tyre pressure on the van.

- intent: inform_other_stress
  metadata: {kind: stated}
  examples: |
    - [Oluwaseun](coworker) is under far too much pressure with the two tenders running at once
    - Had a coffee with [Marit](coworker) just now and she admitted she's burnt out.
    - I reckon [Declan](coworker) is more stressed than he lets on
    - According to [Shirin]{"entity": "coworker", "role": "none"}, [Bogdan](coworker) is really anxious about the site inspection.
    - [Thandeka](coworker) looked awfully frazzled at handover this morning.
    - Please note that [Haruto](coworker) is showing clear signs of work-related stress.
    - Poor [Imelda](coworker), she's stressed to the eyeballs.
    - the new paralegal, [Tobiah](coworker), seems pretty overwhelmed
    - I can tell [Farrukh](coworker) is feeling the strain.
    - [Ngaire](coworker) has been wound up tight about the accreditation all week
    - You should know [Casimir](coworker) is at breaking point.
    - Nobody on the ward is as stressed as [Precious](coworker) right now.
    - [Yevgenia](coworker) is panicking about the board pack
    - It's fair to say [Anselm](coworker) is not handling the pressure well.
    - [Kofi](coworker) messaged me to say he's really stressed and doesn't know where to start
    - Bit concerned about [Leilani](coworker). She's very tense and anxious lately.
    - [Ruaridh](coworker) is stressing big time over the planning application
    - The stress is clearly getting to [Manjit](coworker).
    - [Odile](coworker) is still stressed, the extra temp hasn't changed that

- intent: inform_self_stress
  metadata: {kind: stated}
  examples: |
    - Not going to dress it up, I am badly stressed about the year-end close.
    - This rota has me completely overwhelmed.
    - My anxiety about this launch is getting out of hand
    - Checking in: stressed, about an eight out of ten.
    - I've been on edge ever since they moved the go-live forward
    - It's only Tuesday and I'm already a nervous wreck over these filings.
    - A little stressed, if I'm honest, though I hate admitting it.
    - I don't think I have ever been this stressed in a job.
    - We're all stressed out of our minds down here in dispatch.
    - Finished the payroll run, ate lunch at my desk, answered forty emails, and I'm still just as stressed as when I walked in.
    - The burnout is real and I've got it bad.
    - I'd be lying if I said I wasn't stressed.
    - Put me down as overwhelmed today.
    - I am feeling too much pressure since the new targets, it is very hard for me.
