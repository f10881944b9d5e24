# All figures are house rules. Foes run from weakest to strongest, and each class's trainer comes after them.
foes:
  - name: Goblin
    level: 1
    attributes: { strength: 3, dexterity: 4, constitution: 2, intelligence: 2, wisdom: 1, charisma: 1 }
    skills:
      - { name: Stealth, rank: 1 }
    gear: [Dagger]
    experience: 50
    purse: 4 copper
    text: A knee-high bundle of ears and spite. It is brave in groups of five.

  - name: Giant Rat
    level: 1
    attributes: { strength: 2, dexterity: 5, constitution: 2, wisdom: 1 }
    natural:
      - { name: Teeth, rank: 1, uses: [melee] }
    experience: 25
    text: It is the size of a terrier and has eaten one.

  - name: Wolf
    level: 1
    attributes: { strength: 6, dexterity: 6, constitution: 4, intelligence: 1, wisdom: 3, charisma: 1 }
    skills:
      - { name: Tracking, rank: 2 }
      - { name: Swift Running, rank: 2 }
    natural:
      - { name: Fangs, rank: 2, uses: [melee] }
    experience: 100
    text: The one that you can see is there to hold your attention.

  - name: Bandit
    level: 1
    attributes: { strength: 6, dexterity: 6, constitution: 5, intelligence: 3, wisdom: 2, charisma: 3 }
    skills:
      - { name: Brawling, rank: 1 }
      - { name: Intimidation, rank: 1 }
    gear: [Club, Sling, Quilted Jacket]
    experience: 100
    purse: 6 silver
    text: He charges a toll on a road that he has never mended.

  - name: Skeleton
    level: 1
    attributes: { strength: 6, dexterity: 4, constitution: 3 }
    gear: [Short Sword]
    natural:
      - { name: Bare Ribs, rank: 4, uses: [ranged-defence] }
    experience: 75
    text: It clicks as it walks, and arrows go straight through.

  - name: Goblin Hexer
    level: 1
    attributes: { strength: 2, dexterity: 5, constitution: 3, intelligence: 4, wisdom: 7, charisma: 2 }
    skills:
      - { name: Spark, rank: 1 }
      - { name: Counterspell, rank: 1 }
    gear: [Hazel Wand]
    experience: 125
    purse: 5 silver
    text: It wears a stolen nightshirt for a robe and knows two spells, loudly.

  - name: Orc Raider
    level: 2
    attributes: { strength: 9, dexterity: 4, constitution: 7, intelligence: 2, wisdom: 2, charisma: 2 }
    skills:
      - { name: Cleave, rank: 1 }
    gear: [Hand Axe, Quilted Jacket]
    experience: 250
    purse: 1 gold
    text: He has rowed a long way and does not mean to go home with nothing.

  - name: Giant Spider
    level: 2
    attributes: { strength: 6, dexterity: 7, constitution: 4, intelligence: 1, wisdom: 3 }
    skills:
      - { name: Climbing, rank: 3 }
      - { name: Stealth, rank: 2 }
    natural:
      - { name: Venomous Bite, rank: 2, uses: [melee] }
      - { name: Web, rank: 1, uses: [ranged] }
    experience: 250
    text: The first sign is a tidy row of bundles hanging from the ceiling.

  - name: Bandit Captain
    level: 2
    attributes: { strength: 8, dexterity: 6, constitution: 7, intelligence: 4, wisdom: 3, charisma: 6 }
    skills:
      - { name: Swordplay, rank: 1 }
      - { name: Rally, rank: 1 }
    gear: [Long Sword, Short Bow, Thick Padded Leather]
    experience: 350
    purse: 6 gold
    text: She wears a dead sheriff's hat and divides the takings herself.

  - name: Ghoul
    level: 3
    attributes: { strength: 11, dexterity: 6, constitution: 8, intelligence: 2, wisdom: 3 }
    skills:
      - { name: Stealth, rank: 2 }
      - { name: Resist Disease, rank: 5 }
    natural:
      - { name: Filthy Claws, rank: 3, uses: [melee] }
    experience: 450
    purse: 8 silver
    text: It has dug its way through the churchyard and wants something fresher.

  - name: Cave Bear
    level: 3
    attributes: { strength: 16, dexterity: 4, constitution: 16, intelligence: 1, wisdom: 4, charisma: 1 }
    skills:
      - { name: Brawling, rank: 2 }
    natural:
      - { name: Claws, rank: 3, uses: [melee] }
      - { name: Thick Fur, rank: 2, uses: [melee-defence, ranged-defence] }
    experience: 500
    text: It was asleep until a moment ago.

  - name: Harpy
    level: 3
    attributes: { strength: 7, dexterity: 11, constitution: 6, intelligence: 3, wisdom: 6, charisma: 8 }
    skills:
      - { name: Dodge, rank: 2 }
      - { name: Music, rank: 3 }
    natural:
      - { name: Talons, rank: 2, uses: [melee] }
      - { name: Dropped Stones, rank: 1, uses: [ranged] }
      - { name: Wings, rank: 6, uses: [movement] }
    experience: 500
    purse: 2 gold
    text: The song is lovely. The ledge that it comes from is white with bones.

  - name: Ogre
    level: 4
    attributes: { strength: 22, dexterity: 5, constitution: 20, intelligence: 2, wisdom: 2, charisma: 1 }
    skills:
      - { name: Cleave, rank: 2 }
      - { name: Hurling, rank: 2 }
    gear: [War Maul]
    natural:
      - { name: Calloused Hide, rank: 3, uses: [melee-defence, ranged-defence] }
    experience: 800
    purse: 5 gold
    text: He carries a cooking pot everywhere and sizes up strangers against it.

  - name: Assassin
    level: 4
    attributes: { strength: 12, dexterity: 16, constitution: 9, intelligence: 9, wisdom: 7, charisma: 6 }
    skills:
      - { name: Backstab, rank: 5 }
      - { name: Stealth, rank: 5 }
      - { name: Dodge, rank: 3 }
      - { name: Aimed Shot, rank: 2 }
    gear: [Jack the Ripper's Dagger, Poison Tipped Arrows, Short Bow, Light Cloak]
    experience: 1000
    purse: 15 gold
    text: A forgettable face that you have now seen in three towns.

  - name: Barrow Wight
    level: 5
    attributes: { strength: 18, dexterity: 10, constitution: 18, intelligence: 7, wisdom: 16, charisma: 4 }
    skills:
      - { name: Wither, rank: 4 }
      - { name: Resist Ice, rank: 5 }
    gear: [Long Sword, Chain Hauberk]
    experience: 1300
    purse: 25 gold
    text: An old king under a green hill, who still counts his rings every night.

  - name: Minotaur
    level: 5
    attributes: { strength: 28, dexterity: 10, constitution: 24, intelligence: 4, wisdom: 7, charisma: 3 }
    skills:
      - { name: Cleave, rank: 4 }
      - { name: Fast Run, rank: 3 }
      - { name: Navigation, rank: 5 }
    gear: [Greatsword]
    natural:
      - { name: Horns, rank: 3, uses: [melee] }
      - { name: Bull Hide, rank: 3, uses: [melee-defence, ranged-defence] }
    experience: 1400
    purse: 8 gold
    text: It knows every turn of the maze and lets you get tired first.

  - name: Necromancer
    level: 6
    attributes: { strength: 7, dexterity: 13, constitution: 14, intelligence: 24, wisdom: 30, charisma: 10 }
    skills:
      - { name: Wither, rank: 7 }
      - { name: Counterspell, rank: 5 }
      - { name: Stone Skin, rank: 3 }
      - { name: Arcane Lore, rank: 6 }
    gear: [Oak Staff, Light Robe, Dagger]
    experience: 1900
    purse: 40 gold
    text: He could never keep servants until he stopped insisting on live ones.

  - name: Wyvern
    level: 7
    attributes: { strength: 32, dexterity: 18, constitution: 28, intelligence: 3, wisdom: 8, charisma: 2 }
    skills:
      - { name: Dodge, rank: 3 }
    natural:
      - { name: Tail Sting, rank: 6, uses: [melee] }
      - { name: Scales, rank: 5, uses: [melee-defence, ranged-defence] }
      - { name: Wings, rank: 12, uses: [movement] }
    experience: 2500
    text: It stoops out of the sun, and the shepherd is one short again.

  - name: Stone Golem
    level: 8
    attributes: { strength: 44, dexterity: 8, constitution: 55, intelligence: 1, wisdom: 2 }
    skills:
      - { name: Brawling, rank: 5 }
      - { name: Door Breaking, rank: 8 }
    natural:
      - { name: Granite Fists, rank: 6, uses: [melee] }
      - { name: Granite Body, rank: 18, uses: [melee-defence, ranged-defence] }
      - { name: Carved Wards, rank: 10, uses: [magic-defence] }
    experience: 3200
    text: It was told to let nobody pass, by someone who died without adding anything.

  - name: Frost Giant
    level: 9
    attributes: { strength: 52, dexterity: 14, constitution: 46, intelligence: 8, wisdom: 14, charisma: 8 }
    skills:
      - { name: Cleave, rank: 7 }
      - { name: Hurling, rank: 10 }
      - { name: Resist Ice, rank: 12 }
    gear: [War Maul, Fur Mantle]
    natural:
      - { name: Boulders, rank: 12, uses: [ranged] }
      - { name: Rime, rank: 10, uses: [melee-defence, ranged-defence] }
    experience: 4000
    purse: 80 gold
    text: Icicles chime in her braids. The avalanche was a greeting.

  - name: Vampire
    level: 10
    attributes: { strength: 38, dexterity: 28, constitution: 32, intelligence: 24, wisdom: 30, charisma: 36 }
    skills:
      - { name: Swordplay, rank: 8 }
      - { name: Dodge, rank: 6 }
      - { name: Charm, rank: 10 }
      - { name: Wither, rank: 8 }
      - { name: Counterspell, rank: 6 }
    gear: [Long Sword, Fine Clothes]
    natural:
      - { name: Fangs, rank: 7, uses: [melee] }
      - { name: Mist Form, rank: 5, uses: [melee-defence, ranged-defence] }
    experience: 5000
    purse: 200 gold
    text: Your host has perfect manners and has not touched his dinner.

  - name: Kraken
    level: 11
    attributes: { strength: 62, dexterity: 20, constitution: 70, intelligence: 10, wisdom: 18, charisma: 2 }
    skills:
      - { name: Swimming, rank: 15 }
      - { name: Brawling, rank: 8 }
    natural:
      - { name: Tentacles, rank: 10, uses: [melee] }
      - { name: Rubbery Bulk, rank: 12, uses: [melee-defence, ranged-defence] }
      - { name: Ink, rank: 8, uses: [magic-defence] }
    experience: 6000
    text: The island that was not on the chart has opened an eye.

  - name: Lich
    level: 11
    attributes: { strength: 14, dexterity: 24, constitution: 36, intelligence: 55, wisdom: 58, charisma: 16 }
    skills:
      - { name: Wither, rank: 14 }
      - { name: Ice Shard, rank: 12 }
      - { name: Warding Circle, rank: 10 }
      - { name: Arcane Lore, rank: 18 }
    gear: [Hurlon's Crystal Staff, Warding Amulet]
    natural:
      - { name: Grave Chill, rank: 6, uses: [melee] }
    experience: 6500
    purse: 350 gold
    text: It put its death in a box and hid the box. Since then it has caught up on its reading.

  - name: Red Dragon
    level: 12
    attributes: { strength: 66, dexterity: 26, constitution: 70, intelligence: 30, wisdom: 52, charisma: 30 }
    skills:
      - { name: Fireball, rank: 16 }
      - { name: Cleave, rank: 10 }
      - { name: Resist Fire, rank: 14 }
      - { name: Appraisal, rank: 15 }
    natural:
      - { name: Jaws, rank: 12, uses: [melee] }
      - { name: Furnace Breath, rank: 12, uses: [magic] }
      - { name: Scales, rank: 16, uses: [melee-defence, ranged-defence] }
      - { name: Wings, rank: 16, uses: [movement] }
    experience: 8000
    purse: 1500 gold
    text: Smoke rises from the mountain in slow, even breaths. It knows its hoard to the last spoon.

  - name: Drillmaster Hask
    level: 6
    attributes: { strength: 30, dexterity: 16, constitution: 24, intelligence: 8, wisdom: 9, charisma: 12 }
    skills:
      - { name: Cleave, rank: 9 }
      - { name: Swordplay, rank: 8 }
      - { name: Shield Wall, rank: 6 }
      - { name: Rally, rank: 4 }
    gear: [Long Sword, Round Shield, Chain Hauberk]
    experience: 1900
    purse: 10 gold
    trains: Warrior
    text: He has one eye, one volume and no former pupils who died of carelessness.

  - name: Mother Latchkey
    level: 6
    attributes: { strength: 12, dexterity: 30, constitution: 12, intelligence: 20, wisdom: 14, charisma: 16 }
    skills:
      - { name: Stealth, rank: 10 }
      - { name: Lockpicking, rank: 12 }
      - { name: Backstab, rank: 8 }
      - { name: Dodge, rank: 6 }
    gear: [Dagger, Throwing Knives, Light Cloak, Master Locksmith Kit]
    experience: 1900
    purse: 30 gold
    trains: Thief
    text: She keeps a pie shop and has already taken the fee for your lesson.

  - name: Warden Ashby
    level: 6
    attributes: { strength: 16, dexterity: 28, constitution: 18, intelligence: 10, wisdom: 20, charisma: 7 }
    skills:
      - { name: Tracking, rank: 11 }
      - { name: Aimed Shot, rank: 9 }
      - { name: Foraging, rank: 6 }
      - { name: Take Cover, rank: 5 }
    gear: [Longbow, Hand Axe, Thick Padded Leather, Moss Cloak]
    experience: 1900
    purse: 4 gold
    trains: Ranger
    text: Finding her is the first lesson, and can take a week.

  - name: Magister Quill
    level: 6
    attributes: { strength: 6, dexterity: 13, constitution: 12, intelligence: 26, wisdom: 32, charisma: 10 }
    skills:
      - { name: Fireball, rank: 9 }
      - { name: Spark, rank: 10 }
      - { name: Counterspell, rank: 8 }
      - { name: Arcane Lore, rank: 10 }
    gear: [Oak Staff, Light Robe, Spectacles]
    experience: 1900
    purse: 15 gold
    trains: Wizard
    text: He teaches on the roof, ever since the business with the library.

  - name: Prioress Edda
    level: 6
    attributes: { strength: 15, dexterity: 11, constitution: 18, intelligence: 14, wisdom: 30, charisma: 18 }
    skills:
      - { name: Mend Wounds, rank: 11 }
      - { name: Smite, rank: 8 }
      - { name: Blessing, rank: 8 }
      - { name: Religion, rank: 10 }
    gear: [Mace, Holy Symbol, Chain Hauberk]
    experience: 1900
    purse: 5 gold
    trains: Priest
    text: She forgives everything except lateness.

  - name: Factor Belisar
    level: 5
    attributes: { strength: 11, dexterity: 12, constitution: 14, intelligence: 20, wisdom: 14, charisma: 30 }
    skills:
      - { name: Barter, rank: 12 }
      - { name: Negotiation, rank: 10 }
      - { name: Appraisal, rank: 9 }
      - { name: Feint, rank: 5 }
    gear: [Short Sword, Fine Clothes, Brass Scales]
    experience: 1300
    purse: 90 gold
    trains: Merchant
    text: Anyone who pays his asking price for a lesson has failed it.

  - name: Doctor Fennick
    level: 5
    attributes: { strength: 8, dexterity: 20, constitution: 16, intelligence: 32, wisdom: 16, charisma: 6 }
    skills:
      - { name: Alchemy, rank: 12 }
      - { name: Bomb Throwing, rank: 9 }
      - { name: Surgery, rank: 5 }
      - { name: Take Cover, rank: 7 }
    gear: [Fire Flasks, Dagger, Alchemist's Case, Light Robe]
    experience: 1300
    purse: 18 gold
    trains: Alchemist
    text: Her fingers are stained seven colors. When she walks briskly out of the room, follow.

  - name: Reeve Oddny
    level: 5
    attributes: { strength: 24, dexterity: 10, constitution: 26, intelligence: 9, wisdom: 20, charisma: 6 }
    skills:
      - { name: Farming, rank: 12 }
      - { name: Animal Handling, rank: 10 }
      - { name: Weather Sense, rank: 8 }
      - { name: Brawling, rank: 6 }
    gear: [Pitchfork, Sling, Quilted Jacket]
    experience: 1300
    purse: 2 gold
    trains: Farmer
    text: She has brought in fifty harvests and teaches by handing you the other fork.
