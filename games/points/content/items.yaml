# Items that the book names have its ranks. The other items, and all prices and slots, are house rules.
items:
  - name: Dagger
    rank: 1
    uses: [melee]
    worn: one-hand
    price: 5 silver
    text: It cuts bread, rope and arguments short.
  - name: Club
    rank: 1
    uses: [melee]
    worn: one-hand
    price: 5 copper
    text: A branch with a knot at the business end.
  - name: Short Sword
    rank: 2
    uses: [melee]
    worn: one-hand
    price: 3 gold
    text: Plain steel, short enough to swing in a corridor.
  - name: Long Sword
    rank: 3
    uses: [melee]
    worn: one-hand
    slots: 2
    price: 12 gold
    text: A yard of bright steel that gets you called sir.
  - name: Mace
    rank: 2
    uses: [melee]
    worn: one-hand
    price: 2 gold 5 silver
    text: It never needs sharpening.
  - name: Hand Axe
    rank: 2
    uses: [melee]
    helps: [Door Breaking]
    worn: one-hand
    price: 3 gold
    text: Equally good on firewood, doors and whoever is behind them.
  - name: Quarterstaff
    rank: 1
    uses: [melee, melee-defence]
    worn: two-hands
    price: 3 silver
    text: Six feet of ash that no gate guard thinks to confiscate.
  - name: Pitchfork
    rank: 2
    uses: [melee]
    helps: [Farming]
    worn: two-hands
    price: 8 silver
    text: Made for hay, and present at every uprising.
  - name: Boar Spear
    rank: 3
    uses: [melee]
    worn: two-hands
    price: 6 gold
    text: The crossbar keeps the boar at its own end.
  - name: Greatsword
    rank: 4
    uses: [melee]
    worn: two-hands
    slots: 3
    price: 25 gold
    text: It needs both hands and a high ceiling.
  - name: War Maul
    rank: 4
    uses: [melee]
    helps: [Door Breaking]
    worn: two-hands
    slots: 4
    price: 22 gold
    text: An anvil on a pole, more or less.
  - name: Jack the Ripper's Dagger
    rank: 2
    uses: [melee]
    helps: [Backstab]
    worn: one-hand
    price: 20 gold
    text: A thin surgeon's blade that smells of fog. It is never quite dry.
  - name: Dawnbringer
    rank: 7
    uses: [melee]
    worn: two-hands
    slots: 2
    price: 300 gold
    text: The blade holds the light of one summer morning, and the dead hate it.
  - name: Sling
    rank: 1
    uses: [ranged]
    worn: one-hand
    price: 1 silver
    text: A strip of leather that turns any riverbed into an armory.
  - name: Throwing Knives
    rank: 1
    uses: [ranged]
    helps: [Knife Throwing]
    worn: chest
    price: 1 gold
    text: Six flat blades in a sash across the ribs.
  - name: Short Bow
    rank: 2
    uses: [ranged]
    worn: two-hands
    price: 3 gold
    text: Light enough for the saddle or the thicket.
  - name: Longbow
    rank: 3
    uses: [ranged]
    worn: two-hands
    slots: 2
    price: 12 gold
    text: A stave of yew as tall as its owner and harder to bend.
  - name: Crossbow
    rank: 4
    uses: [ranged]
    worn: two-hands
    slots: 3
    price: 25 gold
    text: Slow to wind, and no respecter of breastplates.
  - name: Poison Tipped Arrows
    rank: 2
    uses: [ranged]
    worn: back
    price: 6 gold
    text: The points are black and sticky. Do not count them by touch.
  - name: Fire Flasks
    rank: 2
    uses: [ranged]
    helps: [Bomb Throwing]
    worn: chest
    price: 4 gold
    text: A belt of clay bottles that burst into flame. Try not to fall over.
  - name: Hazel Wand
    rank: 1
    uses: [magic]
    worn: one-hand
    price: 2 gold
    text: A student's wand, chewed at one end.
  - name: Oak Staff
    rank: 2
    uses: [magic]
    worn: two-hands
    price: 6 gold
    text: Cut from a tree that lightning struck, and still humming.
  - name: Holy Symbol
    rank: 1
    uses: [magic, healing]
    helps: [Religion]
    worn: head
    price: 2 gold
    text: A silver sun on a cord, rubbed smooth by worried thumbs.
  - name: Hurlon's Crystal Staff
    rank: 5
    uses: [magic]
    worn: two-hands
    price: 200 gold
    text: Clear as ice from heel to tip. A spell goes in as a whisper and comes out as a shout.
  - name: Quilted Jacket
    rank: 1
    uses: [melee-defence, ranged-defence]
    worn: chest
    price: 1 gold
    text: Twenty layers of linen and a great deal of stitching.
  - name: Thick Padded Leather
    rank: 2
    uses: [melee-defence, ranged-defence]
    worn: chest
    slots: 2
    price: 4 gold
    text: Ox hide over wool, hot in summer and welcome in a fight.
  - name: Chain Hauberk
    rank: 3
    uses: [melee-defence, ranged-defence]
    worn: chest
    slots: 4
    price: 15 gold
    text: Thirty thousand rings, and you feel each one by evening.
  - name: Scale Coat
    rank: 4
    uses: [melee-defence, ranged-defence]
    worn: chest
    slots: 5
    price: 35 gold
    text: Overlapping steel leaves that rattle like a cutlery drawer.
  - name: Plate Armor
    rank: 6
    uses: [melee-defence, ranged-defence]
    worn: chest
    slots: 7
    price: 120 gold
    text: A steel shell with room inside for you and nothing else.
  - name: Dragonhide Coat
    rank: 6
    uses: [melee-defence, ranged-defence, magic-defence]
    worn: chest
    slots: 3
    price: 400 gold
    text: Red, supple and faintly warm. Avoid wearing it near the relatives.
  - name: Light Cloak
    rank: 1
    uses: [melee-defence, ranged-defence]
    worn: back
    price: 8 silver
    text: Its loose folds catch points that were meant for you.
  - name: Light Robe
    rank: 2
    uses: [magic-defence]
    worn: chest
    price: 4 gold
    text: Thin gray silk with wards sewn into the hem.
  - name: Iron Cap
    rank: 1
    uses: [melee-defence]
    worn: head
    slots: 2
    price: 8 silver
    text: It keeps out cudgels and boils soup for two.
  - name: Great Helm
    rank: 3
    uses: [melee-defence]
    worn: head
    slots: 6
    price: 10 gold
    text: You see the world through a slot, and it cannot get at you.
  - name: Buckler
    rank: 1
    uses: [melee-defence]
    worn: one-hand
    price: 6 silver
    text: A steel dinner plate for slapping swords aside.
  - name: Round Shield
    rank: 2
    uses: [melee-defence, ranged-defence]
    worn: one-hand
    slots: 3
    price: 3 gold
    text: Limewood planks with an iron boss and room for a motto.
  - name: Tower Shield
    rank: 4
    uses: [ranged-defence]
    worn: one-hand
    slots: 6
    price: 14 gold
    text: A door that you bring with you.
  - name: Steel Greaves
    rank: 2
    uses: [melee-defence]
    worn: legs
    slots: 3
    price: 4 gold
    text: Essential against goblins, who aim for what they can reach.
  - name: Warding Amulet
    rank: 3
    uses: [magic-defence]
    worn: head
    price: 25 gold
    text: A blue glass eye that blinks when a spell comes near.
  - name: Shed-Scale Mantle
    rank: 2
    uses: [melee-defence, ranged-defence]
    helps: [Endure Heat]
    worn: back
    slots: 2
    price: 5 gold
    text: A lizard's own old skins, lacquered and laced together.
  - name: Moss Cloak
    rank: 1
    uses: [ranged-defence]
    helps: [Stealth]
    worn: back
    price: 2 gold
    text: It is still growing, and likes to be left out in the rain.
  - name: Iron Gloves
    rank: 2
    helps: [Strength]
    worn: two-hands
    price: 6 gold
    text: Riveted gauntlets that let you hit a door without regretting it.
  - name: Apprentice Locksmith Kit
    rank: 1
    helps: [Lockpicking]
    price: 2 gold
    text: Five picks and a tension bar in a roll of felt.
  - name: Master Locksmith Kit
    rank: 3
    helps: [Lockpicking, Trap Disarming]
    price: 30 gold
    text: Forty slender tools, and a mirror for looking round corners.
  - name: Dwarven Rosetta Stone
    rank: 2
    helps: [Wisdom, Intelligence]
    price: 40 gold
    text: One dull tax law, carved in three scripts on a slab the size of a hand.
  - name: Deceased Merchant's Scroll
    rank: 2
    helps: [Barter, Charisma]
    price: 25 gold
    text: A lifetime's notes on what everyone really paid. He has no further use for them.
  - name: Mercury's Sandals
    rank: 3
    uses: [movement]
    worn: legs
    price: 90 gold
    text: The little wings at the heels fidget whenever you stand still.
  - name: Walking Boots
    rank: 1
    uses: [movement]
    worn: legs
    price: 1 gold 5 silver
    text: Greased, nailed and already broken in by somebody else.
  - name: Felt Slippers
    rank: 1
    helps: [Stealth]
    worn: legs
    price: 8 silver
    text: Silent on floorboards and hopeless in puddles.
  - name: Crowbar
    rank: 1
    uses: [melee]
    helps: [Strength, Bar Bending, Door Breaking]
    worn: one-hand
    price: 8 silver
    text: The key to most things.
  - name: Miner's Pick
    rank: 2
    uses: [melee]
    helps: [Mining]
    worn: two-hands
    price: 2 gold
    text: The haft is notched once for every cave-in survived.
  - name: Rope and Grapnel
    rank: 2
    helps: [Climbing, Hauling]
    price: 1 gold
    text: Twenty metres of hemp with an iron claw on the end.
  - name: Lantern
    rank: 1
    helps: [Search]
    worn: one-hand
    price: 6 silver
    text: Horn panes, a steady flame and oil for one night.
  - name: Spectacles
    rank: 1
    helps: [Reading, Appraisal, Ciphers]
    worn: head
    price: 3 gold
    text: Two ground crystals that bring the small print to justice.
  - name: Spyglass
    rank: 2
    helps: [Navigation, Tracking]
    price: 15 gold
    text: It gives you bad news an hour early.
  - name: Healer's Kit
    rank: 2
    uses: [healing]
    helps: [First Aid, Surgery]
    price: 3 gold
    text: Clean linen, curved needles and a flask that is not for the healer.
  - name: Troll Salve
    rank: 2
    uses: [healing]
    price: 3 gold
    text: Gray grease that closes wounds. The smell lasts longer than the scar.
  - name: Alchemist's Case
    rank: 2
    helps: [Alchemy, Herb Lore]
    slots: 2
    price: 8 gold
    text: Thirty stoppered phials, most of them labelled.
  - name: Brass Scales
    rank: 1
    helps: [Barter, Appraisal]
    price: 2 gold
    text: They come with two sets of weights, for buying and for selling.
  - name: Tinker's Tools
    rank: 1
    helps: [Engineering, Trap Disarming]
    price: 2 gold
    text: Tiny pliers, tinier screws and a drop of oil.
  - name: Fine Clothes
    rank: 1
    helps: [Charisma, Etiquette, Persuasion]
    worn: chest
    price: 5 gold
    text: Velvet gets through doors that a battering ram cannot.
  - name: Disguise Kit
    rank: 2
    helps: [Disguise]
    price: 4 gold
    text: Paints, putty and three beards.
  - name: Lute
    rank: 1
    uses: [boost]
    helps: [Music, Storytelling]
    worn: two-hands
    price: 3 gold
    text: It spends half its life being tuned.
  - name: War Horn
    rank: 2
    uses: [boost]
    helps: [Rally]
    price: 5 gold
    text: Friends hear it two valleys away, and so does everyone else.
  - name: Fur Mantle
    rank: 2
    helps: [Endure Cold]
    worn: back
    slots: 2
    price: 2 gold
    text: The bear was warm in it for years.
  - name: Bedroll
    price: 3 silver
    text: Two blankets and an oilcloth, which is home for now.
  - name: Rations
    price: 2 silver
    text: A week of oatcake and smoked sausage.
  - name: Waterskin
    price: 1 silver
    text: It holds a day's water and makes it taste of goat.
  - name: Tinderbox
    price: 1 silver
    text: Flint, steel and charred rag, kept drier than you are.
  - name: Backpack
    worn: back
    container: true
    price: 8 silver
    text: Stout canvas, with the thing you need at the bottom.
  - name: Pouch
    container: true
    price: 2 silver
    text: A drawstring bag that holds more than it should.
  - name: Satchel
    container: true
    price: 5 silver
    text: A leather flap keeps the rain off your papers.
  - name: Sack
    container: true
    price: 3 copper
    text: It held turnips once and hopes for treasure.
  - name: Horse
    rank: 7
    uses: [movement]
    mount: true
    price: 30 gold
    text: Fast on the open road, and firmly against caves and staircases.
  - name: Pony
    rank: 4
    uses: [movement]
    mount: true
    price: 12 gold
    text: Short, shaggy and able to live on thistles.
  - name: Mule
    rank: 2
    uses: [movement]
    helps: [Hauling]
    mount: true
    price: 6 gold
    text: It goes anywhere, once it has thought the matter over.
