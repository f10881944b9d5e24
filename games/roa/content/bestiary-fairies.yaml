# Goblins, fairies and the other neighbors. All figures are house rules.
creatures:
  - name: Goblin
    skill: 30
    armor: 1
    health: 7
    size: small
    speed: 25
    senses: [dark-sight]
    morale: 40
    attacks:
      - { name: Short sword, damage: 1D6+1 }
    abilities: { dexterity: 12, power: 8 }
    skills: { Stealth: 50, Traps: 35 }
    gear: { Sack: 1 }
    purse: 4 copper
    haunts: [road, forest, hills, ruins, underground]
    text: Waist high, sharp in the face and dressed in other people's washing. It steals what it can lift and sours the rest.
    tactics: Attacks three to one, from the dark. Runs as soon as the odds are merely even.

  - name: Hobgoblin
    skill: 40
    armor: 2
    health: 11
    size: medium
    speed: 30
    senses: [dark-sight]
    morale: 60
    attacks:
      - { name: Spear, damage: 1D8 }
    skills: { Stealth: 40, Noticing: 40 }
    gear: { Hard leather: 1 }
    purse: 2 silver
    haunts: [forest, hills, ruins, underground]
    text: It did a farm's chores for a century, until somebody forgot the cream. Now it organizes goblins.
    tactics: Drives its goblins ahead and jabs from behind them. Bargains when they are gone.

  - name: Kobold
    skill: 25
    armor: 1
    health: 6
    size: small
    speed: 20
    senses: [dark-sight, keen]
    morale: 25
    attacks:
      - { name: Little pick, damage: 1D4+1 }
    abilities: { power: 11 }
    skills: { Mining: 70, Traps: 55 }
    gear: { Candle: 2 }
    purse: 8 copper
    haunts: [underground]
    text: A grey mine spirit that swaps good ore for bad. It knocks before a roof falls, as either a warning or a boast.
    tactics: Puts out lights and loosens props. Slips into a crack when struck.

  - name: Redcap
    skill: 55
    armor: 2
    health: 13
    size: medium
    speed: 40
    senses: [dark-sight]
    morale: 80
    powers: [Thrown things]
    attacks:
      - { name: Pike, damage: 1D10 }
      - { name: Iron boots, damage: 1D4+1 }
    abilities: { power: 13 }
    skills: { Running: 75 }
    purse: 1 gold
    haunts: [ruins]
    text: A stringy old man who lives where murder has been done. His cap needs dyeing again.
    tactics: Rolls stones from the wall, then runs down the survivors. Flees from a holy sign or a line of scripture.

  - name: Boggart
    skill: 25
    armor: 0
    health: 7
    size: small
    speed: 30
    senses: [dark-sight]
    morale: 35
    powers: [Thrown things]
    attacks:
      - { name: Flung crockery, damage: 1D4 }
    abilities: { power: 13 }
    skills: { Stealth: 75, Ventriloquism: 60, Illusion: 65 }
    spells: [Noises Off, Cellar Dark]
    haunts: [town, marsh, ruins]
    text: It pulls off bedclothes and puts toads in the churn. If you move house, it rides on the cart.
    tactics: Throws things from hiding. Sulks for a week if seen or laughed at.

  - name: Pixie
    skill: 30
    armor: 0
    health: 3
    size: small
    speed: 45
    senses: [dark-sight]
    morale: 35
    powers: [Flight]
    attacks:
      - { name: Thorn, damage: 1D3 }
    abilities: { dexterity: 18, power: 15 }
    skills: { Stealth: 80, Dancing: 70, Illusion: 75 }
    spells: [Sun in the Eyes, Noises Off, Invisibility]
    haunts: [forest, hills]
    text: A hand high and very easily amused. It is why you have passed that tree three times.
    tactics: Leads travellers astray and pricks them when they rest. Gives up on anyone with a coat turned inside out.

  - name: Spriggan
    skill: 45
    armor: 2
    health: 14
    size: medium
    speed: 30
    senses: [dark-sight]
    morale: 55
    powers: [Knock down]
    attacks:
      - { name: Swollen fist, damage: 1D8+1 }
    abilities: { power: 13 }
    skills: { Noticing: 60 }
    purse: 1 gold 5 silver
    haunts: [hills, ruins]
    text: A wizened thing that minds buried treasure. It is knee high until annoyed, and then it is not.
    tactics: Swells to ten feet and goes for whoever holds the spade. Shrinks and hides at half health.

  - name: Will-o'-the-wisp
    skill: 25
    armor: 0
    health: 4
    size: small
    speed: 45
    senses: [dark-sight]
    morale: 30
    powers: [Flight, Glow]
    attacks:
      - { name: Cold flame, damage: 1D4 }
    abilities: { dexterity: 18, power: 15 }
    skills: { Illusion: 65 }
    spells: [Marsh Light, Sun in the Eyes]
    haunts: [marsh]
    text: It looks just like a lantern in a cottage window. There is no cottage.
    tactics: Retreats over the deepest bog and burns only those who are stuck. Goes out when hit, or at dawn.

  - name: Kelpie
    skill: 55
    armor: 2
    health: 20
    size: large
    speed: 65
    senses: [dark-sight]
    swims: true
    morale: 55
    powers: [Grab]
    attacks:
      - { name: Bite, damage: 1D8+1 }
      - { name: Hooves, damage: 1D6+1 }
    abilities: { appearance: 16, power: 14 }
    skills: { Swimming: 95 }
    haunts: [water, marsh]
    text: A handsome horse stands by the ford with weed in its mane. There is room on its back for everyone.
    tactics: Waits to be mounted, then makes for deep water. Dives at half health, and obeys whoever gets a bridle on it.

  - name: Nixie
    skill: 30
    armor: 0
    health: 8
    size: medium
    speed: 25
    senses: [dark-sight]
    swims: true
    morale: 50
    attacks:
      - { name: Cold hands, damage: 1D4 }
    abilities: { appearance: 17, power: 15 }
    skills: { Singing: 80, Swimming: 95, Possession: 70 }
    spells: [Old Friend, Lullaby]
    purse: 6 silver
    haunts: [water]
    text: She sings by the millpond, and the hem of her dress is always wet. She forgets that guests need air.
    tactics: Coaxes one listener into the water and holds on. Flees from iron.

  - name: Grindylow
    skill: 30
    armor: 1
    health: 7
    size: small
    speed: 15
    senses: [dark-sight]
    swims: true
    morale: 45
    attacks:
      - { name: Long fingers, damage: 1D4+1 }
    skills: { Swimming: 75, Stealth: 60 }
    haunts: [marsh, water]
    text: It is green, thin and mostly arms. Mothers invented it to keep children from ponds, and were upset to be right.
    tactics: Snatches at ankles from under the duckweed. Lets go when cut.

  - name: Marsh hag
    skill: 55
    armor: 2
    health: 16
    size: medium
    speed: 30
    senses: [dark-sight]
    swims: true
    morale: 55
    powers: [Proof against poison]
    attacks:
      - { name: Nails, damage: 1D6+2 }
      - { name: Green teeth, damage: 1D6 }
    abilities: { appearance: 3, power: 16 }
    skills: { Herb lore: 80, Lying: 65, Necromancy: 75, Conjuration: 70 }
    spells: [Old Bones, Bramble Garters, Stiff as a Board, Fen Breath]
    gear: { Healing herbs: 3, Cooking pot: 1 }
    purse: 1 gold 2 silver
    haunts: [marsh]
    text: She knows a cure for everything and the price is never money. Her fence is made of something other than sticks.
    tactics: Talks until the party has split up. Sinks into the mire at half health, and remembers faces.

  - name: Woodwose
    skill: 40
    armor: 1
    health: 15
    size: medium
    speed: 35
    senses: [keen]
    morale: 50
    attacks:
      - { name: Great club, damage: 1D8+1 }
    skills: { Woodcraft: 85, Tracking: 65 }
    haunts: [forest]
    text: A wild man, furred all over but for the knees. He is shy, and has strong views on axes.
    tactics: Bellows and beats the trees before he beats anyone else. Runs from fire.

  - name: Fairy knight
    skill: 75
    armor: 4
    health: 14
    size: medium
    speed: 40
    senses: [dark-sight]
    morale: 85
    attacks:
      - { name: Silver sword, damage: 1D8+2 }
    abilities: { dexterity: 17, appearance: 18, power: 17 }
    skills: { Riding: 85, Elvish: 100, Illusion: 70, Enchantment: 70 }
    spells: [Sun in the Eyes, Arm for Battle]
    magicDefense: 70
    haunts: [forest, hills]
    text: He rides out of the hill at dusk, with bells on his bridle. He keeps every promise to the letter, so mind the letter.
    tactics: Fights one foe at a time, for a wager. Yields with good grace when wounded by cold iron.
