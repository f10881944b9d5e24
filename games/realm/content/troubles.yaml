# Long troubles, each with a cause to discover and three ends. Signs and clues are speech.
troubles:
  - name: The grey bread
    site: Barrow
    role: dead
    effect: blight
    woe: sickness
    signs:
      - The bread at {place} doesn't fill you. You can eat all day.
      - The corn's full in the ear at {place}, and weighs nothing.
      - Every tenth furrow at {place} has come up grey. Exactly every tenth.
      - The mice have left the barns at {place}.
      - At {place} they find the table laid in the morning, for one more than they are.
      - They'd the best harvest in memory at {place}, the year before it started.
    stages:
      - The grey has spread from one furrow in ten to one in three. At {place} they are eating the seed corn.
      - People at {place} are starving with full mouths. The hedges have gone the colour of ash.
      - The last of {place} have walked out, leaving loaves on the tables. Nothing has touched them.
    clues:
      - We used to leave the last sheaf out, on a stone. The new steward called it waste, and ploughed right up to the old bank.
      - The grey furrows aren't straight, you know. Lay a stick along any of them and it points at {site}.
    cause: The first people to clear these fields lie in {site}, and let the land for a sheaf a year. The rent has been stopped, and they are taking it out of the bread.
    force: The landlords are dead twice over, and the lease with them. The next loaf at {place} is heavy as a stone, and people weep over it.
    heart:
      label: Treat for a new lease
      knack: bargain
      minutes: 30
      say:
        - You lay down a crust and name terms. In the quiet a tally stick, black with age, splits itself in two. The fields are let again.
      fail:
        - The crust goes grey in your hand. The offer is too low.
    remedy:
      label: Buy up the arrears in good corn
      knack: farm
      costs: 18 gold
      minutes: 5760
      say:
        - You find sound sheaves in other parishes, one for each missed quarter, and stand them on the stone. By morning they are chaff, and there is green in the furrows.
      fail:
        - The sheaves are still there in the morning. Some of it was last year's, and they know.

  - name: The backward water
    site: Drowned manor
    role: fairy
    effect: flood
    woe: sickness
    signs:
      - The brook at {place} ran uphill for an hour on Sunday.
      - The wells at {place} are full to the lip, in a dry month.
      - There's a wet footprint on every doorstep in {place}. Small, and going in.
      - They've found cress growing in the cradles at {place}.
      - The water at {place} tastes of tears. I'm only saying what they say.
      - Someone goes along the ditches at {place} by night, calling a name.
    stages:
      - The low meadows at {place} have gone under, and the water is feeling its way up the lanes.
      - At {place} they live upstairs and cough. The water goes into each house in turn, and leaves when it has seen the children.
      - "{place} is a weathercock in a lake. Its people got out by boat, and something looked into each boat."
    clues:
      - It's looking for someone. There was a foundling, sixty years back, taken out of an eel trap. Webbed, she was. She died last year, a grandmother.
      - That eel trap was set under the wall of {site}. That's where the water rises, and it's warm there, like a body.
    cause: A child of the water was taken from {site} and raised at {place}. As long as she lived her mother could hear her, and was content. Now the sound has stopped, and nobody has told her why.
    force: With its keepers gone the spring chokes, and the water goes down from {place}, still looking about it as it goes.
    heart:
      label: Tell the mother
      knack: talk
      minutes: 30
      say:
        - "You tell it plainly: sixty years, five children, a good end. The water stands quite still. Then it asks, in its way, whether she was warm, and begins to fall."
      fail:
        - You say passed on, and the water wants to know where to.
    remedy:
      label: Bring the daughter home by water
      knack: boats
      costs: 14 gold
      minutes: 4320
      say:
        - You buy a licence and a boat, and float the coffin out with all her grandchildren singing. It goes down without a ripple, and the flood follows it like a train.
      fail:
        - The boat is turned round three times and put back on the bank.

  - name: The walking wood
    site: Root warren
    role: fairy
    effect: wildwood
    woe: raid
    signs:
      - The wood's nearer to {place} than it was. They've paced it.
      - A man at {place} left his rake out overnight, and it's in leaf.
      - There are oaks in the barley at {place}, forty years old since Tuesday.
      - The roof beams at {place} have started dropping acorns.
      - The trees round {place} are coming up in rows, like something written.
      - An axe at {place} turned in the hand. The handle did it.
    stages:
      - The outfields of {place} are thicket. What comes out of it at night takes only iron tools.
      - There is an ash tree in the nave at {place}, and the street has to be cut open every morning.
      - The wood has closed over {place}. Its people can see their chimneys, in winter.
    clues:
      - It stops dead at one line, and it's the line on the oldest map. It's only taking back what was cleared. There used to be a post that held it, till someone wanted a mill shaft.
      - I dug down by one of those new oaks. It's no tree, it's a sucker. They're all one root, and it runs to {site}.
    cause: The whole wood is one tree, rooted at {site}. It was pinned to its bounds with a stake of its own heartwood, and the stake has been pulled up and sold.
    force: With nothing left to tend it the great root sulks and sleeps. The trees round {place} are only trees, and will make good firewood for a century.
    heart:
      label: Prune the root
      knack: herbs
      minutes: 30
      say:
        - You find the one white growing tip, as thick as a calf, and turn it gently back into its own coil. It will be three hundred years finding the way out.
      fail:
        - You cut in the wrong place, and two shoots start from the cut.
    remedy:
      label: Buy back the mill shaft and set it up
      knack: craft
      costs: 22 gold
      minutes: 7200
      say:
        - The miller drives a hard bargain. You shape the shaft to a stake again and drive it in the old hole, and all round you there is a long creak, like a congregation sitting.
      fail:
        - It goes in crooked, and by morning has been handed back.

  - name: The sweet silver
    site: Abandoned mine
    role: folk
    effect: blight
    woe: sickness
    signs:
      - The cats at {place} have taken to dancing, and then they die.
      - Everyone's gums are blue at {place}.
      - There's a lot of new pennies about at {place}. Very bright.
      - The dew at {place} is sweet. The children lick it off the gates.
      - It's worst at {place} when the wind's been one way.
      - They say it's witchcraft at {place}, and they've started looking at one old woman.
    stages:
      - The grass has died in a long tongue pointing at {place}. The lambs are born wrong.
      - Nobody at {place} can hold a cup steady. They have ducked the old woman, and it has not helped.
      - "{place} is empty, and a fine white bloom lies on everything, like plums."
    clues:
      - That's no curse. My father was a smelter and died just so. Somebody's burning lead for the silver in it, by night, with a short chimney.
      - Who buys forty loads of charcoal and has no forge? I tipped it where I was told, outside {site}.
    cause: Coiners have reopened {site}, and are roasting its bad ore in secret. The fume comes down on {place}, where several people are paid to smell nothing.
    force: You draw the furnace and break the dies. It takes three good rains to wash {place}, and then somebody sees a bee.
    heart:
      label: Bring down the flue
      knack: craft
      minutes: 30
      say:
        - You take out one stone, and the flue lies down along its whole length. The hearth cracks as it cools. Nobody will find it worth building again.
      fail:
        - You get a faceful of the sweet smoke, and the flue stands.
    remedy:
      label: Have the pennies assayed, and go to law
      knack: letters
      costs: 16 gold
      minutes: 8640
      say:
        - You fee an assayer and draw the writ yourselves. The Crown, which did not mind about the children, minds very much about the pennies. The fire is out in a week.
      fail:
        - The writ comes back. It has the wrong king on it.

  - name: The unfinished office
    site: Ruined priory
    role: dead
    effect: blight
    woe: sickness
    signs:
      - Nobody at {place} can get to the end of a night's sleep. They wake at two, all together.
      - The cocks at {place} have stopped crowing.
      - Dawn's later at {place} than it is here. I've timed it.
      - They hear singing at {place}, and it always breaks off at the same word.
      - The beans at {place} have come up white, like things under a bucket.
      - A child at {place} talks Latin in her sleep, and waits for an answer.
    stages:
      - The sun does not clear the mist at {place} until noon. The crops are long and pale.
      - "{place} has three hours of daylight. People fall asleep standing, and cannot be got warm."
      - It is two in the morning at {place}, and stays so. The people have left by lantern.
    clues:
      - It's the night office they're singing. They get to the verse before the dawn blessing, and there's a response, and nobody gives it. So they begin again.
      - When they pulled down {site} they came at two in the morning. The novice who had the response ran away. He died here last winter, ninety years old, trying to say something.
    cause: The choir of {site} was cut down one verse short of morning. While the last of them lived they waited. Now they are singing it again, and the night cannot end until it is answered.
    force: The singing stops, unfinished, for good. Morning comes to {place} at the usual time, looking a little ashamed.
    heart:
      label: Give the response
      knack: holy
      minutes: 30
      say:
        - You wait for the gap, and put seven words in it. There is a sound of many books being shut. A line of daylight comes in along the floor.
      fail:
        - You come in a beat late. There is a sigh, and they go back to the beginning.
    remedy:
      label: Hire a choir to sing it through
      knack: music
      costs: 12 gold
      minutes: 4320
      say:
        - You find the old use in a chest, and drill six hired clerks in it. At two they join in with something, and carry it over the gap. Every cock in {place} goes off at once.
      fail:
        - The clerks hear who else is singing, and lose their place.

  - name: The faithful engine
    site: Vault of the Ancients
    role: monster
    effect: flood
    woe: raid
    signs:
      - The ground at {place} used to hum. You never noticed till it stopped.
      - There are rushes in the best wheatland at {place}.
      - They've dug up a pipe at {place} that you could walk down, made of no kind of pot.
      - The ploughs at {place} always did turn up shells. Now they turn up live ones.
      - There's a red star at {place}, low down, that winks all night. It's not in the sky.
      - Things are coming to {place} that belong in much deeper water.
    stages:
      - The cellars of {place} have filled, and the churchyard is too wet to dig.
      - There is a shoreline at {place}, with old mooring rings just where it has come to.
      - "{place} lies under nine feet of clear water, at the bottom of what was plainly always a lake."
    clues:
      - This was never dry land by nature. Something's been bailing it, since before there were kings, and now it's left off.
      - The big pipes all slope one way. I put a duck in, and it came out by {site}, where that red light is.
    cause: An engine of the Ancients in {site} has kept the valley drained for three thousand years. Something has made its bed in the works, and the engine has stopped so as not to hurt it.
    force: The works are clear. The red light turns green, the floor begins to hum, and round {place} the water goes down with a noise like the end of a drink.
    heart:
      label: Find the engine's other way
      knack: lore
      minutes: 30
      say:
        - Among the signs is a little picture of a second pipe. You press it. Something that has waited three thousand years to be asked clears its throat, and starts.
      fail:
        - A calm voice says something in the Ancient tongue, twice. It is not yes.
    remedy:
      label: Dig an honest drain
      knack: farm
      costs: 30 gold
      minutes: 14400
      say:
        - You hire sixty spades and cut through the lip of the valley. It is not so clever as the Ancients' way, but anyone can see how it works.
      fail:
        - The levels are out by a foot, and the drain runs toward you.

  - name: The good shepherd
    site: Ruined tower
    role: beast
    effect: wildwood
    woe: raid
    signs:
      - The dogs of {place} all left on one night, quite quietly.
      - The oxen at {place} have stopped pulling. They aren't ill. They just look at you.
      - Something's been lifting the latches of the pens at {place}, from outside.
      - There's a whistle at {place} that only the babies hear.
      - A fox and a hen were seen leaving {place} together.
      - The hedges at {place} are growing out, as if they'd heard something too.
    stages:
      - Nothing tame is left at {place}. With no teeth on it, the pasture is going to thorn.
      - The beasts have begun coming back to {place} by night, for the corn, in good order.
      - The people of {place} have gone, pulling their own carts. Briars have the street.
    clues:
      - There was a herd boy who could call anything. They turned him off for being simple, and he went to work for some old scholar. They're both long dead, but it's his tune.
      - It only comes when the wind's high, since the gale took the roof off {site}. I think it's the wind that's playing.
    cause: A wizard at {site} once put a herd boy's call into a bone pipe, and left it on a sill. Now the roof is off and the wind plays it day and night. It says come home, to everything that was ever wild.
    force: In the struggle something small and hollow is trodden on. Over the next week the beasts come back to {place} in ones and twos, avoiding people's eyes.
    heart:
      label: Play the other half of the tune
      knack: music
      minutes: 30
      say:
        - Every herd's call has a going-home at the end. You take the pipe off the sill and find it. The pipe falls to chalk, and far off a cow answers.
      fail:
        - You play something that brings all the earwigs.
    remedy:
      label: Teach the herds a louder call
      knack: beasts
      costs: 10 gold
      minutes: 7200
      say:
        - You buy salt by the cartload and a new bell for every neck, and go out each dusk calling. It takes days, but supper proves stronger than freedom.
      fail:
        - They eat the salt and go back.
