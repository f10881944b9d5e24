# Coming to places, and staying in them.
words:
  - name: opening
    lines:
      - You come into {county} with sore feet and no engagements. The first roof is at {place}, a {kind} where nobody knows anything against you.
      - The carrier goes no further than {place}, so neither do you. All {county} lies beyond this {kind}, and the carrier does not recommend it.
      - They say there is work in {county} for people who are not particular. You have got as far as {place}, a {kind}, and become less particular by the mile.
      - Your map of {county} was bought from a man who had never been. It is right about {place}, which is a {kind}, and after that it is mostly decoration.
      - You count your money on a wall at {place}, and count it again. Somebody in this {kind}, or somewhere in {county}, will have to need you.

  - name: carrying-on
    lines:
      - That business is behind you, and already being told wrong. The road brings you to {place}, in {county}.
      - You meant to go home afterwards. Somehow it is {county} instead, and {place}, and nobody has mentioned turning round.
      - The bruises have gone yellow by the time you reach {place}. Nobody in {county} has heard what you did, though you leave pauses.
      - One thing finished, you find you have the habit. {place} is as good a door into {county} as any.
      - You cross into {county} by a stone with the name worn off. At {place} they ask if you are looking for work, and you find that you are.

  - name: first.town
    lines:
      - You smell the tanneries of {place} before you see the spires. The gatekeeper charges for wheels and hooves, and looks hard at your feet.
      - "{place} has a wall, four churches and a pillory with a waiting list."
      - The upper floors of {place} lean together over the street, so that neighbours can quarrel without coming down.
      - It is market day in {place}, or else it is always like this. A pig goes by on business of its own.
      - Every bell in {place} strikes the hour, one after another, for a quarter of it.

  - name: first.castle
    lines:
      - "{place} was built against an enemy who never came. There is washing on the battlements."
      - At {place} a voice in the gatehouse asks your business, and then asks someone else if that is allowed.
      - The moat of {place} is green and perfectly still. The drawbridge has been down so long that it has a verge.
      - "{place} shows you eighty feet of blank wall and, at the very top, a pot of marjoram."
      - Masons are raising one tower of {place} with stone taken from another.

  - name: first.village
    lines:
      - "{place} is one street and a pond. By the time you reach the pond, everybody knows how many you are."
      - The geese of {place} come out to meet you. The people wait to see how that goes.
      - "{place} has a church too big for it, built in a good year for wool."
      - A child on a gate watches you all the way into {place}, then runs ahead to get it wrong.
      - The houses of {place} stand round the green with their backs to the weather, like cattle.
      - There is a bush hung over one door in {place}, which means ale, and a path worn to it from all the others.
      - "{place} has new stocks and an old well. You are told who paid for each."
      - At {place} the smoke comes out through the thatch wherever it can. Somebody is calling a pig by its full name.
      - Half of {place} lies on one side of a ditch and half on the other. You are asked which you want, and it seems to matter.
      - An old man outside {place} tells you that you are nearly there, and that it isn't worth it.

  - name: first.manor
    lines:
      - "{place} is a hall, a barn and a dovecote. The barn has the best roof."
      - The arms over the gate of {place} have been recut to take in a rich wife.
      - Six hounds of six kinds escort you up to {place}, and lose interest at the door.
      - "{place} has one glazed window. You are brought round by the side that shows it."
      - At {place} the rents are being counted on a chequered cloth, and nobody looks up until the end of the row.

  - name: first.abbey
    lines:
      - The porter of {place} slides back a shutter, blesses you, and asks how long you were thinking of staying.
      - "{place} is vowed to poverty, and has the finest drains in the county."
      - You reach {place} in the middle of a psalm. It appears that one always does.
      - "Fishponds, hives, a mile of good wall: {place} has renounced the world and kept the best of it."
      - At {place} they wash your feet, as the rule requires, and change the water twice.

  - name: first.tower
    lines:
      - "{place} has more windows inside than out. The door opens just before you knock, and sticks."
      - The smoke from {place} goes against the wind. Milk has been left a good way from the step.
      - No bird sits on {place}. They wait in a row on the nearest fence.
      - A notice at {place} says that there is no cure for love and no lead wanted.
      - The top of {place} has been rebuilt several times, and pieces of the earlier tops lie about at some distance.

  - name: first.power
    lines:
      - At {place} the hair lifts on your arms and stays up.
      - Rags are tied all about {place}. They stir, one at a time, as if being counted.
      - It is very quiet at {place}. What you say arrives a moment before you say it.
      - The beasts' tracks all bend round {place}, in a ring as true as a wheel.
      - At {place} you taste pennies, and remember something that happened to somebody else.

  - name: again
    lines:
      - "{place} again. The same dog gets up, and thinks better of it."
      - You come into {place} by the short way, now that you know it.
      - Somebody at {place} says that they heard you were dead, and seems put out.
      - "{place} has got on without you."
      - The puddle at the entrance to {place} has kept your place.
      - At {place} a conversation is resumed that you had thought was over.
      - You know {place} by its smoke before you can see a roof.
      - A child at {place} is doing your walk.
      - They have mended a gate at {place}. You are taken to see it.
      - Your feet find {place} without being asked.
      - At {place} you are counted as you come in, and the number is passed along.
      - "{place} looks smaller than you left it, and a good deal more comfortable."
      - Somebody nods to you at {place}. It has taken until now.
      - The cat at {place} has had the bench since you left, and does not mean to discuss it.
      - Back at {place}, you are told that you look thinner.
      - A glove that you lost at {place} is waiting on a post.
      - You reach {place} just after something has been eaten.
      - At {place} a wager is settled as you walk in.
      - The same two people are leaning on the same wall at {place}. They have changed ends.
      - You scrape your boots at {place}, on a stone that is getting to know them.
      - "{place} smells of onions and wet wood. You had not known that you missed it."
      - Nobody at {place} asks where you have been. They tell you, and are nearly right.
      - A shutter opens at {place}, says that it's only them, and shuts.
      - The ladder that was up at {place} is still up.
      - At {place} they call you by your names, though not each by your own.
      - You duck for the low beam at {place}, and feel like a native.

  - name: season.spring
    lines:
      - There is a lamb in a box by every hearth in {place}.
      - All the bedding in {place} is out of doors, being beaten.
      - The children of {place} are posted in the barley with stones, against the rooks.
      - "{place} is down to the last of the salt fish, and speaks of it bitterly."
      - The cattle of {place} are let out, and stand blinking like prisoners.
      - Somebody at {place} has heard a cuckoo, and somebody else heard it first.
      - They are beating the bounds of {place}, and a boy at each corner so that he remembers.
      - Swallows are looking over the eaves of {place}.
      - The winter's dung is leaving {place} by the cartload.
      - Everything that can be limewashed in {place} has been, and part of a cat.
      - The hens of {place} have come back into lay, and want it known.
      - They are eating nettles at {place}, and saying how good it is for the blood.
      - A plough is being blessed at {place}, and then mended.
      - The blackthorn is out round {place}, and the old people have put on another coat.
      - Goslings cross {place} in a line, stopping all business.
      - The ditches of {place} are being cleared, and things found that were blamed on neighbours.
      - Two people at {place} are taking a long time to draw one bucket.
      - Bean rows are being pegged out at {place}, a little wider than last year.
      - The bees of {place} are flying, and have been told who died in the winter.
      - A tall pole lies ready at {place}. The clergy are walking round it.
      - Sparrows are taking the thatch of {place} away, a straw at a time.
      - The pear trees at {place} are in flower, and everyone is sure of a frost.
      - They are grafting apples at {place}, with clay and bad language.
      - The seed corn at {place} is measured out before witnesses.
      - There is new butter at {place}, as pale as a candle.

  - name: season.summer
    lines:
      - Everyone in {place} who can stand is in the hay.
      - They are shearing at {place}. The sheep come out looking robbed.
      - The pond at {place} has shrunk, and the ducks are taking turns.
      - Linen lies bleaching all round {place}, with a girl to keep the geese off.
      - A swarm has left {place}, followed by a family beating pans.
      - The dogs of {place} lie where the shade will be.
      - Last year's corn is gone at {place} and this year's is green. The bread has beans in it.
      - Somebody is sharpening a scythe at {place}, always just out of sight.
      - The children of {place} are purple to the elbow and have not been near the fruit.
      - Flax is rotting in the pits at {place}. You are told that one stops noticing.
      - The thatcher has come to {place}, and is being courted like a bishop.
      - Wasps have the freedom of {place}.
      - Cheeses are being turned at {place}, and spoken to.
      - The well rope at {place} has had a length added.
      - They are pulling thistles at {place}, in the one pair of gloves.
      - A wool buyer is going through the fleeces of {place}, looking sorry.
      - The doors of {place} stand open, and hens go in and out like relations.
      - There are new rushes on the floors of {place}, over the old ones.
      - Swifts go screaming round {place} until it is too dark to see them.
      - The old men of {place} bite a grain of wheat each, and disagree.
      - They are at the archery butts at {place}, as the law requires, playing bowls.
      - The milk at {place} is turning faster than it can be drunk.
      - Somebody at {place} is asleep under a cart, with a rake placed to suggest otherwise.
      - Peas are being shelled on every step in {place}.
      - A bonfire has been built at {place}, and is being guarded from those who built it.

  - name: season.autumn
    lines:
      - "{place} is threshing. There is chaff in the ale."
      - The pigs of {place} are being made much of, and suspect nothing.
      - Every sill in {place} has apples on it, not touching.
      - It is rent day at {place}, and everyone has put on their worst clothes.
      - They are burning stubble at {place}, and watching the wind.
      - The geese of {place} are being walked through tar and sand, to shoe them for market.
      - Woodpiles are going up at {place}, with glances at the neighbours'.
      - The cider press at {place} groans all day, and the wasps walk home.
      - They are deciding at {place} which beasts will see the spring.
      - Gleaners come into {place} bent, and take some time to straighten.
      - The last sheaf hangs over a door at {place}, dressed in a baby's cap.
      - Salt has gone up at {place}, as it does each year to general surprise.
      - Onions hang in ropes all over {place}.
      - The swallows have left {place}. It is held that they are in the pond.
      - They are stuffing the cracks of {place} with moss.
      - Servants stand about at {place} waiting to be hired, each with a token of the trade.
      - The tithe is being picked out at {place}. Every tenth sheaf is oddly small.
      - Somebody at {place} is very sure about some mushrooms.
      - They are dipping rushlights at {place}, and the whole place smells of mutton.
      - The winter wheat is going in at {place}, and the rooks are keeping count.
      - Bracken comes into {place} in loads so big that they seem to be walking.
      - The children of {place} are brown-handed with walnuts.
      - They are taking the honey at {place}. One of them can still see.
      - Leaves are being swept from one side of {place} to the other.
      - Black puddings are going from door to door at {place}, in settlement of old debts.

  - name: season.winter
    lines:
      - "{place} has taken its cattle indoors, and is glad of the company."
      - The first one up at {place} breaks the ice for the rest.
      - Everyone at {place} is wearing everything.
      - They are laying hedges at {place}, with sacks on their shoulders.
      - "{place} goes to bed at four, to save tallow."
      - The flitch at {place} is being cut so thin that you could read through it.
      - Mummers are rehearsing at {place}. The dragon has a cough.
      - A grave has been dug at {place} while the ground allows. People hurry past it.
      - Every wheel in {place} is spinning wool, and every tongue.
      - There is one good fire at {place}, and an order of precedence.
      - The hayrick at {place} is measured daily, by eye, by everyone.
      - They are whittling rake teeth at {place}. There are already far too many.
      - A robin has come indoors at {place} and is thought to mean something.
      - The path to the woodpile is the best road in {place}.
      - Somebody at {place} is telling the one about the bishop, and has been since November.
      - They are singing to the apple trees at {place}, with threats.
      - The washing at {place} is brought in stiff, like planks.
      - Holly has been stuck in everything at {place}.
      - The same cold has been twice round {place}.
      - It is pease again at {place}.
      - A fox has been walking through {place} in daylight, looking in at doors.
      - The smoke of {place} hangs at the height of your face.
      - They are mending harness at {place}, with their hands inside their sleeves.
      - Chilblains are being compared at {place}.
      - There has been football at {place}. The wounded are doing well.

  - name: woe.raid
    lines:
      - A barn at {place} is a black square on the ground. Nobody has swept up since {foes} came.
      - They have dragged carts across every way into {place}, for fear of {foes}.
      - The pens at {place} stand open. There is no need to shut them, after {foes}.
      - A boy sits on the highest roof of {place} with a pan and a ladle, watching for {foes}.
      - At {place} they are straightening scythes on to poles. They were not ready for {foes} last time.

  - name: woe.sickness
    lines:
      - Bundles of straw hang over the doors of {place}. You count nine.
      - At {place} your money is taken in a dish of vinegar.
      - The bell at {place} has been stopped, because it was lowering people.
      - Bread is left on the steps at {place}. Some of it has been there for days.
      - They are burning juniper at {place}, and talking to each other from across the way.

  - name: deserted
    lines:
      - There is no smoke over {place}. They took the doors with them.
      - Grass has started on the floors of {place}. A cat watches you, already half wild.
      - Somebody has locked up very carefully at {place}, and left the key on the sill.
      - The bucket is still down the well at {place}. You call once, and do not like to again.
      - At {place} a list of names is chalked on a wall, and where each has gone. Some have only the name.

  - name: welcome
    lines:
      - Room is made for you at the fire in {place}. You are the ones who {deed}.
      - At {place} they still tell how you {deed}. There were more of you, in the telling.
      - Since you {deed}, the jug at {place} comes to you first.
      - A baby at {place} has been named for one of you, more or less, because you {deed}.
      - The children of {place} are playing at how you {deed}. The smallest has to be you.
      - Somebody at {place} puts an egg in your hand and hurries off. It is because you {deed}.
      - You get the dry end of the loft at {place}, having {deed}.
      - A stranger at {place} is being told that you {deed}, and made to look.

  - name: stay.spring
    lines:
      - The days draw out at {place}, and you are given things to carry.
      - You wake earlier each morning at {place}. It is the birds' doing.
      - The mud at {place} dries into the shapes of everything that happened in it.
      - You leave off a coat at {place}, and are warned about it.
      - The hedges round {place} go green from the bottom up while you are busy.
      - You sit up with a ewe at {place}, since you were awake anyway.
      - Lent goes by at {place}, one herring at a time.
      - A wren builds in your spare boot at {place}, and you manage without.
      - It rains at {place}, and stops, and is said to be needed.
      - You learn which cow at {place} kicks.
      - The lambs at {place} grow from pets into mutton.
      - You take your work outside at {place}, and bring it in again, several times a day.
      - Banns are read three times at {place}, and you find that you have an opinion.
      - Somebody at {place} washes your blanket without asking. It was a different colour.
      - The barley at {place} comes up, showing where the sower sneezed.
      - You are lent a strip of garden at {place}, and feed the slugs.
      - Blossom blows into the pottage at {place} for a week together.
      - The first pedlar of the year reaches {place}, and is kept for three days.
      - You are dosed with a spring tonic at {place}, along with the horses.
      - The frogs at {place} keep you awake, and then you cannot sleep without them.
      - Eggs come back to the table at {place}, and then will not leave.
      - You have your hair cut at {place}, and later see it in a nest.
      - Supper at {place} is eaten by daylight, and you see what is in it.
      - The roads dry round {place}. You catch yourselves looking at them.
      - You lose a week at {place} to a cold that everybody else has finished with.

  - name: stay.summer
    lines:
      - The days at {place} are so long that you mislay some.
      - You sleep in the loft at {place} with the door open and the stars going by.
      - You are handed a rake at {place}. Nobody is a guest in haytime.
      - The corn round {place} turns from green to the colour of a dog.
      - You find the one cool wall at {place}, and have to share it.
      - Thunder walks round {place} for a week without coming in.
      - Your necks go red at {place}, then brown, like everyone's.
      - You get to know the flies of {place} individually.
      - The evenings at {place} go in bowls, on a green that the locals understand.
      - You wash at {place}, all over, and it is talked about.
      - A fair comes to {place}, and leaves a ring of yellow grass.
      - It is beans at {place}, then peas, then beans.
      - You do your work early at {place}, and spend noon under something.
      - The ale at {place} will not keep, and everyone does what they can.
      - A corncrake near {place} says the same thing all night for a month.
      - Dust gets into the bread at {place}, and the beds, and the sermons.
      - You are stung at {place}, and given six remedies.
      - The young swallows at {place} go from mouths to a row on the roof.
      - There is dancing at {place}, and two weddings come of it.
      - Your boots stand so long at {place} that a spider takes the lease.
      - You fish at {place} in the evenings, without disturbing anything.
      - Cherries come in at {place}, and for nine days you are rich.
      - Pilgrims pass through {place}, and you hear yourselves calling them strangers.
      - The nights at {place} hardly get dark enough to be worth lying down for.
      - You leave a cheese in the sun at {place}, and have to change rooms.

  - name: stay.autumn
    lines:
      - The evenings close in at {place}, and the benches move toward the fire.
      - You eat better at {place} than you will until next year.
      - You get to know a pig at {place}, which is a mistake.
      - The flails at {place} go from dark to dark, and you walk in time to them.
      - Each morning at {place} the mist takes longer to make up its mind.
      - You are put up a ladder at {place} and told not to bruise them.
      - The trees round {place} thin, and you find that you have neighbours.
      - You grease your boots at {place}, and then again.
      - Geese go over {place} at night, and the tame ones answer.
      - The harvest supper at {place} takes one evening, and three to get over.
      - Mice move into {place} for the winter, and take your side of the room.
      - You learn where the roof leaks at {place}, and move your bed by stages.
      - Everything you own at {place} comes to smell of smoke and apples.
      - The new ale is tried at {place}, and tried again to be fair.
      - You split logs at {place} until you can hit the same spot twice.
      - They pray for the dead at {place}, and you add a few names.
      - A gale takes a roof across {place}, and you help to carry it back.
      - The lanes round {place} soften, and visitors stop.
      - You go nutting at {place}, and come back with less than you ate.
      - Candles are lit at {place} a little sooner each day, under protest.
      - The manor court sits at {place}. You follow a case about a duck.
      - You are measured for mittens at {place}, by eye.
      - The stubble round {place} goes under the plough, a stripe a day.
      - You wake at {place} to a white roof, and it is gone by breakfast.
      - Blackberries last at {place} until the day the devil spits on them.

  - name: stay.winter
    lines:
      - The dark at {place} is interrupted briefly each day for work.
      - You hear every story in {place}, and then hear how the others tell it.
      - By degrees you earn a seat at {place} from which the fire can be seen.
      - You sleep over the cows at {place}, and are grateful to each.
      - Nobody comes to {place} for three weeks, and then it is a man who is lost.
      - The ink freezes at {place}, and the ale is served with a poker.
      - You lose eleven thousand crowns at dice at {place}, and pay in beans.
      - The twelve days are kept at {place}. You remember about eight.
      - You watch a ham at {place} go down to the string.
      - Your things dry at {place} on one side at a time.
      - You quarrel at {place} over the way somebody breathes.
      - Snow shuts {place} in, and it is rather restful.
      - You darn everything you own at {place}, and then the darns.
      - An old woman at {place} says that this is nothing to the winter she was married.
      - You learn to dress at {place} without leaving the blanket.
      - The apples at {place} grow small and wise.
      - Something howls beyond {place} at night, and the talk gets louder.
      - You carve a spoon at {place}. It began as a ladle.
      - The thaw comes to {place}, looks round, and goes away again.
      - You take your turn at {place} at thawing the well.
      - There are riddles at {place} every night, and the answer is always an onion.
      - You go to church at {place} for the warmth of the crowd.
      - A notch on a doorpost at {place} shows the sun gaining.
      - Your belts at {place} go out a hole at the feast and in two after.
      - You come to know the rafters of {place} like a face.

  - name: camp
    lines:
      - You stay put. By the third day there is a path to the water and a rule about the pot.
      - You build a shelter, and spend the rest of the time improving it.
      - The days go in sleeping and fetching wood from further and further off.
      - Everything is unpacked, aired, mended and lost.
      - The birds get used to you, and then familiar.
      - You lie about and let the blisters heal. Somebody names the camp.
      - A fox calls each evening to see if you have died.
      - You keep one fire going the whole time, and are sorry to put it out.

  - name: healed
    lines:
      - "{who} looks, sniffs, and says that it has been worse on better people."
      - "{who} sews you up with small, thrifty stitches."
      - "{who} says that this will not hurt, and then that it is over."
      - "{who} puts on something green and tells you not to ask."
      - "{who} wants to know who tied this bandage, and whether with their feet."
      - "{who} takes something out of you and offers it as a keepsake."
      - "{who} works in silence, apart from a small noise at the worst one."
      - "{who} washes the place with wine, and drinks the rest."
      - "{who} gives you a strap to bite. It has been bitten a good deal."
      - "{who} prescribes rest, without hope."
      - "{who} talks about the price of eggs, and halfway through a word puts the joint back."
      - "{who} has cold hands, and knows exactly where to put them."

  - name: lesson
    lines:
      - "{who} asks {name} to show what passes for {skill}, and is quiet for a while."
      - "{who} will teach {name} {skill}, beginning with the sweeping."
      - "{who} says that {name} has a great deal to forget about {skill}."
      - "{name} is to come at first light for {skill}. {who} does not say which light."
      - "{who} looks at {name}'s hands, both sides, and agrees to try {skill}."
      - "{who} has had worse pupils in {skill} than {name}, and names one."
      - According to {who}, {skill} takes a lifetime. {name} can have the start of it.
      - "{who} takes {name} on for {skill}. The first lesson is the word again."
      - "{name} begins {skill}, and {who} moves the breakables."
      - "{who} shows {name} one small point of {skill}, and makes it look like nothing."
      - "{who} had sworn to take no more pupils in {skill}, and explains this to {name} while finding a stool."
      - There are three secrets to {skill}, {who} tells {name}, and they are all practice.

  - name: lesson.unpaid
    lines:
      - "{who} looks in your purse, and finds that you have learned enough."
      - "{who} is sorry, but cannot eat promise."
      - There is no lesson today. {who} is at home, and has said to say not.
      - "{who} stops in the middle of a sentence. The rest is available at the usual rate."
      - "{who} will be glad to go on when you are in funds, and takes back the stool."

  - name: hired
    lines:
      - "{who} spits, shakes, and asks when dinner is."
      - "{who} has been packed for some years."
      - "{who} bites the first coin, and falls in at the back."
      - "{who} goes to tell somebody, and comes back quickly, followed by a shoe."
      - "{who} agrees to everything except boats."
      - "{who} wants it understood where the wages are to be sent, in case."

  - name: job.taken
    lines:
      - "{who} breathes out."
      - "{who} shakes on it before you can think."
      - "{who} tells you it all again, with gestures."
      - "{who} had been about to offer more."
      - "{who} says that it is probably nothing, and does not look at you."
      - "{who} calls a passer-by to witness."
      - "{who} cuts a tally, and gives you the short half."
      - "{who} has asked everybody else, and tells you so."
      - "{who} looks at your boots, and seems to think they will last."
      - "{who} promises to light a candle, a small one."
      - "{who} nods, and goes back to work like someone who has put down a sack."
      - "{who} asks who should be told, if it comes to that."
      - "{who} shows you the money, and puts it away again."
      - "{who} knew you would, from your faces."
      - "{who} walks a little way with you, remembering things."
      - "{who} would go too, but for a knee."
      - "{who} says that there is no hurry, and asks when you are starting."
      - "{who} repeats your names, to have them right."
      - "{who} draws it for you in the dirt, and rubs it out."
      - "{who} starts to thank you, and decides to wait."
      - "{who} would rather this did not get about. It is already about."
      - "{who} pours you a drink on the strength of it, not a large one."
      - "{who} may sleep tonight, then."
      - "{who} mentions that the last people were taller."
      - "{who} chalks it on a doorpost."
      - "{who} grips your arm, and then pats the place."

  - name: job.paid
    lines:
      - "{who} counts it out twice, hoping."
      - "{who} pays from a stocking."
      - "{who} pays in coins of three reigns."
      - "{who} asks you to face the wall, and a hearthstone scrapes."
      - "{who} has it ready, in a twist of rag."
      - The money is warm. {who} has been holding it.
      - "{who} pays in full, and looks surprised at it."
      - "{who} lets go of the last coin by degrees."
      - "{who} matches the tally, and breaks it."
      - "{who} pays, and adds an onion."
      - "{who} had not expected you back, and has to borrow some of it."
      - "{who} builds it into little towers and pushes them across."
      - "{who} fishes the money out of the flour."
      - "{who} pays without counting. You count, and it is right."
      - "{who} takes back a bent one and finds you a better."
      - "{who} pays where the neighbours can see."
      - "{who} unpicks a hem."
      - "{who} says that it is not enough, and does not add to it."
      - "{who} tells you not to spend it on drink, and where the best is."
      - "{who} breaks a pot to pay you. It was made for that."
      - There is earth on the coins that {who} gives you.
      - "{who} pays, and wants a mark on something to say so."
      - "{who} puts the purse in your hand and folds your fingers over it."
      - "{who} weighs it out, with a thumb well clear of the pan."
      - "{who} pays mostly in halfpence. It takes some time."
      - "{who} settles up, and is already thinking about something else."

  - name: job.danger.3
    lines:
      - I'll be honest. I don't expect to be paying all of you.
      - The last lot came back one short.
      - It's a good price, and there's a reason for that.
      - Go in whole, and rested, or don't go.
      - Somebody will get hurt, and it may be worse than hurt.
      - Decide first which of you can be spared.

  - name: job.danger.4
    lines:
      - I've no right to ask. Most who try it will die.
      - If it comes to a fight you'll lose, so don't let it.
      - Better than you have gone, and we've kept their rooms.
      - Take more swords than you've got, or go very quietly.
      - I'd pay in advance, but I'd only have to go and fetch it.

  - name: job.danger.5
    lines:
      - Nobody could win that fight. If it's done at all, it's done on tiptoe.
      - An army couldn't. I thought that a few people might not be noticed.
      - If you're seen, you're dead. I want that understood.
      - The priest says that it's murder to ask you, and I'm asking.

  - name: job.lapsed
    lines:
      - "{who} has stopped watching the road for you."
      - It is too late for what {who} wanted, and you will be hearing so.
      - "{who} has made other arrangements, and described you to them."
      - The day that {who} named has come and gone.
      - Somewhere {who} is rubbing out a chalk mark.

  - name: burial
    lines:
      - You bury {name} at {place}. It takes less time than seems right.
      - "{name} lies at {place}. That night somebody fills one bowl too many."
      - At {place} you put up a board for {name}, and argue about the spelling so as not to talk.
      - You leave {name} at {place}, with the boots on. Nobody could have worn them.
      - Somebody should say something over {name}, and the wind at {place} goes on while you each wait.

  - name: beaten.spared
    lines:
      - You wake at {place}, in a row. Your purses have been cut, and neatly.
      - A carter found you, they say at {place}. The money had been found earlier.
      - The first thing you see is a roof, at {place}. You feel for your purse, and then for your teeth.
      - You come round at {place}, poorer by everything that clinked.
      - At {place} they had begun measuring you. There is no money left to thank them with.

  - name: beaten.all
    lines:
      - Nobody gets up. After a time the small noises begin again.
      - That is all of you. Somewhere a bed is kept for a week, and then let.
      - It is a long while before anyone comes this way, and they take the buckles.
      - You become a reason not to go there.
      - None of you comes back. The story is told for a winter or two, with the names wrong.

  - name: news.raid
    lines:
      - Word comes of {foes} at {place}, and of a glow that was seen for miles.
      - A carter has turned back from {place}. {foes} got there first.
      - "{place} has lost its stores to {foes}."
      - A family goes by with a bed on a barrow. They are from {place}, and {foes} had the rest.
      - They rang the bell backwards at {place}, for {foes}. Nobody came.
      - "{foes} visited {place} by night. The count is still being made."
      - There will be no rent from {place} this quarter, on account of {foes}.
      - A singed dog has come in from {place}, a day ahead of the news of {foes}.
      - You hear that {foes} broke into {place}, and took their time.
      - "{place} is asking its neighbours for seed and blankets, after {foes}."
      - A rider passes, shouting about {foes} and {place}, and does not stop for questions.
      - The watch at {place} saw {foes} in good time, and was the only one to get clear.

  - name: news.death
    lines:
      - "{who}, the {trade} of {place}, has died. {heir} has the keys, and cannot find what they fit."
      - They have buried {who} at {place}. {heir} is {trade} now, and is told daily how it used to be done.
      - "{who} of {place} sat down after dinner and did not get up. The new {trade} is {heir}."
      - The bell at {place} was for {who}. {heir} takes over as {trade}.
      - "{place} has lost its {trade}. {who} left a coat and some debts to {heir}, with the work."
      - "{who} is dead, at {place}, in bed, to general surprise. {heir} follows as {trade}."

  - name: news.deserted
    lines:
      - The last family has left {place}.
      - They have taken down the bell at {place}, and carried it away with them.
      - "{place} has been struck off the tax roll. There is nobody to ask."
      - The carrier no longer stops at {place}.
      - You meet people from {place} everywhere now, except there.

  - name: news.resettled
    lines:
      - There is smoke over {place} again.
      - The doors have been carried back to {place}, and mostly to the right houses.
      - Somebody has sown a field at {place}, and others have gone to say that it is theirs.
      - A child has been born at {place}, the first since.
      - They are brewing at {place}, so it must be meant to last.
