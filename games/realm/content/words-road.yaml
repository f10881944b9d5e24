# Travelling, and what is met on the way. A line must suit any season.
words:
  - name: going.road
    lines:
      - The road is two ruts and an opinion.
      - You pass a gibbet, to let.
      - A milestone gives the distance to somewhere that has since moved.
      - You walk behind a wool cart for an hour, and learn the back of it.
      - Somebody has mended the road with a door.
      - The road goes round three sides of a field, out of respect for a dead man's turnips.
      - At a crossroads the fingerpost has been laid neatly on the ground.
      - A drove has gone ahead of you, and you pick your way through the news of it.
      - You find a horseshoe, and a mile on, a man leading a horse.
      - For a while the road is paved, straight and very old. Then it remembers itself.
      - A wayside saint has had her nose rubbed away for luck.
      - The verges are cut back a bowshot, as the law says, for about a bowshot.
      - A hermit is collecting for the upkeep of a bridge. You never come to the bridge.
      - You pass a hole in the road with a hat beside it.
      - A king's messenger goes by, and you wear some of the road.
      - The lane sinks between its banks until you are walking among roots.
      - You come to an alehouse. It has been shut for nine years, says the man outside, waiting.
      - A dog joins you for three miles and leaves at a gate without a word.
      - Every traveller has gone round the same soft place, and the road is now forty yards wide.
      - Somebody starts a song, and it lasts longer than anyone wanted.
      - You rest on a stone put there for resting coffins.
      - A toll bar stands across the way. The path round it is the better kept.
      - There is a broken wheel in the hedge, with a thorn grown through it.
      - You overtake the same friar twice, and never see him pass you.
      - A trickle of barley runs down the middle of the road for miles. Someone is in for a shock.
      - You change shoulders, and for a hundred yards the pack is a pleasure.
      - Beggars have chalked a gatepost with what looks like a dog, underlined.
      - You ask how far it is, and are told two miles. An hour later it is three.

  - name: going.fields
    lines:
      - You go by the headlands, between strips as narrow as stairs.
      - A scarecrow has a better coat than yours.
      - You cross ridge and furrow the wrong way, like a boat.
      - Each stile is built on a new principle.
      - A man in a far field straightens up to watch you, and is still at it when you look back.
      - Bullocks follow you across a pasture, stopping when you do.
      - A boundary stone has a clean side, and a short trail behind it.
      - The hayward sees you off one parish, and another is waiting.
      - A hare gets up under your feet and takes a year off your life.
      - You steer by a church tower, which keeps changing sides.
      - Eight oxen are being turned round. You do not stay for the end.
      - The path goes straight through somebody's barn, and so, by right, do you.
      - Moles hang along a fence, in order of size.
      - You carry a good deal of one field into the next.
      - A windmill is being pushed round to face the wind, which waits, and then moves.
      - Rooks get up ahead of you and settle behind, in the same order.
      - You pass the humps of a village that is all sheep now.
      - A gate is tied with a knot that somebody was proud of. You climb it.
      - One oak stands in the middle of the ploughland. The furrows give it plenty of room.
      - A boy minding crows asks if there is a war.
      - You follow a hedge to the corner, and another to the corner, and think about crows.
      - A plank crosses the ditch. It has been a plank for a long time.
      - Stones picked off these fields are heaped at the ends, and the fields are full of stones.
      - Partridges go off like a dropped tray.
      - An old horse comes to the hedge and goes through your pockets.
      - Two neighbours are measuring the same furrow with different rods.

  - name: going.forest
    lines:
      - The trees close behind you without any fuss.
      - A jay tells the whole wood how many you are.
      - You pass a charcoal hearth, cold, with a spoon beside it.
      - The path forks, and both halves give up.
      - Deer stand and look at you, knowing the law.
      - An oak has come down and taken a room's worth of sky with it.
      - You go through old coppice, straight as a rack of spears.
      - Somebody is chopping, a long way off. It stops when you stop.
      - There is a snare in the run, and you admire it and see nothing.
      - The leaves underfoot are years deep, and you make no more noise than a thought.
      - A holly takes a toll of everyone's sleeves.
      - You find a blaze on a trunk, and are cheered until you know it for your own.
      - Swine have been through, and left the ground like an unmade bed.
      - A bank and ditch run through the trees, keeping nothing from nothing.
      - Two boughs rub together overhead with the voice of a door.
      - You eat inside a hollow tree, all of you.
      - The king's mark is on the best timber, and on several stumps.
      - In a clearing stands one apple tree, and the corner of a hearth.
      - It is evening under the yews, and afternoon again beyond.
      - A woodpecker tries a tree, and another, like a bailiff.
      - You cross the same stream four times, or four streams.
      - An antler lies on the path, nibbled by mice.
      - Whoever goes first gets the cobwebs, and whoever goes second the branch.
      - You lower your voices, and cannot say when you began.
      - A ride opens, dead straight for a mile. Something crosses the far end.
      - Ants have built a hill as high as your belt, and a better road than yours.

  - name: going.hills
    lines:
      - The top turns out to have another behind it.
      - You follow a sheep track, made by someone with narrower feet.
      - A wall goes straight up the hillside, out of spite.
      - You add a stone to a cairn, and take the chance to breathe.
      - A buzzard hangs below you.
      - You can see where you slept, and it is insultingly near.
      - Going down uses a different set of pains.
      - A spring comes out of the hill, so cold that it rings your teeth.
      - The sheep here have a red mark, and beyond the ridge a blue. The faces are the same.
      - A thorn tree shows which way the wind has been for sixty years.
      - Somebody has cut a giant in the turf, and somebody else has made him decent.
      - You eat in a sheepfold, out of the wind, like sheep.
      - A stone goes from under your boot, and you listen to it for some time.
      - A shepherd on the next hill raises a stick. It is the day's society.
      - You walk along the ramparts of people who are now a shape in the grass.
      - Old lead workings pock the slope, and you keep to where the droppings are.
      - The valley you want is always the one after this.
      - A raven turns over in the air, just to show you.
      - Packhorses have worn the track into steps, a horse apart.
      - You stop to look at the view, by common consent, rather often.
      - A ram holds the path until honour is satisfied.
      - The stream beside you goes into the ground, and leaves you to it.
      - There is a beacon on the summit, laid ready, with a nest in it.
      - Wool hangs on every thorn, and you gather a sock's worth.
      - You go along the slope so long that one leg feels the shorter.
      - A bell comes up from some valley, very small and clear.

  - name: going.heath
    lines:
      - The heather drags at your shins all day like a child.
      - Five sandy tracks set off together, and you pick the one that stops.
      - Rabbits go down, one after another, a field ahead of you.
      - A furze cutter passes, entirely hidden by furze.
      - One pine stands on the skyline, and you are all day getting rid of it.
      - Last year's fire has left black sticks that write on your legs.
      - A curlew says what everyone is thinking.
      - You pass a hut built in one night, to get the right to it, and looking so.
      - Ponies consider you through their hair.
      - The ground sounds hollow for a few yards, and you all step lighter.
      - Turves are stacked to dry, like a village for hens.
      - There is a great deal of sky, and nothing to put behind you.

  - name: going.mountains
    lines:
      - You climb all morning, and the mountain takes no notice.
      - The scree gives back two steps in three.
      - There is old snow in a gully, grey as a fleece.
      - The path is a ledge, and then a habit of the goats.
      - A waterfall comes over the edge above you and blows away before it lands.
      - At the pass there is a cross, and a heap of walking sticks.
      - You use your hands, and then your knees, and stop caring who sees.
      - Something lets go, high up, and the echoes hand it round.
      - A black tarn lies in the corrie with nothing living on it.
      - Cloud comes through the gap like sheep through a gate.
      - You talk in single words, with rests.
      - A goat looks down at you from a place where there is nothing to stand on.

  - name: going.marsh
    lines:
      - You go from tussock to tussock, and each one curtsies.
      - The bright green parts are not grass. You each find this out.
      - Withies mark the safe way, or did before it moved.
      - A heron leaves, like a tent being carried off.
      - The reeds are over your heads, and pass remarks.
      - A boot is taken, and returned after negotiation.
      - A man goes by on stilts, and does not offer.
      - There is a causeway a foot under the water, made of logs older than the church.
      - Bubbles come up beside you, and smell of the beginning of the world.
      - You make four miles, one of them forward.
      - Eel traps lie in the channel, so somebody calls this home.
      - You stop on an island the size of a table, and pick things off each other.

  - name: going.lake
    lines:
      - You keep to the shore, which has a great many second thoughts.
      - A fisherman takes you over a bay, and lets you bail.
      - The far side looks near enough to touch, all day.
      - A grebe goes under, and you wait, and never do see it come up.
      - Shingle makes every step a step and a half.
      - Old stakes stand out in the water, in the plan of a house.
      - Somebody skims a stone, and half an hour is lost.
      - A swan escorts you off its property.
      - Something large turns over, well out, and the rings reach you later.
      - A boat lies sunk at its mooring, still carefully tied.
      - Voices come across the water, discussing a cheese.
      - Nets are hung along the shore, and you go through them like herring.

  - name: going.river
    lines:
      - You cross with your boots round your necks.
      - The ford is where they said, but deeper.
      - The stepping stones were set by someone with longer legs.
      - You follow the bank until the river relents.
      - Dead grass in the willows shows how high the water can come. It is over your heads.
      - An otter watches you cross, as one might watch a cow dance.
      - A rope has been left from bank to bank, and you bless whoever it was.
      - You go over by a fish weir, like washing on a line.
      - The ferry is on the other side. It always is.
      - Two piers of a bridge stand in the stream, and you wade between them.
      - The river takes a stocking, and you let it go.
      - A kingfisher goes by, and only one of you sees it.

  - name: weather.fair
    lines:
      - The sky clears, and tries to look as if nothing had happened.
      - The sun comes out, and you all have shadows again.
      - It is the kind of day that gets people into this life.
      - There is enough blue to patch a coat, and then the whole coat.
      - The wind drops. You had been leaning on it.
      - You can see so far that there seems more walking to do.
      - Hoods go back, and you see who you have been travelling with.
      - Small clouds go over, with nothing in them.
      - The light is so clean that everything looks just made.
      - It turns fine. Somebody says so, and is told to be quiet.
      - The day is dry and bright, and will be paid for.
      - The sun finds the buckles, one by one.

  - name: weather.cloud
    lines:
      - The sky shuts like a lid.
      - It is the same time of day from dawn to dusk.
      - Cloud comes up from the west, in no hurry.
      - The sun is a pale place that you point out to each other.
      - It looks like rain, and goes on looking.
      - The colour drains out of things.
      - The sky is the grey of a boiled shirt.
      - There is no weather at all, only a ceiling.
      - The clouds are low enough to make you stoop.
      - Somebody's knee predicts a change.
      - It clouds over, and the distance is taken in.
      - A dull wind gets up, under a dull sky.

  - name: weather.rain
    lines:
      - It comes on to rain, in a settled, professional way.
      - The rain finds the place at the back of your neck.
      - It is only a drizzle, and wets you to the bone.
      - Your cloaks double in weight.
      - Rain walks toward you over the country, and you watch it come.
      - You shelter until it eases, and it waits until you come out.
      - Everything smells of sheep, you included.
      - The bread gets wet.
      - It rains from the side.
      - There comes a point when you can get no wetter, and it is a kind of peace.
      - A drop gathers on each nose.
      - Your boots let the water in, but not out.

  - name: weather.storm
    lines:
      - The sky goes the colour of a plum, and the birds stop.
      - Thunder moves its furniture about overhead.
      - The wind takes the words out of your mouths and a hat with them.
      - Hail comes down like a load of gravel.
      - Lightning shows you each other, looking worse than you thought.
      - You walk bent double, and sometimes backwards.
      - A bough goes past at head height.
      - Those in iron are asked to walk a little apart.
      - You count between the flash and the crack, and get to one.
      - The gale gets under your cloaks and tries them on.
      - The storm breaks all at once, like a barrel.
      - You hold on to each other's straps, and shout things that do not arrive.

  - name: weather.fog
    lines:
      - Fog comes down, and the world is nine feet across.
      - You count heads, and once get one too many.
      - Every bush is a man until you have spoken to it.
      - The fog beads on your sleeves and eyebrows.
      - Something coughs in the fog. You hope for a sheep.
      - Whoever is in front is a rumour.
      - Sounds come from the wrong side.
      - The sun hangs in the mist like a peeled egg.
      - You come on fresh footprints, of about your number.
      - The mist lies waist deep, and you wade.
      - Things arrive suddenly out of the white, and are trees.
      - You go by the feel of the ground, and call out now and then.

  - name: weather.frost
    lines:
      - The ground rings.
      - Frost has been over every twig with a fine brush.
      - Your breath goes ahead of you.
      - The waterskin has to be slept with.
      - Buckles burn your fingers.
      - The puddles are white and break like plates.
      - The mud has set, with all its old mistakes in it.
      - It is so still and cold that you hear a dog in the next parish.
      - The cheese has to be hit with something.
      - Your boots are stiff as jugs until noon.
      - The rime stays all day wherever a shadow was.
      - You lose touch with your feet, and trust that they are following.

  - name: weather.snow
    lines:
      - It begins to snow, as if it did not mean anything by it.
      - The snow takes away the path and leaves the country.
      - You take turns to go first and make the holes.
      - Everything that has passed this way has signed for it.
      - The flakes are as big as feathers, and as quiet.
      - Snow gathers on the packs, and you carry that too.
      - The drifts look just like the shallow parts.
      - The light comes up from the ground, and the sky is the darker.
      - A fine dry snow gets in at the lace holes.
      - Behind you your tracks are being tidied away.
      - Somebody throws a snowball. It is not the time.
      - The snow squeaks, which the old people say is bad.

  - name: weather.heat
    lines:
      - The heat lies on you like a dog.
      - The distance wobbles.
      - Anything iron is too hot to touch, and some of you are wearing it.
      - You plan your way from shade to shade.
      - The water in the skin is as warm as blood and tastes of goat.
      - Each of you has a personal cloud of flies.
      - The cheese is getting out.
      - The ground has cracked into tiles.
      - Even the grasshoppers sound tired.
      - Your shirts dry white.
      - There is one breath of wind, and you talk about it afterwards.
      - By noon nobody is speaking, to save the spit.

  - name: night
    lines:
      - You lie down on the one flat place, and it has a root in it.
      - The smoke follows each of you round the fire in turn.
      - Something walks round the camp in the night. In the morning it has the feet of a hedgehog.
      - The watches are shared out fairly, and everyone gets the longest.
      - An owl asks the same thing until dawn.
      - You sleep in the lee of a bank, in order of seniority.
      - Supper is what was dinner, warmed.
      - The fire takes eleven tries, and then wants feeding all night.
      - Somebody talks in their sleep, and is answered.
      - You find an old fire ring, and dry sticks left under a stone. You leave some too.
      - A vixen screams, and you all lie pretending to have known what it was.
      - There is one light, miles off. You watch until it goes to bed.
      - You are roasted in front and raw behind, and turn at intervals.
      - A sock is lost to the fire.
      - The talk gets round to the best meal each of you ever had, and has to be stopped.
      - You wake before light, all at once, and never learn why.
      - Half a sheepcote keeps off half the night.
      - A mouse goes through the packs, and is disappointed.
      - The last watch lets the rest of you lie a little, and mentions it all day.
      - You camp on a slope, and wake in a heap at the bottom of it.
      - Somebody tells a ghost story, and then has to go for wood.
      - You dream of walking.
      - The embers tick. Nobody says anything, and it is the best part of the day.
      - In the morning there is a much better place, forty yards on.
      - You sleep with your boots for a pillow, and know them better.
      - Whoever snores denies it.
      - Geese or souls go over in the dark, very high.
      - You bank the fire with turf, and at dawn there is one red eye left in it.

  - name: hungry
    lines:
      - You turn the food bag inside out, and share the seam.
      - There is nothing for supper, and the same for breakfast.
      - Somebody has begun to look thoughtfully at the candles.
      - The last crust is divided with a thread.
      - You chew a strap. It is something to do.
      - Your stomachs keep up a conversation that the rest of you have dropped.

  - name: sighting
    lines:
      - To the {bearing}, something that you took for a rock turns out to be {place}.
      - The ground opens to the {bearing}, and there is {place}.
      - Birds are circling to the {bearing}, over {place}.
      - You get a sight of {place}, to the {bearing}, and lose it again.
      - That must be {place}, off to the {bearing}.
      - The sharpest eyes among you make out {place} to the {bearing}. The rest agree.
      - "A line too straight for nature shows to the {bearing}: {place}."
      - An old track goes off to the {bearing}, and at the end of it is {place}.
      - Somebody stops to shake out a stone, and notices {place} to the {bearing}.
      - The light shifts, and picks out {place} to the {bearing}.
      - "{place} has been in view to the {bearing} for some time before anyone says so."
      - From a rise you see {place}, small and exact, to the {bearing}.

  - name: traveller
    lines:
      - a pedlar with a wet pack
      - a pardoner with a cold
      - a drover who has lost count
      - a widow on her fourth pilgrimage
      - a tinker hung with other people's pans
      - a friar with very good shoes
      - a boy taking a goose to law
      - a mason walking to the next cathedral
      - a salt carrier with cracked hands
      - a soldier going home the long way
      - a midwife on a borrowed mule
      - a scholar who has sold his books
      - a ratcatcher with a moving hat
      - a bearward between bears
      - a girl running away to be a nun
      - a nun running away
      - a summoner nobody will give directions to
      - an eel wife with a restless basket
      - a carter walking behind his own cart
      - a blind harper who knows the way
      - a bailiff with a black eye
      - a wool buyer dressed as a poor man
      - a bell founder, rather deaf
      - an old woman carrying a door
      - a herald with the wrong address
      - a palmer brown from somewhere else
      - a falconer looking upward
      - a juggler with a bandaged foot

  - name: meeting
    lines:
      - You fall in with {who}, and go a mile together.
      - You are hailed by {who}, who has had nobody to talk to since yesterday.
      - You share a dry bank with {who}.
      - Round a bend comes {who}, as startled as you are.
      - You overtake {who}, who speeds up to keep the company.
      - "{who} asks you the way, and then corrects you."
      - You find {who} sitting on a stone with one shoe off.
      - "{who} would like to walk with you as far as the next bad bit."
      - You trade a pinch of salt with {who}, for a light.
      - "{who} waits to see if you are robbers, and then comes out."
      - At a narrow place you meet {who}, and you both give way for some time.
      - You help {who} out of a ditch, and are told that it was a short cut.
      - "{who} is eating, and moves along to make room without offering any."
      - For an hour a speck ahead of you grows into {who}.
      - You hear singing, which stops, and becomes {who}.
      - "{who} is drinking at a spring, and tells you it is good for the eyes."
      - You are caught up by {who}, out of breath, who took you for someone else.
      - "{who} wants to know what day it is, and is sorry to hear it."
      - You return something dropped by {who}, a mile further on.
      - "{who} has a fire going, and you have a pot."
      - You wake {who}, who was only resting.
      - "{who} is coming from where you are going, and looks at you with interest."
      - You stop to pass the time with {who}, and a good deal of it passes.
      - "{who} counts your weapons and becomes very friendly."
      - At a fork you find {who}, spinning a knife to decide.
      - "{who} begs a bit of string, and pays in talk."

  - name: parley.won
    lines:
      - You keep your hands open and hear out {foes}. It comes down to wanting {want}, and you are not in the way of that.
      - Nobody has asked {foes} a civil question in years. The answer is {want}, and you may pass.
      - "It takes a while to get it out of {foes}: the thing wanted is {want}. You sympathize, and edge by."
      - You agree with {foes} that it is not much to want {want}. A way is made for you.
      - You get a long look from {foes}, and then a long story about wanting {want}.
      - You let {foes} do the talking. By the end you know what it is to want {want}, and are nearly friends.
      - You make {foes} laugh, not on purpose. There is talk of wanting {want}, and none of killing you.
      - You promise {foes} to tell people that all anyone here wants is {want}.
      - "A little flattery goes a long way with {foes}. You learn of a wish: {want}."
      - You sit down, which puzzles {foes} into conversation. The chief want hereabouts is {want}.
      - Terms are reached with {foes}. You will touch nothing, and remember who wants {want}.
      - You ask {foes} what would help. After a silence, it is {want}.

  - name: parley.lost
    lines:
      - You are doing well with {foes} until the last word.
      - Something you say means something else to {foes}.
      - You get a full hearing from {foes}, who needed the time to get ready.
      - It is a good speech, and wasted on {foes}.
      - You smile at {foes}, showing teeth. That was the mistake.
      - Somebody behind you laughs, and it is not lost on {foes}.
      - The last people said that to {foes} too.
      - You appeal to the better nature of {foes}, and there is a short search.
      - You mention the sheriff to {foes}.
      - Your hand strays to your belt, only to hitch it. That is enough for {foes}.
      - Two of you speak at once, and tell {foes} different things.
      - You have the attention of {foes}, but as a dinner has.

  - name: parley.gone
    lines:
      - You tell {foes} who is coming after you, and how many. There is a sound of packing.
      - You describe to {foes} a much better place, in the next county.
      - It is put to {foes} that there will be people like you every week from now on. That does it.
      - You give {foes} until you have counted a hundred, and are alone by sixty.
      - You stand aside from the way out, and let {foes} think of it.
      - It turns out that {foes} never liked it here.
      - You get an oath from {foes}, on something that seems to matter, and watch it kept.
      - With a last remark about your mothers from {foes}, the place is yours.

  - name: scare.won
    lines:
      - You stand your ground before {foes}, and keep your voice level, and then there is only the ground.
      - You find the right tone for {foes}. The going is slow, but there is no coming back.
      - You leave {foes} a way out, and it is taken.
      - Step by step you walk {foes} backward, and out of the story.
      - Something goes out of {foes}, like a fist unclosing. Soon you are alone.
      - You say the old words that your grandmother used. They work on {foes} too.
      - You hold up a light to {foes}, and do not let it shake. That is the end of it.
      - You outstare {foes}. Afterwards you need to sit down.
      - You tell {foes} to go, and nobody is more surprised than you.
      - It takes patience, and no sudden moves, but you see the last of {foes}.
      - You speak low to {foes}, on and on, until there is nothing there to speak to.
      - One sharp word breaks the nerve of {foes}, or whatever served for it.

  - name: scare.lost
    lines:
      - Your voice cracks, and it is noticed by {foes}.
      - You succeed in getting the attention of {foes}.
      - It would have worked on anything but {foes}.
      - You take a step toward {foes}, and the gap closes from both sides.
      - You have been understood by {foes}, and disagreed with.
      - For a moment you think that you have moved {foes}. You have, but this way.
      - Better people than you have tried that on {foes}. Some of them are still here.
      - You run out of words before {foes} can run out of patience, but only just.
      - You blink first, and {foes} never meant to.
      - There is nowhere else for {foes} to go.
      - Somebody steps back, and that decides it for {foes}.
      - Your gesture means nothing to {foes}, but your smell does.

  - name: sneak.won
    lines:
      - You go by {foes} with your buckles in your fists.
      - You pass near enough to smell {foes}, and are not smelled.
      - One at a time, in each other's footprints, you get past {foes}.
      - Something clinks. You stand for a year. Nothing comes of it from {foes}.
      - You wait for a noise to cover you, and leave {foes} behind under it.
      - You get by {foes} on hands and knees, and agree not to describe it.
      - A pebble tossed the other way is of great interest to {foes}.
      - A sneeze is carried past {foes} and let off safely later.
      - You keep to the dark side of {foes}, and breathe by turns.
      - It takes a quarter of an hour to go twenty yards, and {foes} never knew.
      - You pass {foes} carrying your boots.
      - You are looked straight at by {foes}, and taken for part of the scenery.

  - name: sneak.lost
    lines:
      - You are nearly past {foes} when a stomach speaks.
      - Somebody says hush, loudly enough for {foes}.
      - A pot works loose from a pack, and rolls all the way to {foes}.
      - You look round to see if you have been noticed by {foes}. For some time, it seems.
      - The air shifts, and takes you to {foes}.
      - You tread on something that belongs to {foes}, possibly by birth.
      - The one in front stops, and the rest do not. It is plain to {foes}.
      - There is one dry stick anywhere near {foes}, and you find it.
      - Your shadow goes on ahead and introduces you to {foes}.
      - A scabbard catches, and rings like a dinner bell for {foes}.
      - You back carefully away from where you thought you had left {foes}.
      - A knee cracks. You would not have thought it could carry to {foes}.

  - name: toll
    lines:
      - You put down money for {foes}, and more, until the way clears.
      - Your purse is weighed by {foes}, and comes back as a bag.
      - You pay {foes}. There is no receipt.
      - It is called a gift, by {foes}, and you do not argue.
      - You walk on lighter, with {foes} counting behind you.

  - name: round
    lines:
      - You give {foes} a mile of room, most of it brambles.
      - You go back, and sideways, and wait. It costs hours, but {foes} never knew.
      - The way round {foes} is long and wet, and everyone is alive to complain.
      - You keep a rise between you and {foes} until your backs stop itching.
      - You decide that {foes} had the prior claim, and find another way.

  - name: fled
    lines:
      - You run until the only thing behind you is the slowest of you.
      - You stop when you have to, and count each other.
      - It is agreed afterwards that somebody else ran first.
      - You had not known that you could go so fast in these boots.
      - Nothing is following. You go another half mile to be sure.
      - You leave, in no order.

  - name: site.secret
    lines:
      - The flame leans toward a blank wall.
      - There is a scrape on the floor, in a quarter circle.
      - One stretch of wall has no cobwebs.
      - A mouse goes into solid stone.
      - You lean on something, and it gives an inch.
      - A cold thread of air crosses your ankles, from the wrong side.
      - Old footprints go up to the wall and do not come back.
      - One stone is polished, at about the height of a hand.
      - Your knock comes back hollow.
      - Spilled water runs to the foot of the wall, and under.
      - The soot overhead trails off to a corner with no way out. There is one.
      - That shadow is deeper than what casts it. It goes in a long way.

  - name: site.history
    lines:
      - "You can read the place now: it was made by {builder}, and {fate}."
      - It comes together. This was the work of {builder}, and {fate}.
      - So all this was made to last, by {builder}, and {fate}.
      - "You have seen enough to tell it: first {builder}, and then {fate}."
      - Nobody wrote it down, but it is all here. It began with {builder}, and {fate}.
      - The rooms agree on their story, which is that they were made by {builder}, and {fate}.
      - You think of {builder}, making this and not knowing. In the end {fate}.
      - What is left is plain enough. The place is owed to {builder}, and {fate}.

  - name: site.quiet
    lines:
      - "{place} is as you left it, with more dust."
      - Birds go in and out of {place} now.
      - The only tracks at {place} are your own, going soft.
      - Somebody has been to {place} to look, and cut their initials.
      - "{place} is only a place. It is hard to remember being afraid."
      - A shepherd has been eating dinner at the door of {place}.

  - name: site.retaken
    lines:
      - There is a new path worn to {place}. You made it vacant for {foes}.
      - "{place} was too good to stay empty, and has gone to {foes}."
      - What you left at {place} has been dragged outside, by {foes}.
      - The birds have left {place} again. You find the marks of {foes}.
      - You did not shut {place} behind you, and {foes} noticed.

  - name: site.left
    lines:
      - You come out of {place}. It will keep.
      - The air outside {place} tastes like something to eat.
      - You leave {place}, walking backward for the first part.
      - Behind you {place} goes on with whatever it was doing.
      - You tell each other that you will come back to {place} with more rope.
      - The sky is still there, outside {place}.
      - You count heads outside {place}, and then do it again.
      - Nobody says much until {place} is out of sight.
      - You bring the smell of {place} out with you.
      - There is more of {place} than you have seen, and it knows you now.
      - You mark the way into {place}, in case you are ever so foolish.
      - Outside {place} you find that you have been whispering, and stop.

  - name: site.cleared
    lines:
      - You come out of {place} and leave it open to air.
      - There is nothing in {place} now worse than the damp.
      - You sit down outside {place}, and find out where it hurts.
      - "{place} is done. Somebody starts to laugh, and it goes round."
      - You turn your backs on {place}, and they do not prickle.
      - A wren goes into {place} as you come out.
      - You chalk your mark on {place}, small, and then larger.
      - Outside {place} you are all suddenly very hungry.
      - You clean your things outside {place}, taking longer than they need.
      - Somebody will keep sheep in {place} one day, and never know.
      - You shout into {place}, for the pleasure of nothing answering.
      - Already you disagree about what happened in {place}.
