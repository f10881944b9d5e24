# The book prices Fast Run, Bar Bending, Resist Poison, Reading and Negotiation. Other prices are house rules.
skills:
  - name: Fast Run
    attribute: strength
    rankPrice: 10
    uses: [movement]
    text: Head down and knees up, you cover ground by main force.
  - name: Bar Bending
    attribute: strength
    rankPrice: 5
    text: Iron gives way if you lean on it with enough conviction.
  - name: Climbing
    attribute: strength
    rankPrice: 5
    text: Cliffs, walls and rigging, one fingerhold at a time.
  - name: Swimming
    attribute: strength
    rankPrice: 5
    text: You reach the far bank, and usually with your boots.
  - name: Jumping
    attribute: strength
    rankPrice: 5
    text: You clear ditches and the gaps between roofs.
  - name: Hauling
    attribute: strength
    rankPrice: 5
    text: Carts out of mud, friends out of pits and chests up cellar stairs.
  - name: Door Breaking
    attribute: strength
    rankPrice: 5
    text: You know where a door is weakest, and it is seldom the lock.
  - name: Smithing
    attribute: strength
    rankPrice: 5
    text: Hot iron becomes a nail, a hinge or a mended blade.
  - name: Brawling
    attribute: strength
    rankPrice: 5
    uses: [melee]
    text: Fists, forehead and the nearest stool.
  - name: Cleave
    attribute: strength
    rankPrice: 5
    uses: [melee]
    text: One great swing, with your whole back behind it.
  - name: Swordplay
    attribute: strength
    rankPrice: 10
    uses: [melee, melee-defence]
    text: Every cut ends where the next guard begins.
  - name: Shield Wall
    attribute: strength
    rankPrice: 10
    uses: [melee-defence, ranged-defence]
    text: You plant your feet and become part of the architecture.
  - name: Hurling
    attribute: strength
    rankPrice: 5
    uses: [ranged]
    text: Spears, axes and rocks arrive hard and roughly where you meant.
  - name: Lockpicking
    attribute: dexterity
    rankPrice: 5
    text: A bent wire and a patient ear do the work of a key.
  - name: Stealth
    attribute: dexterity
    rankPrice: 5
    text: You keep to the shadows and know which stair creaks.
  - name: Swift Running
    attribute: dexterity
    rankPrice: 5
    uses: [movement]
    text: A light, long stride that barely bends the grass.
  - name: Backstab
    attribute: dexterity
    rankPrice: 5
    uses: [melee]
    text: A short blade, placed where its new owner was not looking.
  - name: Rapid Shot
    attribute: dexterity
    rankPrice: 5
    uses: [ranged]
    text: The second arrow is on the string before the first has landed.
  - name: Dodge
    attribute: dexterity
    rankPrice: 5
    uses: [melee-defence, ranged-defence]
    text: The blow falls on the spot where you were standing.
  - name: Aimed Shot
    attribute: dexterity
    rankPrice: 5
    uses: [ranged]
    text: You breathe out, wait and loose once.
  - name: Knife Throwing
    attribute: dexterity
    rankPrice: 5
    uses: [ranged]
    text: It turns over twice and arrives point first.
  - name: Parry
    attribute: dexterity
    rankPrice: 5
    uses: [melee-defence]
    text: A turn of the wrist sends the other blade wide.
  - name: Take Cover
    attribute: dexterity
    rankPrice: 5
    uses: [ranged-defence]
    text: Any barrel, stump or large companion will do.
  - name: Acrobatics
    attribute: dexterity
    rankPrice: 10
    uses: [melee-defence, movement]
    text: You go over the table, under the cart and along the rail.
  - name: Pickpocketing
    attribute: dexterity
    rankPrice: 5
    text: A bump, an apology and a heavier sleeve.
  - name: Trap Disarming
    attribute: dexterity
    rankPrice: 5
    text: You find the spring and persuade it to stay wound.
  - name: Riding
    attribute: dexterity
    rankPrice: 5
    text: You and the horse arrive at the same place together.
  - name: Escape Artistry
    attribute: dexterity
    rankPrice: 5
    text: Ropes and manacles hold you for as long as somebody is watching.
  - name: Sailing
    attribute: dexterity
    rankPrice: 5
    text: Sheets, tiller and a healthy fear of the lee shore.
  - name: Sleight of Hand
    attribute: dexterity
    rankPrice: 5
    text: The coin is never under that cup.
  - name: Resist Poison
    attribute: constitution
    rankPrice: 5
    specialisms: [Drinks, Food, Venom, Fumes]
    text: Small doses, taken often, have taught your body one family of poisons.
  - name: Resist Disease
    attribute: constitution
    rankPrice: 5
    text: You nurse the whole fever ward and come away with a sniffle.
  - name: Endure Cold
    attribute: constitution
    rankPrice: 5
    text: You can sleep in a snowdrift and wake with all your toes.
  - name: Endure Heat
    attribute: constitution
    rankPrice: 5
    text: Deserts and forges make you thirsty, and nothing worse.
  - name: Hold Breath
    attribute: constitution
    rankPrice: 5
    text: You stay under long after the bubbles have stopped.
  - name: Forced March
    attribute: constitution
    rankPrice: 10
    uses: [movement]
    text: Your legs keep going after the rest of you has given notice.
  - name: Iron Hide
    attribute: constitution
    rankPrice: 10
    uses: [melee-defence, ranged-defence]
    text: Old scars lie so thick that new ones find no room.
  - name: Carousing
    attribute: constitution
    rankPrice: 5
    text: You are still upright when the other side starts telling secrets.
  - name: Vigil
    attribute: constitution
    rankPrice: 5
    text: The last watch of the night finds your eyes open.
  - name: Fasting
    attribute: constitution
    rankPrice: 5
    text: A week on water leaves you thin, cross and fit to travel.
  - name: Mining
    attribute: constitution
    rankPrice: 5
    text: You swing a pick all day in bad air, and know when the roof is tired.
  - name: Reading
    attribute: intelligence
    rankPrice: 5
    specialisms: [Latin, Common, Dwarven, Elvish, Draconic]
    text: The marks of one written language speak to you.
  - name: Search
    attribute: intelligence
    rankPrice: 5
    text: You tap the panels, lift the rug and measure the drawer from both sides.
  - name: Languages
    attribute: intelligence
    rankPrice: 5
    specialisms: [Dwarven, Elvish, Goblin, Giant, Draconic]
    text: You can ask the way in one foreign tongue, and follow the answer.
  - name: Alchemy
    attribute: intelligence
    rankPrice: 5
    text: You know what to boil, for how long, and how far back to stand.
  - name: Bomb Throwing
    attribute: intelligence
    rankPrice: 5
    uses: [ranged]
    text: The art lies in the length of the fuse.
  - name: Appraisal
    attribute: intelligence
    rankPrice: 5
    text: One look tells gold from gilt and a ruby from a bottle end.
  - name: History
    attribute: intelligence
    rankPrice: 5
    text: You know who built the ruin, and who ruined it.
  - name: Arcane Lore
    attribute: intelligence
    rankPrice: 10
    text: You can name a spell from its scorch marks.
  - name: Engineering
    attribute: intelligence
    rankPrice: 5
    text: Gears, winches and arches show you what is holding them up.
  - name: Navigation
    attribute: intelligence
    rankPrice: 5
    text: Three stars and a knotted string tell you where you are.
  - name: Ciphers
    attribute: intelligence
    rankPrice: 5
    text: You count letters until the nonsense confesses.
  - name: Forgery
    attribute: intelligence
    rankPrice: 5
    text: Your copy of the duke's seal is a little better than the duke's.
  - name: Surgery
    attribute: intelligence
    rankPrice: 10
    uses: [healing]
    text: Needle, thread and a strap for the patient to bite.
  - name: Tactics
    attribute: intelligence
    rankPrice: 10
    uses: [boost]
    text: You tell your friends where to stand, and the work goes easier.
  - name: Tracking
    attribute: wisdom
    rankPrice: 5
    text: A bent stalk tells you who passed, how fast and how laden.
  - name: Listening
    attribute: wisdom
    rankPrice: 5
    text: You can count the guards through an oak door.
  - name: First Aid
    attribute: wisdom
    rankPrice: 5
    uses: [healing]
    text: You stop the bleeding with whatever is cleanest.
  - name: Herb Lore
    attribute: wisdom
    rankPrice: 5
    text: You know the leaf that cures from its cousin that kills.
  - name: Foraging
    attribute: wisdom
    rankPrice: 5
    text: Any hedge is a larder if you are not proud.
  - name: Animal Handling
    attribute: wisdom
    rankPrice: 5
    text: Mules, hounds and geese come round to your view.
  - name: Farming
    attribute: wisdom
    rankPrice: 5
    text: You can read a field by crumbling a pinch of it.
  - name: Weather Sense
    attribute: wisdom
    rankPrice: 5
    text: You have the tent up before the first drop falls.
  - name: Insight
    attribute: wisdom
    rankPrice: 5
    text: You hear the small pause before the lie.
  - name: Religion
    attribute: wisdom
    rankPrice: 5
    text: You know each god's feast days, titles and sore points.
  - name: Danger Sense
    attribute: wisdom
    rankPrice: 10
    uses: [melee-defence, ranged-defence]
    text: The back of your neck finds out first.
  - name: Meditation
    attribute: wisdom
    rankPrice: 10
    uses: [magic-defence]
    text: Your mind goes so still that spells find nothing to grip.
  - name: Negotiation
    attribute: charisma
    rankPrice: 5
    text: Both sides leave the table believing that they won.
  - name: Barter
    attribute: charisma
    rankPrice: 5
    text: You wince at the price, walk to the door and wait to be called back.
  - name: Persuasion
    attribute: charisma
    rankPrice: 5
    text: By the end it was their idea.
  - name: Intimidation
    attribute: charisma
    rankPrice: 5
    text: You lower your voice, and people remember appointments elsewhere.
  - name: Bluff
    attribute: charisma
    rankPrice: 5
    text: You say it so calmly that nobody asks to see the letter.
  - name: Disguise
    attribute: charisma
    rankPrice: 5
    text: A limp, a hat and a new opinion make you somebody else.
  - name: Etiquette
    attribute: charisma
    rankPrice: 5
    text: You know how low to bow, and to whom first.
  - name: Streetwise
    attribute: charisma
    rankPrice: 5
    text: An hour in a strange town finds you the fence and the safe bed.
  - name: Gossip
    attribute: charisma
    rankPrice: 5
    text: You spend one small secret and get three in change.
  - name: Storytelling
    attribute: charisma
    rankPrice: 5
    text: The fire burns low because nobody will leave to fetch wood.
  - name: Music
    attribute: charisma
    rankPrice: 5
    uses: [boost]
    text: A good tune puts another mile into tired legs.
  - name: Rally
    attribute: charisma
    rankPrice: 10
    uses: [boost]
    text: One shout, and your friends find that they are not finished after all.
  - name: Feint
    attribute: charisma
    rankPrice: 5
    uses: [melee]
    text: Your eyes promise the left, and your blade goes right.
