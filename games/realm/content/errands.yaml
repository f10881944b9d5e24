# The kinds of work that people give. Offers are speech.
errands:
  - name: Carrying
    cause: want
    where: settlement
    task: arrive
    label: Carry a {thing} to {place}
    pay: 12 silver
    things: [sealed jar, christening spoon, cheese in a cloth, bundle of deeds, mended psalter, hive in a sack]
    offers:
      - This {thing} has to get to {other} at {place}. Keep it upright.
      - I promised {other} a {thing} at Easter. I didn't say which. It's {place}, to the {bearing}.
      - The carrier won't take a {thing}, not after last time. Would you, to {place}?
      - Give {other} at {place} this {thing}, and say nothing. That's the message.
      - If you're going {bearing}, there's a {thing} for {place}. If you're not, you could be.
      - I borrowed a {thing} from {other} nine years ago. I can't face {place} myself.
      - One {thing}, to {other}, at {place}. I've weighed it, so you know.
      - I want this {thing} out of the house and in {place}. Ask for {other}.
    arrive:
      - You ask for {other}, and are pointed at from door to door.
      - "{other} sees what you are carrying from some way off."
      - "{other} is out, and then is found to be in."
      - All {place} knows what you have brought before you find {other}.
    done:
      - "{other} goes over the {thing} for damage, and is disappointed."
      - "{other} takes the {thing} and says that it was the other one."
      - "{other} holds the {thing} for a while without speaking."
      - The {thing} is put on a shelf beside one just like it.
      - You hand over the {thing}, and your arms float up.
    deeds: ["carried the {thing}", "got the {thing} there whole", "went all the way to {place}"]

  - name: Escorting
    cause: want
    where: settlement
    task: arrive
    label: See a {thing} safe to {place}
    pay: 30 silver
    things: [bride, elderly aunt, boy bound apprentice, nervous clerk, witness, wet nurse]
    offers:
      - I've a {thing} to get to {place}, and the roads are what they are.
      - "{other} is expecting a {thing} at {place}. Deliver the same one."
      - Walk a {thing} to {place} for me. You needn't listen.
      - There's a {thing} here who's never been past the pond, and is wanted at {place}.
      - It's only {bearing} to {place}, but a {thing} can't go alone.
      - We've had a {thing} with us since Whitsun. It's time {other} had a turn, at {place}.
      - Look fierce beside a {thing} as far as {place}. That's all.
      - Take a {thing} to {other} at {place}, and don't stop at any fairs.
    arrive:
      - In sight of {place} the {thing} wants to stop and tidy up.
      - The {thing} has not drawn breath since {home}.
      - "{other} is waiting outside {place}, pretending not to be."
      - For the last mile the {thing} walks slower and slower.
    done:
      - "{other} takes charge of the {thing}, who does not look back."
      - The {thing} tells {other} of dangers that you do not recall.
      - The {thing} shakes hands with each of you, and cries.
      - "{other} looks the {thing} over, and says that it can't be helped."
      - It is very quiet without the {thing}.
    deeds:
      - saw the {thing} safe
      - walked the {thing} to {place}
      - put up with the {thing}

  - name: Scouting
    cause: ruin
    where: site
    task: arrive
    label: Go and look at {place}
    pay: 25 silver
    returns: true
    things: [light, thread of smoke, new path, tethered horse, heap of fresh earth, rag on a pole]
    offers:
      - Somebody saw a {thing} at {place}. Go and look. Only look.
      - I want to know how {place} stands, from someone sober.
      - There's talk of a {thing} by {place}, to the {bearing}. I'd like it to be talk.
      - I've been left a share in {place}. Tell me if I should be sorry.
      - Go {bearing} as far as {place}, and come back. The second part's what I'm paying for.
      - I have to report on {place} every seven years. I made up the last one.
      - We'd graze by {place} if it weren't for the {thing}. See what it means.
      - My youngest swears to a {thing} at {place}. I need to know whether to apologize.
    arrive:
      - You lie on your fronts and give {place} an hour.
      - You walk once round {place}, at a civil distance.
      - There has been a {thing} here, right enough. You note what else.
      - You pace out the front of {place}, and cut the number on a stick.
    done:
      - You have seen what there is to see from outside.
      - It is enough to tell {giver}, with a little arranging.
      - You fix {place} in your minds. It does the same for you.
      - "{giver} will not like it, but did ask."
      - You agree on what you saw, after a time.
    deeds: ["went to look at {place}", "brought word of {place}", "saw about the {thing}"]

  - name: Gathering
    cause: want
    where: wild
    task: trial
    label: Find a {thing} in {place}
    pay: 18 silver
    returns: true
    things:
      [mandrake root, basket of bog myrtle, wild bees' comb, bag of oak galls, clump of eyebright, sack of dyer's moss]
    offers:
      - I need a {thing}, and my knees won't go to {place}.
      - There's a {thing} to be had in {place}, if you know where. I don't.
      - Bring me a {thing} from {place}. Not the kind that looks like it.
      - The one who used to fetch my {thing} has married. Try {bearing}, in {place}.
      - A {thing}, from {place}, and never mind what for.
      - The town wants a crown for a {thing}, and it's lying about free in {place}.
      - My mother always got a {thing} in {place}. By a stone, she said.
      - Go {bearing} and get me a {thing}. Wash afterwards.
    arrive:
      - This is the sort of ground for it. So is all the rest.
      - Somewhere here is a {thing}, keeping still.
      - It is much as {giver} described, but wider.
      - You put down the packs and start looking at your feet.
    ways:
      - label: Look where it should be
        knack: herbs
        minutes: 180
        say:
          - You think where you would be, and there it is.
          - The north side, in the damp. Naturally.
          - You smell it first.
          - You pass over three false ones and take the true.
        fail:
          - You get a fine lot of the wrong thing.
          - Something has had it first.
          - You come up in a rash.
          - It was here last year.
      - label: Quarter the ground
        knack: notice
        minutes: 360
        say:
          - It is under the packs.
          - On the last cast, there it is.
          - You fall over it.
          - A bird goes to it, and you follow.
        fail:
          - You find a horseshoe.
          - Everything begins to look like it.
          - You search one patch twice and another never.
          - The light goes.
    done:
      - You pack the {thing} in grass.
      - It does not look worth the walk.
      - You have a {thing}, and stained fingers.
      - You take the {thing}, and leave enough for next year.
      - The {thing} makes itself known to everything else in the pack.
    deeds:
      - found the {thing}
      - fetched the {thing} from {place}
      - knew a {thing} when you saw one

  - name: Mending
    cause: want
    where: here
    task: trial
    label: Mend the {thing}
    pay: 16 silver
    things: [well windlass, bell frame, sluice gate, great oven, footbridge, dovecote roof]
    offers:
      - The {thing} has gone again. Are you handy?
      - Everyone uses the {thing}, so it's nobody's job.
      - The man who understood the {thing} is dead.
      - We've been meaning to see to the {thing} since the old king.
      - I only touched the {thing}. Put it right before it's noticed.
      - There's money put by for the {thing}, and I'm tired of guarding it.
      - Hear that noise? That's the {thing}. It shouldn't.
      - We've tried praying over the {thing}.
    arrive:
      - The {thing} is mostly earlier repairs.
      - A small crowd has come to see you look at the {thing}.
      - You touch the {thing}, and a piece comes off.
      - Somebody has tied up the {thing} with a garter.
    ways:
      - label: Do it properly
        knack: craft
        minutes: 360
        say:
          - You take it apart, and it goes back with nothing over.
          - One peg was the whole trouble.
          - You cut out the rot and let in new.
          - It fits with a click that you feel in your heels.
        fail:
          - There is a piece left over.
          - It works, backward.
          - You mend the part that was sound.
          - You cut it twice, and it is still too short.
      - label: Heave it true and wedge it
        knack: force
        minutes: 180
        say:
          - It groans, and goes home.
          - You hold it while the wedges go in.
          - One good blow, in the right place.
          - It gives up before you do.
        fail:
          - It moves, and then moves back.
          - Something cracks, possibly you.
          - Now it leans the other way.
          - The wedge is found some way off.
      - label: Mend it with a spell
        knack: mend
        minutes: 10
        say:
          - It remembers how it was.
          - The cracks close like eyes.
          - It is as new, which nobody recognizes.
          - There is a creak, in reverse.
        fail:
          - It is too used to being broken.
          - A nearby bucket is made perfect.
          - It holds while you look at it.
          - Nothing takes.
    done:
      - The {thing} is tried by everyone in turn.
      - It is agreed that the {thing} was better before it first broke.
      - "{giver} pats the {thing} like a horse."
      - You put your mark on the {thing}, underneath.
      - The {thing} will outlast several of those watching.
    deeds: ["mended the {thing}", "saw to the {thing}", "put the {thing} right"]

  - name: Settling a quarrel
    cause: want
    where: settlement
    task: trial
    label: Make peace with {other} at {place}
    pay: 28 silver
    returns: true
    things: [pear tree, pew, boundary ditch, dead man's bed, swarm of bees, remark at a funeral]
    offers:
      - I've not spoken to {other} in six years, over a {thing}. Go to {place} and do it for me.
      - Tell {other} at {place} that I'm not sorry, but I'm willing.
      - The lawyers have had more than the {thing} was worth. See {other}, at {place}.
      - Our children want to marry, and there's still the {thing}. Talk to {other} at {place}.
      - I'm getting old, and so is {other}. It was only a {thing}. It's {place}, to the {bearing}.
      - I've been refused absolution till I settle with {other} of {place}.
      - I was wrong about the {thing}. Get {other} at {place} to make it up without learning that.
      - It needs strangers. Everyone from here to {place} has taken a side on the {thing}.
    arrive:
      - "{other} hears the name of {giver}, and goes on chopping, harder."
      - "{other} has kept a list."
      - You have the {thing} from {other}, and would not know it for the same story.
      - "{other} has been waiting years for someone new to tell."
    ways:
      - label: Hear it all out
        knack: talk
        minutes: 240
        say:
          - Toward evening the grievance runs dry.
          - You find what it was really about.
          - You say that it must have been hard, and that is all it took.
          - You get a laugh, and it cannot be taken back.
        fail:
          - You say that there are two sides.
          - You bring up a part that had been forgotten.
          - You yawn.
          - You end by being quarrelled with.
      - label: Improve the message
        knack: lie
        minutes: 60
        say:
          - You report tears.
          - Each is to believe that the other gave way.
          - You mention a cough, and how short life is.
          - It is the handsomest apology ever not made.
        fail:
          - You overdo it. Nobody from there ever said please.
          - You are asked for the exact words, twice.
          - You differ on the details.
          - It is believed, and gloated over.
    done:
      - "{other} supposes that it might be let drop."
      - "{other} sends back a pot of something, with no message."
      - "{other} asks gruffly how {giver} is keeping."
      - The {thing} is not to be mentioned again, starting shortly.
      - "{other} looks lost, like someone who has had a tooth out."
    deeds:
      - made peace with {other}
      - settled the matter of the {thing}
      - got {other} to see sense

  - name: Collecting a debt
    cause: want
    where: settlement
    task: trial
    label: Collect from {other} at {place}
    pay: 30 silver
    returns: true
    things: [plough ox, load of wool, wedding dinner, millstone, tun of wine, grey mare]
    offers:
      - "{other} at {place} has had a {thing} of me and never paid."
      - Here's my half of the tally. The other's at {place}, with {other}.
      - I've sent three letters to {other} about the {thing}. You're the fourth.
      - Go to {place} and stand near {other} until money comes out.
      - It's not the price of the {thing}, it's the principle. Get the price, though. {other}, at {place}.
      - I hear {other} has a new hat. That's my {thing}, walking round {place}.
      - "{other} will cry. Take no notice. It's {place}, to the {bearing}."
      - I owe because I'm owed. It all stops with {other}, at {place}.
    arrive:
      - "{other} is said to be dead, by a voice very like that of {other}."
      - "{other} was just about to send it."
      - You find {other} at dinner, putting a cloth over it.
      - "{other} remembers no {thing}, and besides it was a bad one."
    ways:
      - label: Come to terms
        knack: bargain
        minutes: 120
        say:
          - You knock off a penny and the rest follows.
          - You take some in coin and sell the remainder next door.
          - You work out the interest aloud.
          - You let it be thought a victory.
        fail:
          - You nearly lend some more.
          - You are offered a goat, in instalments.
          - It is proved that the debt runs the other way.
          - You get a promise, the same as the last.
      - label: Loom
        knack: threaten
        minutes: 30
        say:
          - You pick things up and put them down.
          - You ask whether that thatch is dry.
          - You say nothing, in a row.
          - You sit, and begin taking off your boots.
        fail:
          - A very large nephew comes in.
          - You hit your head on the beam.
          - Better than you have tried.
          - The neighbours gather, and not on your side.
    done:
      - It was in the house all the time.
      - "{other} pays like someone giving blood."
      - The two halves of the tally meet at last.
      - "{other} hopes that {giver} chokes on it, and wants a receipt."
      - "{other} pays, and asks if you would collect from someone else."
    deeds:
      - got the money out of {other}
      - collected for the {thing}
      - brought {other} to book

  - name: Nursing
    cause: sickness
    where: here
    task: trial
    label: Nurse the sick of {place}
    pay: 45 silver
    things: [sweating fever, spotted fever, flux, quinsy, shaking ague, dry cough]
    offers:
      - It's a {thing}, and there aren't enough of us standing.
      - Have you had the {thing}? Would you risk it?
      - I've not been to bed for four nights. Take a turn.
      - There are houses where nobody can lift the jug.
      - The physician sent his advice from the next parish.
      - It's the children now.
      - I can't pay what it's worth, to sit with a {thing}.
      - Everyone who could leave has. You've only just come, so I'm asking.
    arrive:
      - The sick are laid in a barn, in rows, by family.
      - It is the quiet that you notice.
      - "{giver} hands you a bucket and a rag."
      - Somebody takes you for a relation, and you let them.
    ways:
      - label: Tend them
        knack: heal
        minutes: 2880
        say:
          - You turn them, wash them and make them drink, and again.
          - You part the sick from the well, and burn the straw.
          - On the second night the worst of them sweats, and sleeps.
          - You stop the bleedings and start the broth.
        fail:
          - You do everything right, and it makes no difference.
          - They mend by day and sink by night.
          - You fall asleep at the wrong time.
          - Two more are carried in.
      - label: Brew a remedy
        knack: herbs
        minutes: 1440
        say:
          - Willow bark, by the cauldron.
          - It tastes so bad that they get up to avoid it.
          - You find the right leaf behind the church.
          - A spoonful every hour, and it stays down.
        fail:
          - It does not stay down.
          - The herb is too old.
          - It cures something that they did not have.
          - There is not enough to go round.
    done:
      - Somebody complains about the food, and {giver} has to sit down.
      - A child asks to go out.
      - There are no new ones today, nor the next.
      - The straw is taken down from the doors.
      - The {thing} goes out of {place} like a tide, leaving things.
    deeds:
      - nursed {place} through the {thing}
      - stayed when the {thing} came
      - sat up with the sick

  - name: Finding a stray
    cause: want
    where: wild
    task: trial
    label: Find the {thing} in {place}
    pay: 15 silver
    returns: true
    things: [ewe, heifer, sow, donkey, gander, colt]
    offers:
      - My {thing} has gone off toward {place}. Again.
      - Have you seen a {thing}? You'd remember. Try {bearing}.
      - Somebody left the gate, and the {thing} is in {place} by now.
      - That {thing} is all the dowry there is, and it's loose in {place}.
      - It's not my {thing}, that's the trouble. I was minding it. It went {bearing}.
      - The child won't eat till the {thing} is found. Look in {place}.
      - There's a {thing} in {place} that answers to Duchess, when it suits.
      - Find my {thing} before something else does. It likes {place}.
    arrive:
      - There is room here for any number of strays.
      - You call, feeling foolish.
      - Something has been eating in a straight line.
      - You stand and try to think like a {thing}.
    ways:
      - label: Follow the tracks
        knack: track
        minutes: 180
        say:
          - The trail visits everything edible, and ends in a bush.
          - You find it stuck, and glad to be.
          - The prints go in a ring, and it is behind you.
          - A tuft here, a dropping there, and then a face.
        fail:
          - You track down somebody else's.
          - The trail ends on stone.
          - It has walked in the stream, like a felon.
          - You find your own tracks.
      - label: Call it in
        knack: beasts
        minutes: 120
        say:
          - You rattle a pail, and are nearly knocked down.
          - You sit with your back turned until it cannot bear it.
          - You hit on the right noise.
          - It comes, as if it had been looking for you.
        fail:
          - It comes to just beyond reach.
          - Several other things come.
          - You are answered, from further off each time.
          - You lose the bait.
    done:
      - The {thing} is fatter than when it left.
      - You get a cord on the {thing}, and it on you.
      - The {thing} shows no remorse.
      - The {thing} sets off for {home} ahead of you.
      - The {thing} is whole, and mostly burrs.
    deeds: ["found the {thing}", "brought the {thing} home", "went after that {thing}"]

  - name: Harvest
    cause: want
    where: here
    task: trial
    label: Help get in the {thing}
    pay: 20 silver
    seasons: [summer, autumn]
    things: [barley, wheat, rye, late hay, bean crop, flax]
    offers:
      - The {thing} is ready and the weather's not going to wait.
      - Can you bend? Then you can get in the {thing}.
      - My reapers have gone where it's a halfpenny more.
      - The lord's had all our days, and our own {thing} is still standing.
      - Two days in the {thing}, with ale.
      - My knee says rain by Friday, and there's the {thing} out.
      - You've blades. I've the {thing}. Think about it.
      - If the {thing} isn't in, we eat acorns.
    arrive:
      - The field is bigger from inside.
      - You are put at the end of the line, behind a grandmother.
      - "{giver} is looking at the sky."
      - There is a cloud, the size of a hand.
    ways:
      - label: Take your place in the line
        knack: farm
        minutes: 1440
        say:
          - You find the swing, and it carries you.
          - By noon you are no longer being waited for.
          - Your rows are pointed out to the young.
          - You bind as fast as they cut.
        fail:
          - The grandmother laps you.
          - Your bundles come undone.
          - You cut mostly ankle.
          - It all has to be gone over again.
      - label: Carry until dark
        knack: endure
        minutes: 1800
        say:
          - You carry until you are a thing that carries.
          - The last load goes in by lantern.
          - Your blisters get blisters, and hold.
          - You outlast the horse.
        fail:
          - Your back goes, with a small sound.
          - You sit down for a moment, and it is morning.
          - The load comes off in the lane.
          - The sun has a word with you.
    done:
      - The first drops fall as the barn door shuts.
      - You ride in on the last load.
      - The {thing} is in. Nobody can lift a cup, but they manage.
      - "{giver} stands in the barn, just smelling it."
      - You will be finding the {thing} in your clothes until spring.
    deeds: ["got the {thing} in", beat the rain, worked like a native]

  - name: Reading
    cause: want
    where: here
    task: trial
    label: Make out the {thing}
    pay: 22 silver
    things: [old charter, will, letter from abroad, court roll, book of receipts, lease]
    offers:
      - I've had this {thing} a year, and I daren't ask anyone local.
      - The mice have been at the {thing}. I need a fair copy while there's some left.
      - I'm told this {thing} says I owe. Does it?
      - We found a {thing} in the thatch.
      - Can you read? Really, or like the clerk?
      - There's a {thing} that would settle it, if anyone knew what it said.
      - Whoever wrote this {thing} had a grudge against readers.
      - Read me the {thing}. If it's bad, read it slowly.
    arrive:
      - The {thing} has been used to cover a jar.
      - The hand is like a hedge in winter.
      - "{giver} holds the candle, too close."
      - The {thing} is brought out of three wrappings.
    ways:
      - label: Read it through
        knack: letters
        minutes: 240
        say:
          - Once you see that those are esses, it runs.
          - You have it, down to the clerk's complaint about the cold.
          - It turns on one small word, and you find it.
          - You copy it fair, in half the space.
        fail:
          - It is either a meadow or a widow.
          - The fold has eaten the verb.
          - You get a headache and the date.
          - You blot it.
      - label: Work out what it must say
        knack: lore
        minutes: 360
        say:
          - These things always go the same way, and so does this.
          - You know the seal, and the rest follows.
          - You remember the case.
          - An old rhyme supplies the gap.
        fail:
          - You reconstruct something much more interesting.
          - It is from the wrong reign.
          - Your version has a giant in it.
          - Nobody has said that for centuries.
    done:
      - "{giver} has you say one part again."
      - It is better than {giver} feared, and duller.
      - "{giver} is owed a goose a year, it seems, and has been since birth."
      - "{giver} folds the {thing} small, and is quiet."
      - "{giver} knew it all along."
    deeds:
      - made out the {thing}
      - read what nobody could
      - told {giver} what the {thing} said

  - name: Clearing a lair
    cause: lair
    where: site
    task: clear
    label: Clear the {foes} out of {place}
    pay: 150 silver
    returns: true
    things: [plough team, winter's corn, flock, barn, hay crop, good dog]
    offers:
      - It's about the {foes} at {place}. We've had a collection.
      - We lost a {thing} to the {foes} at {place}. Next it'll be one of us.
      - I want {place} empty. I don't ask how.
      - We've written to the sheriff about the {foes}. Now we're asking you.
      - It's the {foes} or us, and we've got the crops in. {place}, to the {bearing}.
      - This was for the church roof. It's yours if we hear no more of the {foes} at {place}.
      - I'm tired of sleeping in my boots. Go to {place}.
      - You can't pay off {foes}. We tried, with a {thing}, left outside {place}.
    arrive:
      - The path from {home} is well worn, and not by its people.
      - You find what is left of a {thing}.
      - So this is home, to the {foes}.
      - It looked smaller when {giver} described it.
    done:
      - "{place} has seen the last of the {foes}."
      - You take something to show {giver}.
      - They can leave the hens out at {home} now.
      - You go through once more, to be able to swear to it.
      - Much of what is lying about came from {home}.
    deeds:
      - cleared {place}
      - rid {home} of the {foes}
      - went into {place} after the {foes}

  - name: Hunting
    cause: beast
    where: wild
    task: fight
    label: Hunt the {foes} in {place}
    pay: 60 silver
    returns: true
    things: [calf, pedlar, pack pony, shepherd's boy, brood mare, hound]
    offers:
      - We've seen {foes} in {place}, and we're a {thing} short.
      - Nobody will go for wood to the {bearing}, for fear of {foes}.
      - There's a price on the {foes} in {place}. It went up this morning.
      - We dug a pit for the {foes}, and caught the priest. You try. {place}.
      - I saw what {foes} did to a {thing}. Go to {place}.
      - Better that you meet the {foes} in {place} than that we do here.
      - Our huntsman went after the {foes}, and has taken up weaving.
      - Go {bearing} and look edible. The {foes} will do the rest.
    arrive:
      - The birds have stopped.
      - You find where the {thing} got to.
      - The tracks are fresh, and then they are on top of yours.
      - You get the wind in your faces, and wait.
    done:
      - That is the end of the {foes}.
      - You take proof, and wrap it well.
      - One by one the birds start again.
      - It will be a bigger story by the time it reaches {home}.
      - It does nothing for the {thing}, but it is done.
    deeds:
      - hunted down the {foes}
      - made {place} safe
      - paid them out for the {thing}

  - name: Standing guard
    cause: raid
    where: here
    task: fight
    label: Stand guard against the {foes}
    pay: 70 silver
    things: [tithe barn, sheepfold, mill, seed store, ford, church door]
    offers:
      - The {foes} will be back. We've still got the {thing}.
      - Stand by the {thing} tonight. We'll be behind you, some way.
      - We've eleven pitchforks and no idea. Will you stay?
      - If we lose the {thing} to the {foes}, we're finished here.
      - They come at the dark of the moon, and look at it.
      - I want the {foes} to find somebody in, for once.
      - One night's work, at the {thing}. It may be a long one.
      - We hid last time. I didn't like what I heard.
    arrive:
      - One by one the lights of {place} go out.
      - You wait by the {thing}. A dog begins, and is hushed.
      - "{giver} brings you something hot, and hurries off."
      - Toward morning, part of the hedge moves.
    done:
      - Doors open, a crack at a time.
      - The sun comes up on the {thing}, still there.
      - The men of {place} arrive, armed, just too late.
      - "{giver} counts everyone, and it comes out right."
      - The {foes} will remember {place} differently now.
    deeds: ["held the {thing}", "stood up to the {foes}", "kept watch over {place}"]

  - name: Rebuilding
    cause: raid
    where: here
    task: trial
    label: Raise the {thing} again
    pay: 35 silver
    things: [barn, stockade, cow house, widow's cottage, granary, gatehouse]
    offers:
      - The {foes} left us the ground the {thing} stood on.
      - We've timber for the {thing}, and no backs.
      - If the {thing} goes up again, people will stay.
      - I can't look at that gap where the {thing} was.
      - There are three families in my loft until we've dealt with the {thing}.
      - Our carpenter met the {foes}. Can you use an adze?
      - It's the second {thing} I've lost. Make this one ugly.
      - I want the {foes} to see it standing.
    arrive:
      - The nails have been raked out and straightened.
      - People stand about where the {thing} was, holding things.
      - "{giver} has pegged it out, a little bigger."
      - One post is left, and you start from that.
    ways:
      - label: Frame it
        knack: craft
        minutes: 2880
        say:
          - The joints draw up tight.
          - It is square, which the old one never was.
          - You save more of the old timber than anyone hoped.
          - The pegs go home like a tune.
        fail:
          - The two sides are for different buildings.
          - The green oak twists.
          - You number the beams, and it rains.
          - It stands until leaned on.
      - label: Get everyone on the ropes
        knack: talk
        minutes: 1440
        say:
          - You go from door to door, and they come.
          - You set one family against another, to see who is faster.
          - Somebody starts a song, and up it goes.
          - You ask the oldest for advice, and the rest turn out to stop you taking it.
        fail:
          - They ask what the use is.
          - Everyone comes, to give orders.
          - They pull, but not at once.
          - Four come, and one is three years old.
    done:
      - A green bough is tied to the top of the {thing}.
      - The {thing} stands, very yellow.
      - Somebody unpacks a cart that had been packed.
      - "{giver} opens and shuts the door several times."
      - Sparrows have moved in by evening.
    deeds:
      - raised the {thing}
      - built up what the {foes} pulled down
      - put {place} back together

  - name: Recovering an heirloom
    cause: ruin
    where: site
    task: reach
    label: Bring the {thing} out of {place}
    pay: 90 silver
    returns: true
    things: [silver mazer, seal ring, christening bowl, old sword, ivory comb, book of hours]
    offers:
      - My grandfather took our {thing} into {place}. We don't need him back.
      - There's a {thing} in {place} with my family's mark on it.
      - I can't prove who I am without the {thing}, and it's in {place}.
      - It was hidden in {place} for safety, our {thing}. It's been very safe.
      - My mother keeps asking for the {thing}. It's at {place}, and she hasn't long.
      - Keep whatever else is in {place}. I want the {thing}.
      - My brother lost the {thing} at {place}, for a dare. It'll be right at the back.
      - No bride of ours has married without the {thing}. It's in {place}, to the {bearing}.
    arrive:
      - Somewhere in there is a {thing}.
      - "{giver} made it sound like a cupboard."
      - The family mark is scratched by the way in, with an arrow.
      - It will be at the far end. Things are.
    done:
      - The {thing} is smaller than described, and has a dent.
      - You rub the {thing} with a cuff, and there is the mark.
      - The {thing} has left its shape in the dust.
      - Somebody had wrapped the {thing} in a coat.
      - You have the {thing}. It weighs very little, considering.
    deeds:
      - brought back the {thing}
      - got the {thing} out of {place}
      - gave a family back its {thing}

  - name: Rescue
    cause: lair
    where: site
    task: reach
    label: Get the {thing} out of {place}
    pay: 120 silver
    returns: true
    things: [goose girl, miller's son, tax clerk, old midwife, bell ringer, apprentice]
    offers:
      - The {foes} took the {thing}. To {place}, we think.
      - We found one shoe. The {thing} was seen alive, going {bearing}.
      - I don't care about the {foes}. Just get the {thing} out of {place}.
      - It was me that sent the {thing} that way. Please.
      - There's been a voice calling at {place}. It's the {thing}.
      - They're talking of a funeral for the {thing}. I'd like {place} looked in first.
      - Nobody much liked the {thing}, but you can't leave a person to {foes}.
      - Every day you think about it is a day the {thing} is in {place}.
    arrive:
      - A strip of cloth has been tied where you would see it.
      - Heels were dragged here.
      - You listen, and think that you hear a cough.
      - Crumbs lead in. Somebody kept their head.
    done:
      - The {thing} is alive, and asks what kept you.
      - The {thing} has been scratching off the days, and has one too many.
      - The {thing} takes hold of your sleeve, and keeps it.
      - You find the {thing} thin, filthy and most of the way through a rope.
      - The {thing} wants to know who has been feeding the cat.
    deeds:
      - saved the {thing}
      - brought the {thing} out alive
      - took the {thing} back from the {foes}
