hazards:
  - name: A ford in spate
    is: road
    terrains: [fields, forest, hills, heath]
    seasons: [spring, autumn]
    text:
      - The ford is somewhere under a brown river. A hen coop goes by.
      - There is a post to show the depth of the ford. You can see where the water is going round it.
      - The track goes down into the stream and comes out a long way off, on the other side of a good deal of noise.
    ways:
      - label: Swim a line across
        knack: swim
        say:
          - You land well downstream, and the baggage follows on the line.
          - It is cold enough to stop a clock, but short.
        fail:
          - The river turns you over twice and puts you back where it found you.
          - You meet a tree coming the other way.
        harm: 1d3
      - label: Float over
        knack: float
        say:
          - You cross with the spray tickling your soles.
          - You go over like thistledown, with a pack on.
        fail:
          - You rise an inch, and are set down in the shallows.
          - Your hat crosses.
      - label: Go upstream to a bridge (three hours)
        minutes: 180
        say:
          - The bridge is a plank, and a long way off.
          - You find a crossing at last, and walk all the way back to be opposite where you were.
  - name: A broken bridge
    is: road
    terrains: [fields, forest, hills]
    text:
      - The bridge has both its ends.
      - Two parishes share this bridge, and each is waiting for the other to mend it.
      - The planks of the bridge have been borrowed, leaving one wet beam.
    ways:
      - label: Patch it
        knack: craft
        say:
          - Two poles and some withies make it better than it has been for years.
          - It bends, but it is a bridge.
        fail:
          - Your repair floats away, in one piece.
          - You stand back to admire it, and so are not on it.
      - label: Walk what is left
        knack: nimble
        say:
          - You cross with your arms out, and pass a rope back.
          - One long step does it.
        fail:
          - You end up underneath, holding on like a dormouse.
          - The timber is greener than it looked.
        harm: 1d2
      - label: Find a place to wade (two hours)
        minutes: 120
        say:
          - It comes up to the part that you were hoping to keep dry.
          - Cattle have made a crossing lower down, and have left it as cattle do.
  - name: A bull
    is: road
    terrains: [fields]
    seasons: [spring, summer, autumn]
    text:
      - The path goes through a field, and so does a bull.
      - A red bull is standing in the only gap, thinking slowly.
      - The stile has a piece of somebody's hose on it. Beyond it is the reason.
    ways:
      - label: Talk him aside
        knack: beasts
        say:
          - He wants his forehead scratched. Nobody ever stays long enough.
          - You turn him with a stick and a dull remark.
        fail:
          - He hears you out, and then puts you over the hedge.
          - You get back to the stile first, by very little.
        harm: 1d3
      - label: Creep along the ditch
        knack: sneak
        say:
          - He goes on glaring at where you were.
          - You pass behind him, close enough to be flicked.
        fail:
          - You look up from the ditch into a nose.
          - A pheasant gives you away, and you leave by the thorns.
        harm: "1"
      - label: Go round by the lanes (an hour)
        minutes: 60
        say:
          - He walks along his side of the hedge with you, all the way.
          - It is a very large field.
  - name: A doubtful toll
    is: road
    terrains: [fields, heath, forest]
    text:
      - A pole has been put across the way. The man beside it has a badge, made from a spoon.
      - A man in a new hut says that there has always been a toll here.
      - Two brothers and a hurdle are collecting for the upkeep of the road. It has not been kept up.
    ways:
      - label: Ask to read the charter
        knack: letters
        say:
          - It is a laundry list. You read it aloud until the way is clear.
          - It grants a toll on geese. You declare no geese.
        fail:
          - It is all abbreviations, and might say anything.
          - You are told that you have it upside down.
      - label: Loom
        knack: threaten
        say:
          - It turns out to be a free day.
          - You are recognized as exempt, and wished a good journey.
        fail:
          - There is a whistle, and a number of cousins stand up in the ditch.
          - The toll goes up.
      - label: Go round out of sight (an hour)
        minutes: 60
        say:
          - There is a well-worn path for the purpose.
          - You rejoin the way, with burrs on, behind everyone else who has done the same.
  - name: A mired wagon
    is: road
    terrains: [fields, forest]
    seasons: [spring, autumn, winter]
    text:
      - A wagon is in the lane up to its axles, and fits it like a cork.
      - A carter sits on a sunken load of turnips, between high banks. He has finished swearing, and is resting.
      - Six oxen and a wain have been in this hollow since yesterday.
    ways:
      - label: Put your shoulder to it
        knack: force
        say:
          - It comes out with a long kiss.
          - The wheel turns, and gives you a stripe from chin to knee.
        fail:
          - The wagon stays, and you go in.
          - Something gives, in your back.
        harm: "1"
      - label: Take the team in hand
        knack: farm
        say:
          - They had been harnessed to pull against each other. You swap two, and they walk out.
          - Brushwood under the wheels and the right rude word are all that it takes.
        fail:
          - The team lies down.
          - They pull with a will, and the pole comes out.
      - label: Help unload it (two hours)
        minutes: 120
        say:
          - Everything comes off, and everything goes on again. You are given a turnip.
          - Empty, it comes out at once. You hear the carter's whole life.
  - name: Fog
    is: road
    terrains: [heath, hills, marsh]
    seasons: [autumn, winter, spring]
    text:
      - Fog comes down, and the world is nine feet across.
      - You pass a thorn bush in the fog. Some time later you pass it again.
      - The mist thickens until you can hear the path better than you can see it.
    ways:
      - label: Read the ground
        knack: track
        say:
          - The sheep know the way, and have written it down.
          - You go bent double from one old hoofprint to the next.
        fail:
          - You find fresh tracks and follow them eagerly. They are your size.
          - The path turns out to be a stream.
      - label: Make a light
        knack: light
        say:
          - The glow picks out one waymark, and from there the next.
          - Held low, it shows the shine of the trodden way.
        fail:
          - You are now lost in a brighter fog.
          - It lights up your own face, which is no help.
      - label: Sit until it lifts (three hours)
        minutes: 180
        say:
          - It lifts. You are ten yards from a signpost.
          - It goes all at once, like a cloth off a table.
  - name: Quaking ground
    is: road
    terrains: [marsh, heath]
    text:
      - The ground ahead is a beautiful level green. It shivers when you cough.
      - The causeway goes under, and does not say where it comes up.
      - A pair of horns is sticking out of the path.
    ways:
      - label: Go by what grows
        knack: herbs
        say:
          - Heather will bear you, and bright moss will not. You go from tuft to tuft.
          - You follow the myrtle, and are hardly wet above the knee.
        fail:
          - That kind of rush, you now recall, floats.
          - You go in to the armpits, and come out with one boot on.
      - label: Run it lightly
        knack: nimble
        say:
          - The whole bog wobbles behind you like a custard.
          - You are off each tussock before it has made up its mind.
        fail:
          - The fourth tussock is a duck.
          - You stop, which is the one thing not to do.
        harm: "1"
      - label: Skirt it (three hours)
        minutes: 180
        say:
          - The edge of a bog is a matter of opinion, but you get round.
          - You prod every yard with a stick, and lose two sticks.
  - name: A ferry with no ferryman
    is: road
    terrains: [marsh, lake, fields]
    seasons: [spring, summer, autumn]
    text:
      - A punt is tied up at a wide black channel. A slate says BACK SOON, and has lichen on it.
      - There is a horn for calling the ferryman. His boat is here, so it is hard to see how he would come.
      - The way ends at a landing stage, with a flat boat and no one in charge of it.
    ways:
      - label: Take the boat over
        knack: boats
        say:
          - You bring it in so gently that a heron stays put.
          - It pulls to the left, and you let it think that it is winning.
        fail:
          - You and the pole stay in one place, and the boat does not.
          - You describe a large circle.
      - label: Wait for him (two hours)
        minutes: 120
        say:
          - He comes out of the reeds, doing up his belt, and asks if you are in a hurry.
          - His daughter turns up, aged nine, and takes you over in six strokes.
  - name: A windfall
    is: road
    terrains: [forest]
    text:
      - A beech has come down across the way, and brought its friends.
      - A gale has laid the wood flat for a furlong, all crossways.
      - The path goes under a fallen oak, with room for a stoat.
    ways:
      - label: Climb through
        knack: climb
        say:
          - You cross the whole tangle without touching the ground.
          - You find a trunk going your way, and hand the packs along it.
        fail:
          - The bark comes off, with you on it.
          - A bent bough has been waiting for somebody.
        harm: 1d2
      - label: Heave a way clear
        knack: force
        say:
          - One limb was holding all the rest.
          - It cracks, rolls, and leaves a gap like a gate.
        fail:
          - It lifts an inch, and wants it back.
          - You break off a twig.
      - label: Push round through the thicket (an hour)
        minutes: 60
        say:
          - It is holly.
          - You come out on the path again, with a good deal of the wood in your hair.
  - name: A forester
    is: road
    terrains: [forest]
    text:
      - A forester steps from behind a tree, and wonders what you want with all that ironmongery.
      - The ride is closed for the deer, says a man in green, who has not been spoken to for a week.
      - A verderer's man bars the path, and looks at your hands for blood.
    ways:
      - label: Claim the earl's business
        knack: lie
        say:
          - He had heard that somebody was expected.
          - You tell him that it is confidential. He is honoured.
        fail:
          - He asks which earl.
          - He had it from the earl this morning that there was no business.
      - label: Ask about his deer
        knack: talk
        say:
          - He knows them all by name, and walks you through to point some out.
          - You hear about a white hart, and are waved on.
        fail:
          - He asks why you are so interested.
          - You use the wrong word for a stag of four years, and a chill falls.
      - label: Go round the bounds (two hours)
        minutes: 120
        say:
          - He follows from tree to tree, under the impression that he is hidden.
          - You walk the outside of a very long ditch.
  - name: Scree
    is: road
    terrains: [hills, mountains]
    text:
      - The path has slid off the hill, and lies in a fan at the bottom.
      - A slope of loose slates lies across the way. It is trickling already.
      - There is a cairn on this side and a cairn on that, and nothing between that is fastened down.
    ways:
      - label: Run across
        knack: nimble
        say:
          - The hill leaves as you go, but you are quicker.
          - You arrive with a great clatter, upright.
        fail:
          - You go down forty feet, sitting.
          - You take three steps, and the hill takes them back, with skin.
        harm: 1d3
      - label: Climb above it
        knack: climb
        say:
          - There is sound rock higher up, with a ledge.
          - You go over the top, and let down a rope.
        fail:
          - The handhold comes with you.
          - You get high enough to see that it is worse.
        harm: 1d2
      - label: Go down and up again (two hours)
        minutes: 120
        say:
          - You give back all the height that you had earned.
          - At the bottom is a sheep that tried it.
  - name: A rock step
    is: road
    terrains: [mountains, hills]
    text:
      - The path stops at the foot of a crag, and can be seen going on from the top.
      - There was a ladder here. There are two spikes.
      - A goat looks down at you from the next part of the way.
    ways:
      - label: Climb it
        knack: climb
        say:
          - The holds are all there, polished by pedlars.
          - You go up a crack, and haul the rest after.
        fail:
          - You come down by the direct route.
          - Halfway up you run out of ideas.
        harm: 1d4
      - label: Float up
        knack: float
        say:
          - The crag goes by like a wall past a bucket.
          - You step off at the top, with dignity.
        fail:
          - You hang a yard up, revolving, and then do not.
          - You feel lighter, but only in the head.
      - label: Find the pony track (three hours)
        minutes: 180
        say:
          - It has thirty-one bends.
          - The ponies go round by the next valley, and you see their point.
  - name: Drifts
    is: road
    terrains: [fields, heath, hills, mountains]
    seasons: [winter]
    text:
      - Snow has filled the way level, from bank to bank.
      - You are walking on snow, and trip over the top of a gatepost.
      - The wind has built a drift across the path, with a curl on it like a wave.
    ways:
      - label: Break a trail
        knack: endure
        say:
          - You go through it thigh by thigh, and come out steaming.
          - It is like wading through sheep, but it ends.
        fail:
          - After fifty yards you cannot feel your feet, and follow them back.
          - You sit down for a moment, and it begins to seem a nice place.
        harm: 1d2
      - label: Make snowshoes
        knack: craft
        say:
          - Hazel and bootlaces. You waddle over the top like ducks.
          - They are ugly, and they bear.
        fail:
          - You tread on one with the other.
          - They go down as far as your feet did, and are harder to get out.
      - label: Go round by the bare ground (three hours)
        minutes: 180
        say:
          - The wind has swept the high ground, and is still at it.
          - You go three sides of a square, on frozen tussocks.
  - name: Thin ice
    is: road
    terrains: [marsh, lake, fields]
    seasons: [winter]
    text:
      - The floods have frozen across the way. The ice is white in some places and black in others.
      - A line of footprints goes out over the ice, and does not go all the way.
      - The ice lets out a long note, like a plucked string, before you have even touched it.
    ways:
      - label: Pick out the sound ice
        knack: notice
        say:
          - You keep away from the reeds, and it only grumbles.
          - A fox has crossed, and you take his advice.
        fail:
          - It was a very convincing piece.
          - You go through to the waist, and break your way back with your elbows.
        harm: 1d3
      - label: Slide over flat
        knack: nimble
        say:
          - You cross like an otter. Nobody sees.
          - The cracks run after you, and give up.
        fail:
          - You get up too soon.
          - Your buckle catches, and you lie listening to the result.
        harm: 1d2
      - label: Keep to the bank (two hours)
        minutes: 120
        say:
          - The bank goes everywhere else first.
          - It is slow, and you stay warm and cross.
  - name: A heath fire
    is: road
    terrains: [heath]
    seasons: [summer]
    text:
      - Smoke is coming over the heather, with a low orange hem.
      - Hares run past you, all one way. Then you smell it.
      - Somebody has been burning off the furze, and has done better than he meant to.
    ways:
      - label: Burn a gap ahead of it
        knack: fire
        say:
          - Your fire eats its dinner, and you walk over the ashes.
          - The two fires meet, and have nothing to say.
        fail:
          - There are now two fires.
          - The wind changes, and takes your eyebrows.
        harm: 1d2
      - label: Run through the smoke
        knack: endure
        say:
          - Twenty steps with your eyes shut, and you are on black ground.
          - You come through smelling like a ham.
        fail:
          - You breathe in.
          - It is deeper than it looked, and you come back alight at the edges.
        harm: 1d4
      - label: Wait in a stream bed (two hours)
        minutes: 120
        say:
          - It goes over with a noise like washing. You share the place with an adder.
          - When the ground has cooled you go on, in grey puffs.
  - name: Harvest
    is: road
    terrains: [fields]
    seasons: [summer, autumn]
    text:
      - The reapers have stopped across the way. By custom, no stranger passes without paying a forfeit.
      - A reeve with one eye on the clouds says that everybody on this road is carrying sheaves today.
      - A line of harvesters closes round you, led by a woman with a sickle and a garland.
    ways:
      - label: Show them how it is done
        knack: farm
        say:
          - You bind a sheaf that stands by itself, and are let off with cider.
          - One swathe is enough. They ask if you are married.
        fail:
          - Your sheaf bursts. A child does it again for you.
          - You reap your own ankle.
        harm: "1"
      - label: Give them a tune
        knack: music
        say:
          - They pick up the stroke, and you walk off down the field to the chorus.
          - They know other words to it, and are delighted.
        fail:
          - It is too slow to work to, and too bad to stop for.
          - An old man asks whether you are in pain.
      - label: Lend a hand (three hours)
        minutes: 180
        say:
          - You carry until your neck is full of barley.
          - The last load goes in, and you are thanked as if you had offered.
  - name: A drove
    is: road
    terrains: [fields, heath, hills]
    seasons: [summer, autumn]
    text:
      - Four hundred cattle are going your way, at one mile an hour.
      - The way is full of sheep, from wall to wall and as far as you can see.
      - A thousand geese are walking to market in tarred feet. They have the road.
    ways:
      - label: Ease through them
        knack: beasts
        say:
          - They part, and close behind you, hardly noticing.
          - You find the one that they all follow, and have a word.
        fail:
          - You are carried back to where you began, and trodden on.
          - They scatter, and the drover tells you about yourself.
        harm: "1"
      - label: Strike a deal with the drover
        knack: bargain
        say:
          - For the news and a pinch of salt, he has the dog open a lane.
          - You agree to carry a message to his wife, and he whistles you through.
        fail:
          - You very nearly buy some.
          - He has been bargained with by experts, and is not even warm.
      - label: Walk behind (two hours)
        minutes: 120
        say:
          - You watch where you put your feet, and it makes no difference.
          - They turn off at last. The road does not forget them.
  - name: A village watch
    is: road
    terrains: [fields]
    text:
      - Men with hayforks have closed the way. There is fever somewhere, and they think that it may be you.
      - A rope is stretched across the lane, and a constable asks you from a distance to put out your tongue.
      - Nobody comes through this hamlet, says a voice behind a cart, who has been anywhere.
    ways:
      - label: Prove that you are well
        knack: heal
        say:
          - You show them what to look for, and that you have not got it. Then you look at a boil.
          - You talk of humours until they are ashamed to have asked.
        fail:
          - You describe the signs so well that two of them feel ill.
          - In the middle of it, you sneeze.
      - label: Send the watch to sleep
        knack: sleep
        say:
          - They have been up for three nights, and go like lambs.
          - You step over them, and put the rope back.
        fail:
          - One yawns, and is nudged.
          - Only the dog drops off.
      - label: Go round by the fields (two hours)
        minutes: 120
        say:
          - You are escorted, from upwind.
          - You cross eleven ditches, and are watched over every one.
  - name: A corpse road
    is: road
    terrains: [fields, heath, hills]
    text:
      - A coffin is resting across the path. The bearers will go no further, because it has begun to get heavier.
      - A funeral has stuck at the crossways with no priest, and it is the worst of luck to pass one.
      - Six men stand round a bier in the narrowest part of the way. They have dropped it once, and think that he took offence.
    ways:
      - label: Say the words
        knack: holy
        say:
          - They lift him again, and he is as light as a basket.
          - Hats come off, the widow nods, and they stand aside for you.
        fail:
          - You get some way into the marriage service.
          - The widow says that he never held with that sort of thing.
      - label: Recall the custom
        knack: lore
        say:
          - He has to be turned three times and go feet first. Everybody is relieved.
          - A pinch of salt on the lid settles it.
        fail:
          - That is what they do in the next valley, and these people are not from the next valley.
          - You are thinking of bees.
      - label: Take a corner (two hours)
        minutes: 120
        say:
          - You carry him to the lych gate, and hear that he was no loss.
          - It is uphill. There is ham afterward.
  - name: A path that comes back
    is: road
    terrains: [forest, heath]
    text:
      - This is the third time that you have passed that stump, and it is beginning to look smug.
      - The path is quite straight, and keeps bringing you to the same pond.
      - Somebody giggles, and the way that you came from is now in front.
    ways:
      - label: Turn your coat inside out
        knack: lore
        say:
          - The trees shuffle back into their places.
          - There is a small noise of disgust, and the path goes on.
        fail:
          - You are now lost, with your seams showing.
          - It may have been the hat that one turns.
      - label: Break the charm
        knack: dispel
        say:
          - It parts like a cobweb across the face.
          - A ring of toadstools goes black, and there is the way.
        fail:
          - It stretches, and springs back.
          - The giggle comes again, with a friend.
      - label: Walk until it tires of you (three hours)
        minutes: 180
        say:
          - On the ninth time round, it is called in to supper.
          - You are let go, with your laces tied together.
  - name: A split pack
    is: road
    terrains: [hills, mountains, heath, forest]
    text:
      - A strap goes, and your belongings set off downhill separately.
      - The sole of a boot comes away, and hangs there like a tongue.
      - There is a small ripping noise, which has evidently been going on for a mile.
    ways:
      - label: Stitch it
        knack: craft
        say:
          - A thorn and a length of gut make it better than new.
          - It will outlast the rest.
        fail:
          - You sew it firmly to your sleeve.
          - The awl goes through the leather, and on.
        harm: "1"
      - label: Mend it with a word
        knack: mend
        say:
          - The edges find each other, and close.
          - The old stitches crawl back into their holes.
        fail:
          - A different hole closes, which you were using.
          - It holds until you look away.
      - label: Tie it up and go gently (an hour)
        minutes: 60
        say:
          - String does it, every hundred yards.
          - You go on, with a new noise.
  - name: Strange dogs
    is: road
    terrains: [fields, hills, heath]
    text:
      - The way runs through a farmyard, and five dogs have come out to discuss it.
      - A sheepdog the size of a calf is lying across the path. The shepherd is a dot.
      - Something on a very long chain is waiting by the gate. The grass shows how long.
    ways:
      - label: Make friends
        knack: beasts
        say:
          - You are smelt all over, and passed.
          - You look at the sky and yawn, and it all comes to nothing.
        fail:
          - You offer the back of your hand, and it is accepted.
          - You had not allowed for the small one behind.
        harm: 1d2
      - label: Charm your way by
        knack: charm
        say:
          - You are adored, and have some trouble leaving.
          - You are brought a dead rat, as a present.
        fail:
          - A passing hen becomes devoted to you.
          - The growl only drops a note.
      - label: Give the place a wide berth (an hour)
        minutes: 60
        say:
          - The barking sees you out of the parish.
          - You go round by the midden and the nettles.
