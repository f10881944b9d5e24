# What lives in a realm's sites and wilds. Danger is judged against four ready-made heroes.
denizens:
  - name: Rat swarm
    role: beast
    terrains: [fields, heath, marsh, forest]
    band: 2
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
    band: 6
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

  - name: Boar
    role: beast
    terrains: [forest, marsh, fields]
    band: 1
    danger: 1
    wants: [acorns, a wallow, the right of way, not to be looked at]
    signs:
      - The ground has been ploughed, without a plan.
      - Mud is rubbed on everything at thigh height, with bristles in it.
      - There is a rank, sweetish stink.
      - Cloven prints go by, deep as cups.
      - Half a spear lies here. It is the half without the point.
      - Something has whetted itself on a post, and gone through it.
    doing:
      - You come on {foes}, up to the eyes in dinner.
      - A bank of mud heaves, and is {foes}.
      - You hear the clack of tusks, and see {foes}.
      - You find {foes} having a long scratch.
      - You are regarded by {foes}, with small red certainty.
      - You wake {foes}, which nobody has done twice.

  - name: Bear
    role: beast
    terrains: [forest, hills, mountains]
    band: 1
    danger: 1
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

  - name: Wild bull
    role: beast
    terrains: [fields, forest, heath]
    band: 1
    danger: 2
    wants: [cows, a clear field, something to hit, the flies to stop]
    signs:
      - A gate has been carried some way and put down.
      - The ground is pawed into a pit.
      - There is a pat the size of a cartwheel, still warm.
      - White hairs and a splinter of horn are stuck in a post.
      - A red hood has been very thoroughly killed.
      - A low note comes up through your feet.
    doing:
      - You see {foes}, throwing dirt over one shoulder.
      - You come on {foes}, chewing, and then not chewing.
      - The way is filled by {foes}.
      - You find {foes} wearing part of a fence.
      - Steam rises from {foes}.
      - You are measured by {foes}, first with one eye and then the other.

  - name: Bandit
    leader: Bandit chief
    role: folk
    terrains: [fields, heath, forest, hills]
    band: 5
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

  - name: Poacher
    role: folk
    terrains: [forest, marsh, heath, fields]
    band: 2
    danger: 1
    talks: true
    wants: [the forest law repealed, a buyer for venison, a dog that keeps quiet, not to be recognized]
    signs:
      - A loop of wire is set at the height of a hare.
      - A deer has been unmade here, quickly and well.
      - Somebody has walked backward, to leave the wrong tracks.
      - Goose feathers lie about, trimmed for fletching.
      - Small pelts are pegged out where they will not be seen.
      - There is a pot of birdlime, still tacky.
    doing:
      - You find {foes} standing in front of something with antlers.
      - You come on {foes} with blacked faces, out for the air.
      - You see {foes} mending a long net.
      - A bad owl call is answered by a worse, and there is no more hiding for {foes}.
      - You catch {foes} putting a ferret away.
      - You notice an arrow, and behind it {foes}.

  - name: Grave robber
    role: folk
    terrains: [fields, heath, hills, marsh]
    band: 3
    danger: 1
    talks: true
    wants: [one rich bishop, steadier nerves, a buyer who asks nothing, to be out by dark]
    signs:
      - Fresh spoil has been heaped on a sheet, to go back tidily.
      - A finger bone lies here, with a pale band where the ring was.
      - Somebody has dropped a shuttered lantern, and not come back for it.
      - A coffin handle has been bitten, to see if it was silver.
      - There is an empty flask, and further on another.
      - A crowbar has left bright marks.
    doing:
      - You come on {foes}, drawing straws for who looks inside.
      - A shriek greets you, from {foes}.
      - You find {foes} sieving something grey.
      - You see {foes} with a sack that clicks.
      - You catch {foes} apologizing to a skull.
      - You hear {foes} whispering about whether that was a noise.

  - name: Man-at-arms
    role: folk
    terrains: [fields, heath, hills]
    band: 3
    danger: 4
    talks: true
    wants:
      - eleven months' wages
      - a lord, any lord
      - another war
      - passage home
    signs:
      - A badge has been unpicked and thrown away.
      - Mail has been scoured here, in a barrel of sand.
      - Somebody has laid out a camp by the book.
      - A foreign penny lies in the dirt.
      - A post has been hacked at, at neck height, every morning.
      - A list of villages is chalked up. Some are crossed out.
    doing:
      - You come on {foes} at dice on a drum.
      - You are challenged by {foes}, in two languages.
      - You find {foes} roasting somebody's plough ox.
      - You see {foes} oiling harness, with the weapons in reach.
      - You hear {foes} singing about a town that is not there any more.
      - You are looked over by {foes}, and priced.

  - name: Robber knight
    role: folk
    terrains: [fields, hills, forest]
    band: 2
    danger: 3
    talks: true
    wants: [the family lands back, a ransom worth having, to be called my lord, an heiress]
    signs:
      - A great horse has passed, with one shoe missing.
      - A shield has had its arms painted out, thinly.
      - A table of tolls is posted, with a charge for reading it.
      - A gilt spur has been mended with string.
      - Somebody has begun a ransom letter, and left the name blank.
      - A lance lies broken, and so does a carter's whip.
    doing:
      - You find {foes} in full plate, eating a turnip with a knife and napkin.
      - You are asked by {foes} whether you are worth anything to anyone.
      - You come on {foes}, rubbing rust from a famous name.
      - You see {foes} going through a merchant's accounts.
      - A visor is shut by {foes}, at the second attempt.
      - You hear {foes} reciting a pedigree to nobody.

  - name: Goblin
    role: fairy
    terrains: [forest, hills, heath, mountains]
    band: 6
    danger: 2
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

  - name: Hobgoblin
    role: fairy
    terrains: [forest, hills, mountains]
    band: 5
    danger: 3
    talks: true
    wants:
      - back pay
      - a proper war
      - tribute, by the quarter
      - recruits who can count
    signs:
      - Nailed boots have passed, in step.
      - A row of notches has been cut, and ruled off in fives.
      - A spearhead has been ground here, and the grit swept up.
      - A goblin's ear is nailed up, with a notice.
      - Somebody has dug a latrine, square.
      - Gnawed bones are stacked by length.
    doing:
      - You come on {foes} at spear drill.
      - You see {foes} sharing out loot with a measuring stick.
      - A password is demanded by {foes}.
      - You find {foes} blacking leather in silence.
      - A kit inspection is being endured by {foes}.
      - You surprise {foes} over a stolen map, held upside down.

  - name: Kobold
    role: fairy
    terrains: [hills, mountains]
    band: 4
    danger: 1
    talks: true
    wants: [the whistling to stop, a share of every pasty, the good seam let alone, candles]
    signs:
      - Three knocks come from somewhere below, and then three more.
      - A candle end is stuck on a stone, no higher than your shin.
      - There are pick marks here, the size of a hen's peck.
      - A prop has been sawn nearly through, very neatly.
      - A tiny barrow has left its track.
      - Lumps of false silver are set out where you would find them.
    doing:
      - You come on {foes}, listening to a rock.
      - A row of little flames is {foes}, with candles on hats.
      - You find {foes} at dinner round one crust.
      - You catch {foes} loosening something.
      - The tapping stops, and you are being looked at by {foes}.
      - You see {foes} sorting gravel with great seriousness.

  - name: Redcap
    role: fairy
    terrains: [hills, heath, mountains]
    band: 3
    danger: 3
    talks: true
    wants:
      - fresh dye
      - visitors
      - a higher wall to drop things from
      - no more scripture
    signs:
      - An iron boot has struck sparks here, and the stride is too long.
      - Something red has been wrung out.
      - A big stone lies where it was dropped, on a hat.
      - Long grey hairs are caught on a splinter, with a yellow fingernail.
      - A holy sign has been scratched out, from a distance, with a pike.
      - There is a basin, with a brown ring in it.
    doing:
      - You see {foes}, fingering a cap that has dried quite brown.
      - Iron boots ring, and bring {foes} much faster than they should.
      - You find {foes} whetting a pike and humming.
      - What looked like somebody's grandfather is {foes}.
      - You come on {foes}, levering up a stone to have it ready.
      - You are smiled at by {foes}, with teeth that go a long way back.

  - name: Boggart
    role: fairy
    terrains: [fields, marsh, heath]
    band: 2
    danger: 1
    talks: true
    wants: [a saucer of cream, never to be thanked, the old family back, the last word]
    signs:
      - Broken crockery lies about, from no one set.
      - Your bootlaces are tied together. You had not stopped walking.
      - A small sooty handprint is on the underside of something.
      - Somebody laughs in your own voice.
      - Sour milk has been poured in a careful ring.
      - A stool has been left with three legs of three lengths.
    doing:
      - A dish goes by your ear, from {foes}.
      - You find {foes} unpicking a shirt.
      - You are mimicked, well, by {foes}.
      - You come on {foes} sulking in a bucket.
      - You catch {foes} putting a thistle in a boot.
      - A pile of pots sways, with {foes} on top.

  - name: Pixie
    role: fairy
    terrains: [forest, heath, hills]
    band: 3
    danger: 1
    talks: true
    wants: [a new tune, somebody to lead in circles, the ring left unploughed, a christening to go to]
    signs:
      - Toadstools stand in a ring, trodden flat on top.
      - You have passed this spot before, though you have not turned.
      - A horse's tail hair lies plaited in a hundred knots.
      - Acorn cups are set out, with dregs.
      - There is a glitter on things, which comes off on you.
      - A tune is going round your head, and it is not one of yours.
    doing:
      - What you took for gnats is {foes}, dancing.
      - You come on {foes}, racing snails for money.
      - You find {foes} dressing a mouse.
      - Your hair is pulled, by way of a greeting from {foes}.
      - You see {foes} asleep in a glove.
      - You disturb {foes} at the trial of a beetle.

  - name: Spriggan
    role: fairy
    terrains: [hills, heath]
    band: 4
    danger: 3
    talks: true
    wants: [the gold put back, every spade broken, a fat baby in exchange, to be feared as formerly]
    signs:
      - Footprints start as a child's, and end a yard long.
      - A spade has been tied in a knot.
      - A hole has been filled in, with a sleeve sticking out.
      - A small whirlwind goes by, on its rounds.
      - A coin lies in plain view, with no dust on it.
      - A tiny coat has burst at every seam.
    doing:
      - You see {foes}, small and wizened, and then less small.
      - You find {foes} counting a hoard by smell.
      - You come on {foes} sitting on a crock, arms folded.
      - A long breath is being drawn in by {foes}.
      - You catch {foes} reburying something.
      - You are looked up at by {foes}, then in the eye, then down on.

  - name: Marsh hag
    role: fairy
    terrains: [marsh, forest]
    band: 3
    danger: 1
    talks: true
    wants: [a girl to do the heavy work, her name forgotten, a set of teeth, to be asked to the wedding]
    signs:
      - Duckweed lies in a trail, a long way from any pond.
      - Little figures of rush are hung up, one for each of you.
      - There is a smell of cabbage water and pennyroyal.
      - A toad watches you, and goes off to report.
      - A comb is clogged with green hair.
      - Milk teeth have been threaded on an eel skin.
    doing:
      - You find {foes} skimming a pot, with bowls set out for your number.
      - You are called dearie by {foes}.
      - You come on {foes}, knitting something with too many arms.
      - A heap of wet weed stands up, and is {foes}.
      - You see {foes} paring long nails with a sickle.
      - You interrupt {foes} telling a frog its fortune.

  - name: Woodwose
    role: fairy
    terrains: [forest, mountains]
    band: 2
    danger: 2
    talks: true
    wants:
      - the axes to stop
      - a wife, or a goat
      - to be left alone
      - salt
    signs:
      - A bare footprint is half as long again as yours.
      - Coarse hair, with moss in it, is caught overhead.
      - A sapling has been pulled up and used to scratch with.
      - Nutshells lie in a heap, cracked by hand.
      - There is a nest of bracken, seven feet long.
      - A woodman's axe has been driven into the ground to the end of the helve.
    doing:
      - A mossy stump opens its eyes, and is {foes}.
      - You come on {foes}, eating honey with the bees in.
      - You find {foes} trying on a shoe, wistfully.
      - A bellow and a drumming announce {foes}.
      - You see {foes} setting a bird's wing.
      - You surprise {foes} combing out burrs with a teasel.

  - name: Fairy knight
    role: fairy
    terrains: [forest, hills, heath]
    band: 5
    danger: 2
    talks: true
    wants:
      - a worthy opponent
      - a promise kept from three centuries ago
      - one mortal year
      - the iron taken away
    signs:
      - Hoofprints go by, shod with silver, and do not bend the dust.
      - A shield hangs here, with a horn beside it and no instructions.
      - There is a smell of apple blossom, from nowhere.
      - A row of helmets has been set out, in the fashions of four hundred years.
      - Little bells pass, a long way off and just behind you.
      - A glove lies where it was thrown down. It is made of leaves.
    doing:
      - You are saluted by {foes}, who seemed to expect you earlier.
      - You find {foes} at chess, with pieces that flinch.
      - You see {foes}, quite still, with a spider's web from helm to shoulder.
      - You come on {foes} asleep, with open eyes.
      - Your lineage is asked for by {foes}.
      - A green light gathers itself into {foes}.

  - name: Skeleton
    role: dead
    terrains: [fields, heath, hills, marsh, forest]
    band: 6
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

  - name: Revenant
    role: dead
    terrains: [fields, heath, marsh]
    band: 3
    danger: 2
    talks: true
    wants: [the truth told, a debt paid, the boundary stone put back, the name of who did it]
    signs:
      - Clay has been tracked through, with a thread of shroud.
      - Two pennies lie where they fell from somebody's eyes.
      - One name has been scratched here, over and over.
      - Flies hang about in the shape of someone who has just left.
      - A coffin nail has been pushed out from the point end.
      - A jaw cloth lies untied.
    doing:
      - You meet {foes}, swollen and ruddy, in a stained sheet.
      - You are peered at by {foes}, in case you are the one.
      - You find {foes} knocking, slowly, where there is no door.
      - You hear {foes} trying to remember how to speak.
      - You come on {foes}, picking earth from under long nails.
      - You see {foes} walking as if against a river.

  - name: Ghoul
    role: dead
    terrains: [fields, heath, hills, marsh]
    band: 5
    danger: 3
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

  - name: Black dog
    role: dead
    terrains: [heath, marsh, fields]
    band: 1
    danger: 1
    wants: [its master back, somebody to follow home, the grave left alone, you not to run]
    signs:
      - Paw prints are scorched into the ground.
      - Something pads behind you, and stops a step late.
      - A chain has been dragged along here.
      - There is a smell of wet dog and snuffed candles.
      - Long black scratches run down a stone.
      - A hollow has been lain in for years, and is cold as a well.
    doing:
      - Two coals at the height of your chest become {foes}.
      - You find {foes} lying across the way, chin on paws.
      - You are waited for by {foes}.
      - "A piece of the dark gets up and shakes itself: {foes}."
      - You see {foes} howling, and hear nothing.
      - You count your party, and the extra one is {foes}.

  - name: Draugr
    role: dead
    terrains: [hills, heath, mountains]
    band: 2
    danger: 4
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

  - name: Harpy
    role: monster
    terrains: [hills, mountains, marsh]
    band: 3
    danger: 1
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

  - name: Ogre
    role: monster
    terrains: [forest, hills, heath]
    band: 2
    danger: 3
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

  - name: Troll
    role: monster
    terrains: [hills, mountains, marsh]
    band: 1
    danger: 4
    talks: true
    wants: [a bridge, goat, longer nights, the bells to stop]
    signs:
      - A stone has been chewed.
      - A great grey finger lies here, cut off, and still beckoning.
      - Goat horns are piled up, in three sizes.
      - There is a smell like the bottom of a pond.
      - Knuckles have dragged on either side of the footprints.
      - Every chink that might let in the sun has been stopped with mud.
    doing:
      - A boulder scratches itself, and is {foes}.
      - You find {foes} holding an ear in place until it takes.
      - You come on {foes}, going through a sack that kicks.
      - A long nose comes into view, followed in time by {foes}.
      - You see {foes} sucking a horseshoe.
      - You are asked who that is, tramping, by {foes}.

  - name: Minotaur
    role: monster
    terrains: [hills, mountains]
    band: 1
    danger: 3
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

  - name: Giant
    role: monster
    terrains: [hills, mountains]
    band: 1
    danger: 4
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

  - name: Wyvern
    role: monster
    terrains: [hills, mountains, heath]
    band: 1
    danger: 4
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

  - name: Dragon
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
