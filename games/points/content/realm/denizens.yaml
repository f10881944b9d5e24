# What lives in a realm's sites and wilds. Danger is judged against four ready-made heroes.
denizens:
  - name: Giant Rat
    role: beast
    terrains: [fields, heath, marsh, forest]
    band: 4
    danger: 1
    wants: [grain, somewhere warm, the candles, more of everything]
    signs:
      - Droppings lie as thick as sown seed.
      - A greasy line runs along at ankle height.
      - A sack has been emptied from the bottom.
      - Something has eaten the binding off a book, and left the argument.
      - There is a cat's collar, with the bell.
      - A dry rustling keeps just ahead of you.
    doing:
      - The ground moves, and it is {foes}.
      - You come on {foes}, busy with something in a boot.
      - You find {foes} pouring out of a barrel.
      - You are watched by {foes}, not at all shyly.
      - A squealing leads you to {foes}, disputing a rind.
      - You disturb {foes} in a nest of somebody's letters.

  - name: Wolf
    role: beast
    terrains: [forest, hills, heath, mountains]
    band: 3
    danger: 2
    wants: [meat, the cubs left alone, an easier winter, whichever of you is lame]
    signs:
      - The prints are like a dog's, but go straight.
      - There are droppings, full of wool.
      - A ribcage has been dragged here and polished.
      - Grey hairs are caught low down.
      - A howl starts a long way off, and is answered from nearer.
      - A sheepdog's collar lies here, still buckled.
    doing:
      - You come on {foes}, red to the ears, round something that was a ewe.
      - You are being kept pace with by {foes}.
      - You find {foes} asleep, nose to tail.
      - A row of eyes resolves into {foes}.
      - You see {foes} sitting quite still, choosing.
      - You catch {foes} playing with a boot.

  - name: Giant Spider
    role: beast
    terrains: [forest, marsh, hills]
    band: 2
    danger: 2
    wants: [stillness, a full larder, somewhere for the eggs, you to come a little closer]
    signs:
      - A thread as thick as a bowstring crosses the way.
      - A sheep hangs overhead, parcelled.
      - A cast skin crouches here, and takes years off you.
      - There are no flies at all.
      - Your sleeve sticks to something, and far off something twitches.
      - A row of neat punctures runs across the ground, eight at a time.
    doing:
      - You look up, and wish that you had not seen {foes}.
      - You find {foes} turning a bundle over and over.
      - You come on {foes}, mending.
      - A great many eyes add up to {foes}.
      - A leg comes feeling round the edge of things, on behalf of {foes}.
      - You see {foes} let down on a line, without a sound.

  - name: Cave Bear
    role: beast
    terrains: [forest, hills, mountains]
    band: 1
    danger: 3
    wants: [to sleep, honey, to be fatter by winter, the place to itself]
    signs:
      - Claw marks run down from higher than you can reach.
      - A beehive has been opened like a loaf.
      - A print like a fat man's has five holes in front of it.
      - A stone that two of you could not lift has been turned over for the grubs.
      - There is a warm, thick smell, like a wet rug.
      - Fish heads lie about, each with one bite gone.
    doing:
      - You come on {foes}, sitting like an alderman.
      - A brown heap snores, and is {foes}.
      - You see {foes} stand up, and go on standing up.
      - You find {foes} licking out a stolen crock.
      - You are sniffed for by {foes}, short-sightedly.
      - You meet {foes}, wearing the end of a chain.

  - name: Bandit
    leader: Bandit Captain
    role: folk
    terrains: [fields, heath, forest, hills]
    band: 3
    danger: 3
    talks: true
    wants: [a pardon, one good haul, to go home for the harvest, dry feet]
    signs:
      - A purse lies here, cut and turned inside out.
      - Somebody has kept watch from this spot, and eaten a great many nuts.
      - A fire has been put out in the usual way.
      - A pedlar's ribbons are trodden into the dirt.
      - A pair of dice lies forgotten. Both come up six.
      - A proclamation has been used for target practice, and the reward corrected upward.
    doing:
      - You come on {foes}, dividing five spoons by six.
      - You find {foes} trying on a merchant's clothes.
      - A cough gives away {foes}, hiding badly.
      - You hear {foes} rehearsing what to shout.
      - You see {foes} round a pot, complaining about the leadership.
      - You surprise {foes} cutting each other's hair.

  - name: Orc Raider
    role: folk
    terrains: [fields, marsh, heath, hills]
    band: 3
    danger: 3
    talks: true
    wants: [something to show at home, the boat mended, a saga with their names in, beer]
    signs:
      - An oar has been carried a long way from any sea.
      - A church candlestick has been hacked into equal shares.
      - A boast is cut here, in straight-sided letters.
      - Somebody has been throwing axes at a saint.
      - Salt fish has been eaten here, without joy.
      - Broad boots have come in light and gone out heavy.
    doing:
      - You find {foes} arm-wrestling for a bell.
      - You come on {foes}, plaiting each other's beards.
      - You hear {foes} singing a rowing song, homesick.
      - You see {foes} trying to load a font.
      - You catch {foes} biting shields, to get in the mood.
      - You wake {foes} from the ruins of a barrel.

  - name: Necromancer
    role: folk
    terrains: [marsh, heath, hills]
    band: 1
    danger: 5
    talks: true
    wants:
      - a fresher subject
      - one answer from one dead woman
      - to be taken seriously
      - more time
    signs:
      - A circle has been chalked, and scuffed from inside.
      - Bones are laid out with numbered tags.
      - Black candle wax has dripped in a trail.
      - A dead mouse walks by, on an errand.
      - A page of notes ends with the word nearly.
      - There is a receipt from a sexton.
    doing:
      - You find {foes} wiring a jaw.
      - You are asked by {foes} to hold something.
      - You come on {foes}, dictating to a corpse.
      - You see {foes} eating bread and cheese off a coffin.
      - You are measured by {foes}, by eye.
      - You interrupt {foes} at the last word but one.

  - name: Goblin
    leader: Goblin Hexer
    role: fairy
    terrains: [forest, hills, heath, mountains, fields, marsh]
    band: 4
    danger: 1
    talks: true
    wants: [a king of their own, all the spoons, to be taller, somebody else to go first]
    signs:
      - Small bare footprints go by, and one large boot.
      - Something rude has been drawn at knee height.
      - A hen has been plucked here, by several people pulling.
      - A heap of stolen left shoes has been sorted by taste.
      - There is a snare, with a goblin's cap in it.
      - A cheese rind shows the marks of many small sharp teeth.
    doing:
      - You find {foes} quarrelling over a hat.
      - You come on {foes}, trying to get a ham into a smaller sack.
      - Ahead are the backs of {foes}, lying in wait for someone from the other direction.
      - You interrupt {foes} in the middle of cooking a saddle.
      - A heap of rags turns out to be {foes}, asleep on watch.
      - You hear giggling, and then see {foes} with a wasps' nest on a pole.

  - name: Harpy
    role: fairy
    terrains: [hills, mountains, marsh]
    band: 1
    danger: 4
    talks: true
    wants: [your dinner, to be told they sing well, bright things, a higher perch]
    signs:
      - Everything here has been fouled from above.
      - There is a greasy feather as long as your arm.
      - A stolen loaf has been dropped from a height.
      - Somebody is singing, like a gate.
      - A comb lies among fish bones.
      - Talons have gripped here, and one wore a ring.
    doing:
      - You are screamed at by {foes}, personally.
      - You find {foes} hunched in a row, preening.
      - You come on {foes}, fighting over a string of sausages.
      - The stench introduces {foes}.
      - You see {foes} sharing a bit of mirror.
      - Something drips, and overhead you find {foes}.

  - name: Skeleton
    role: dead
    terrains: [fields, heath, hills, marsh, forest]
    band: 4
    danger: 2
    wants: [to be relieved of duty, the right heads, burial, the order to stand down]
    signs:
      - Footprints go by that are all toes and gaps.
      - A knuckle lies here, worn shiny with use.
      - A path has been paced into a groove, twelve steps and turn.
      - Flakes of rust lie in a line.
      - There is a sound like someone shaking a box of pegs.
      - A belt has dropped off, still fastened.
    doing:
      - You come on {foes}, standing guard over nothing.
      - A heap of sticks sorts itself into {foes}.
      - You find {foes} at a meal, going through the motions.
      - You see {foes} sharpening blades worn thin as grass.
      - You are grinned at by {foes}, who had no choice.
      - You catch {foes} exchanging arms.

  - name: Ghoul
    role: dead
    terrains: [fields, heath, hills, marsh]
    band: 1
    danger: 4
    wants: [a good plague, shallower graves, you to lie down, something well hung]
    signs:
      - A long bone has been split for the marrow.
      - Something has dug here, with hands.
      - Shrouds are folded in a pile, like napkins.
      - There is a sweet smell that you wish you did not know.
      - The prints are a man's, but there are four of them to a stride.
      - Rings and buttons have been spat into a heap.
    doing:
      - You come on {foes} at table. You do not look at the table.
      - You see {foes} squatting, picking teeth with a coffin pin.
      - What seemed to be mourners turn round, and are {foes}.
      - You are sniffed by {foes}, and found a little fresh.
      - You hear {foes} cracking something, and sucking.
      - You find {foes} in dead people's best clothes.

  - name: Barrow Wight
    role: dead
    terrains: [hills, heath, mountains]
    band: 1
    danger: 5
    talks: true
    wants: [the cup brought back, to be remembered as a king, no more ploughing overhead, a death worth singing]
    signs:
      - Frost lies in the shape of footprints.
      - An old gold ring has been left out, like cheese in a trap.
      - A bird lies dead, with nothing wrong with it.
      - An axe has been tried on a stone, and the stone lost.
      - There is a smell of peat and cold iron.
      - Somebody's every bone has been broken, and the purse not touched.
    doing:
      - You find {foes} enthroned, blue-black, with a blade across the knees.
      - You hear {foes} telling over treasure in a dead language.
      - The cold comes first, and then {foes}.
      - You come on {foes}, drinking from an empty horn.
      - You are addressed in verse by {foes}.
      - You see {foes} rise, with a noise like a ship.

  - name: Vampire
    role: dead
    terrains: [forest, mountains, fields]
    band: 1
    danger: 5
    talks: true
    wants:
      - an invitation
      - conversation
      - a quiet, healthy village
      - to see one morning
    signs:
      - A mirror has been turned to face away.
      - A little earth has been spilled, of a foreign colour.
      - A lamb lies here, quite unmarked, as light as a basket.
      - The dust has been swept by a long hem, with no feet under it.
      - A good supper has been laid for one and never touched.
      - Every stick that could be sharpened has been taken away.
    doing:
      - You are bowed to by {foes}, in the manner of your great-grandfathers.
      - A mist thickens, and is {foes}.
      - You find {foes} reading, without a light.
      - You come on {foes}, dabbing a lip.
      - You are asked after your health by {foes}, with real interest.
      - You see {foes} counting spilled seeds, in a cold fury.

  - name: Ogre
    role: monster
    terrains: [forest, hills, heath, fields, marsh]
    band: 1
    danger: 4
    talks: true
    wants:
      - a bigger pot
      - a new recipe
      - somebody plump
      - salt, and plenty
    signs:
      - A footprint has filled with water, and has a frog in it.
      - Somebody has picked their teeth with a hay fork.
      - Shoes are heaped here, like shells after a dinner.
      - A whole bush of sage has been pulled up for stuffing.
      - A tree limb has been worn smooth at the thin end.
      - A belch rolls by, from some way off.
    doing:
      - You find {foes} tasting from a ladle, and frowning.
      - You come on {foes} asleep, with a cow for a bolster.
      - You see {foes} peeling onions, and weeping.
      - You are counted by {foes}, in helpings.
      - You catch {foes} trying to get the last of a knight out of the shell.
      - You hear {foes} humming over a whetstone.

  - name: Minotaur
    role: monster
    terrains: [hills, mountains]
    band: 1
    danger: 5
    wants:
      - the way out
      - seven of each, as agreed
      - nobody to stare
      - grass, just once
    signs:
      - A thread runs along the ground, and ends, chewed.
      - Two grooves have been scored overhead, a yard apart.
      - The tracks are hooves, but only two.
      - A bellow comes from several directions.
      - A brass ring has been torn open.
      - Somebody has drawn a maze, and scribbled it out.
    doing:
      - You hear breathing, and it belongs to {foes}.
      - You find {foes} grinding one horn to match the other.
      - You come on {foes}, pacing a pattern with no walls to it.
      - You see {foes} with a great head in two hands.
      - A hoof is scraped, twice, by {foes}.
      - You meet {foes}, coming round the other way.

  - name: Wyvern
    role: monster
    terrains: [hills, mountains, heath]
    band: 1
    danger: 5
    wants: [horseflesh, a warm ledge, the egg kept safe, nothing else in the sky]
    signs:
      - A line of hoofprints stops in the middle of a stride.
      - A drop of something has eaten a hole in a stone.
      - There is a pellet the size of a sack, with a bridle in it.
      - Two clawed feet have landed here, and a tail between.
      - A shed scale would do for a trencher.
      - No bird has made a sound for some time.
    doing:
      - You find {foes} mantling over a pony.
      - A leather tent unfolds into {foes}.
      - You see a barbed tail, and follow it round to {foes}.
      - You come on {foes}, swallowing something by jerks.
      - You are hissed at by {foes}, like a quenched forge.
      - You catch {foes} asleep, head under wing.

  - name: Stone Golem
    role: monster
    terrains: [hills, mountains, heath]
    band: 1
    danger: 5
    wants: [new orders, the door kept, its maker back, nothing moved]
    signs:
      - Square footprints are sunk in solid rock.
      - A plinth stands empty.
      - A sword lies here, bent double.
      - Grit has been ground out in a line, as from a mill.
      - Something has walked through a wall rather than round.
      - A helmet has been pressed as flat as a plate.
    doing:
      - A statue turns its head, and is {foes}.
      - You find {foes} sweeping, with the stump of a broom.
      - You come on {foes}, with a nest in the crook of one arm.
      - Letters kindle on the brow of {foes}.
      - You see {foes} putting a fallen stone back, as it has every day.
      - A noise of millstones is {foes}, getting up.

  - name: Frost Giant
    role: monster
    terrains: [mountains, hills]
    band: 1
    danger: 5
    talks: true
    wants:
      - boots that fit
      - somebody to talk to at eye level
      - the hill put back
      - a barrel a day
    signs:
      - You climb out of a hollow, and see that it has toes.
      - A boulder lies here, of a kind from thirty miles off.
      - A barrel has been drained, and crushed in one hand.
      - A mitten lies here that you could all sleep in.
      - The ground shakes, at a walking pace.
      - A cart has been put up somewhere high, out of the way.
    doing:
      - What you took for two trunks are the legs of {foes}.
      - You find {foes} sitting doubled up, eating sheep like plums.
      - The wind that comes and goes is {foes}, asleep.
      - You come on {foes}, darning with a ship's cable.
      - You are noticed by {foes}, eventually.
      - You see {foes} playing knucklebones with millstones.

  - name: Red Dragon
    role: monster
    terrains: [mountains, hills]
    band: 1
    danger: 5
    talks: true
    wants: [the missing cup, flattery, another century's sleep, a tenth of everything]
    signs:
      - The stone here has run like wax.
      - A suit of armour stands by itself, fused shut.
      - Coins have been pressed into the ground by something lying on them.
      - The air is warm, and comes in slow breaths.
      - A furrow a yard deep was made by a tail, in passing.
      - There is a shadow on the rock, with its arms up, and nobody casting it.
    doing:
      - An eye opens, and you understand that the rest is {foes}.
      - You find {foes} asleep, smoking gently.
      - You are greeted by name by {foes}.
      - You come on {foes}, moving one coin from a heap to another heap.
      - You see {foes} yawn, and the light of it.
      - The ridge ahead is breathing, and is {foes}.
