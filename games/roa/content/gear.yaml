# Prices are house rules, and each is for one piece. A laborer earns keep and 1 silver a day.
gear:
  - name: Arrows
    price: 2 copper
    text: One ash shaft, fletched with goose.
  - name: Bolts
    price: 3 copper
    text: One short, thick shaft for a crossbow.
  - name: Quiver
    price: 2 silver
    text: Keeps two dozen arrows dry and within reach.
  - name: Whetstone
    price: 3 copper
    text: Keeps an edge on a blade and the rest of the camp awake.
  - name: Rations
    price: 3 copper
    text: One day's hard bread, harder cheese and something dried.
  - name: Fodder
    price: 2 copper
    text: One day's oats for a horse or mule.
  - name: Ale
    price: 2 copper
    text: A gallon, and safer than the well.
  - name: Wine
    price: 1 silver
    text: A bottle from somewhere with better weather.
  - name: Salt
    price: 5 copper
    text: A pound, for keeping meat and discouraging spirits.
  - name: Spices
    price: 1 gold
    text: A few ounces of pepper and cloves, as good as coin in any town.
  - name: Waterskin
    price: 6 copper
    text: Holds a day's water and makes it taste of goat.
  - name: Cooking pot
    price: 4 silver
    text: Iron, black and never quite empty.
  - name: Backpack
    price: 2 silver
    text: Holds slightly less than you own.
  - name: Sack
    price: 2 copper
    text: For turnips on the way out and treasure on the way back.
  - name: Belt pouch
    price: 4 copper
    text: Hangs just where a cutpurse expects it.
  - name: Chest
    price: 1 gold
    text: Oak with iron bands, and a handle each for two people.
  - name: Barrel
    price: 3 silver
    text: Holds thirty gallons or one fugitive.
  - name: Blanket
    price: 2 silver
    text: Thick wool, an inch too short.
  - name: Bedroll
    price: 3 silver
    text: Puts a little distance between you and the county.
  - name: Tent
    price: 1 gold 5 silver
    text: Sleeps two, or three who have stopped speaking.
  - name: Tinderbox
    price: 8 copper
    text: Flint, steel and charred rag, for fire within the quarter hour.
  - name: Torch
    price: 1 copper
    light: { radius: 6, seconds: 3600, flame: true }
    text: An hour of light and a good deal of smoke.
  - name: Candle
    price: 1 copper
    light: { radius: 2, seconds: 14400 }
    text: Four hours of tallow, if the mice leave it.
  - name: Lantern
    price: 5 silver
    light: { radius: 10, seconds: 21600, fuel: Lamp oil }
    text: Horn panes keep the wind off the flame.
  - name: Lamp oil
    price: 4 copper
    text: A flask that feeds a lantern for six hours.
  - name: Rope
    price: 2 silver
    text: Fifty feet of hemp, for a sixty-foot drop.
  - name: Grappling hook
    price: 4 silver
    text: Catches on battlements, usually at the third throw.
  - name: Iron spike
    price: 2 copper
    text: Holds a rope to a cliff or a door to its decision.
  - name: Chain
    price: 8 silver
    text: Ten feet of iron links.
  - name: Ladder
    price: 2 silver
    text: Twelve feet long and hard to explain at night.
  - name: Pole
    price: 2 copper
    text: Ten feet of hazel, for touching things first.
  - name: Crowbar
    price: 4 silver
    text: The key to most things, given time and no neighbors.
  - name: Shovel
    price: 3 silver
    text: Wood with an iron edge, for the start or end of an adventure.
  - name: Mallet
    price: 5 copper
    text: Drives pegs, wedges and stakes.
  - name: Padlock
    price: 8 silver
    text: Comes with one key and keeps out the honest.
  - name: Manacles
    price: 1 gold
    text: One size, which fits nobody comfortably.
  - name: Lockpicks
    price: 1 gold 5 silver
    text: A roll of bent wires with no innocent use.
  - name: Caltrops
    price: 3 silver
    text: A bag of iron thorns that always land point up.
  - name: Snare wire
    price: 3 copper
    text: Enough for six rabbit runs or one ankle.
  - name: Fishing line
    price: 3 copper
    text: Horsehair, with three hooks and no promises.
  - name: Fishing net
    price: 5 silver
    text: A morning to cast and an afternoon to mend.
  - name: Hunting horn
    price: 4 silver
    text: Tells everyone within a mile where you are.
  - name: Chalk
    price: 1 copper
    text: Marks the passage that you have already tried.
  - name: Steel mirror
    price: 8 silver
    text: For shaving, signalling and looking round corners.
  - name: Soap
    price: 2 copper
    text: Mutton fat and ash, somehow cleaner than either.
  - name: Bandages
    price: 2 copper
    text: Boiled linen, enough for one wound.
  - name: Healing herbs
    price: 1 silver
    text: Yarrow, comfrey and willow bark, for a poultice or a foul tea.
  - name: Surgeon's tools
    price: 3 gold
    text: Knives, needles, a saw and a strap to bite on.
  - name: Crutch
    price: 3 copper
    text: Ash, with a padded top worn smooth by the last adventurer.
  - name: Plain clothes
    price: 4 silver
    text: Shirt, hose and tunic in the color of the sheep.
  - name: Fine clothes
    price: 4 gold
    text: Gets you past the porter and overcharged everywhere.
  - name: Cloak
    price: 4 silver
    text: Coat, blanket and disguise in one piece of wool.
  - name: Boots
    price: 4 silver
    text: Good for a thousand miles, of which the first fifty hurt.
  - name: Robe
    price: 6 silver
    text: Long and sober, with sleeves that hold a surprising amount.
  - name: Disguise kit
    price: 1 gold 2 silver
    text: Paints, false hair and a choice of noses.
  - name: Signet ring
    price: 2 gold
    text: Presses your name into wax, whoever is wearing it.
  - name: Holy sign
    price: 3 silver
    text: The badge of a faith, in pewter on a cord.
  - name: Holy water
    price: 2 silver
    text: A stoppered flask, blessed by someone qualified.
  - name: Prayer book
    price: 5 gold
    text: Small, thick and soft at the corners.
  - name: Incense
    price: 1 silver
    text: Makes any room smell like an occasion.
  - name: Ink and quills
    price: 3 silver
    text: Oak-gall ink, six feathers and a penknife.
  - name: Parchment
    price: 5 copper
    text: One sheet, which can be scraped and regretted again.
  - name: Blank book
    price: 3 gold
    text: A hundred pages, lately a flock.
  - name: Spell book
    price: 8 gold
    text: Good vellum under a clasp, ready for a wizard's own notes.
  - name: Sealing wax
    price: 3 copper
    text: Shows whether a letter has been read by an amateur.
  - name: Map
    price: 1 gold
    text: Accurate near the mapmaker's house.
  - name: Compass
    price: 3 gold
    text: A needle in a box that knows one thing.
  - name: Astrolabe
    price: 10 gold
    text: Gives the hour and the latitude to anyone who can work it.
  - name: Hourglass
    price: 1 gold 2 silver
    text: Measures an hour, or a little more in damp weather.
  - name: Scales
    price: 1 gold 5 silver
    text: A folding balance with honest weights.
  - name: Alembic
    price: 4 gold
    text: A glass still, which travels badly.
  - name: Mortar and pestle
    price: 4 silver
    text: Reduces most ingredients to agreement.
  - name: Paints and brushes
    price: 2 gold
    text: Earth colors in shells, and a very little blue.
  - name: Hammer and tongs
    price: 1 gold
    text: A smith's two hands, wanting only a fire.
  - name: Anvil
    price: 6 gold
    text: Seldom stolen.
  - name: Carpenter's tools
    price: 2 gold
    text: Saw, adze, auger and chisels in a box made with them.
  - name: Needle and thread
    price: 2 copper
    text: Closes a tear in a coat or its wearer.
  - name: Sickle
    price: 2 silver
    text: Cuts barley a handful at a time.
  - name: Lute
    price: 3 gold
    text: Played for one hour in every three spent tuning it.
  - name: Harp
    price: 5 gold
    text: Small enough for the knee and grand enough for a hall.
  - name: Pipe and tabor
    price: 5 silver
    text: A whole dance band for one player.
  - name: Dice
    price: 2 copper
    text: Three bone cubes, believed fair.
  - name: Playing cards
    price: 2 silver
    text: A painted pack with one bent corner.
  - name: Saddle and bridle
    price: 2 gold 5 silver
    text: Everything for riding but the horse.
  - name: Pack saddle
    price: 8 silver
    text: A wooden frame that gives a mule something to resent.
  - name: Saddlebags
    price: 5 silver
    text: A pair, so that what you want can be in the other one.
  - name: Handcart
    price: 1 gold 2 silver
    text: Carries four hundredweight, with you as the horse.
  - name: Cart
    price: 4 gold
    text: Two wheels, for wherever the road deserves the name.
  - name: Rowing boat
    price: 6 gold
    text: Takes four people, one of them bailing.
