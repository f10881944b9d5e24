# People who may have to be fought. All figures are house rules.
creatures:
  - name: Bandit
    skill: 35
    armor: 1
    health: 10
    size: medium
    speed: 30
    morale: 45
    attacks:
      - { name: Short sword, damage: 1D6+1 }
    skills: { Stealth: 40, Woodcraft: 35 }
    gear: { Soft leather: 1, Rations: 1 }
    purse: 6 copper
    haunts: [road, forest, hills]
    text: He was a ploughman until the second bad harvest. He has heard of giving to the poor and considers that he qualifies.
    tactics: Asks for purses first, and only with numbers on his side. Runs when the leader or a third of the band is down.

  - name: Bandit chief
    skill: 55
    armor: 3
    health: 13
    size: medium
    speed: 30
    morale: 70
    attacks:
      - { name: Broad sword, damage: 1D8+1 }
    skills: { Intimidation: 55, Noticing: 45 }
    gear: { Scale mail: 1, Hunting horn: 1 }
    purse: 2 gold 5 silver
    haunts: [road, forest, ruins]
    text: She has the best boots in the band and sleeps with one eye open. There is a ballad about her, which she paid for.
    tactics: Sends the others in and takes whoever is busiest. Offers terms at half health.

  - name: Poacher
    skill: 35
    armor: 0
    health: 10
    size: medium
    speed: 30
    senses: [keen]
    morale: 20
    attacks:
      - { name: Short bow, damage: 1D6+1 }
    skills: { Stealth: 55, Traps: 50 }
    gear: { Arrows: 8, Knife: 1, Snare wire: 1 }
    purse: 4 copper
    haunts: [forest, marsh]
    text: He is only out for a walk. The hare in his shirt is a coincidence.
    tactics: Shoots once from cover if he thinks he is recognized, then runs.

  - name: Footpad
    skill: 30
    armor: 0
    health: 9
    size: medium
    speed: 30
    morale: 20
    attacks:
      - { name: Club, damage: 1D6 }
    abilities: { dexterity: 12 }
    skills: { Stealth: 50, Pickpocketing: 45 }
    gear: { Cloak: 1 }
    purse: 8 copper
    haunts: [town, road]
    text: He waits where the lamplight stops. He works with a friend who asks you the way.
    tactics: Hits from behind, grabs the purse and is off. Will not face a drawn sword.

  - name: Drunkard
    skill: 15
    armor: 0
    health: 11
    size: medium
    speed: 15
    morale: 35
    attacks:
      - { name: Fist, damage: 1D2 }
    abilities: { dexterity: 7 }
    skills: { Singing: 15 }
    gear: { Ale: 1 }
    purse: 2 copper
    haunts: [town]
    text: He would like to know what you are looking at. No answer is correct.
    tactics: Swings at the nearest face. After one good knock he weeps or sleeps.

  - name: Watchman
    skill: 40
    armor: 2
    health: 11
    size: medium
    speed: 30
    morale: 50
    attacks:
      - { name: Bill, damage: 1D10 }
    skills: { Noticing: 40, Law: 20 }
    gear: { Hard leather: 1, Lantern: 1 }
    purse: 1 silver 2 copper
    haunts: [town]
    text: He calls the hours so that wrongdoers know where he is. The arrangement suits everyone.
    tactics: Shouts for help and holds you off until it comes. Withdraws to report if wounded.

  - name: Man-at-arms
    skill: 55
    armor: 4
    health: 12
    size: medium
    speed: 25
    morale: 70
    attacks:
      - { name: Halberd, damage: 1D10+2 }
    skills: { Noticing: 35, Gambling: 35 }
    gear: { Chain mail: 1, Dagger: 1, Rations: 2 }
    purse: 6 silver
    haunts: [road, town]
    text: A professional, with dents in all the usual places. He has nothing against you personally.
    tactics: Keeps in line with his fellows and gangs up on one foe. Yields when the paymaster falls.

  - name: Robber knight
    skill: 65
    armor: 5
    health: 14
    size: medium
    speed: 25
    morale: 75
    attacks:
      - { name: Long sword, damage: 1D8+1 }
    skills: { Riding: 60, Heraldry: 40 }
    gear: { Plate mail: 1, Large shield: 1, Signet ring: 1 }
    purse: 5 gold
    haunts: [road, ruins]
    text: He has a tower, a pedigree and no income. He calls it a toll.
    tactics: Challenges the best-armed traveller while his men flank. Yields at a third of his health and expects to be ransomed.

  - name: Pirate
    skill: 40
    armor: 1
    health: 11
    size: medium
    speed: 30
    swims: true
    morale: 50
    attacks:
      - { name: Cutlass, damage: 1D6+1 }
    skills: { Boating: 55, Climbing: 50, Swimming: 30 }
    gear: { Soft leather: 1, Dice: 1 }
    purse: 4 silver
    haunts: [water]
    text: A fisherman who found an easier catch. He flies whichever flag you were hoping to see.
    tactics: Boards in a rush with a great deal of noise. Goes back over the side if the first rush fails.

  - name: Grave robber
    skill: 25
    armor: 0
    health: 10
    size: medium
    speed: 30
    morale: 15
    attacks:
      - { name: Pickaxe, damage: 1D8+1 }
    skills: { Mining: 35, Appraisal: 30 }
    gear: { Shovel: 1, Lantern: 1, Sack: 1 }
    purse: 3 silver
    haunts: [ruins, underground]
    text: He holds that you cannot take it with you, and follows up. His nerves are very bad.
    tactics: Takes one wild swing and runs, dropping the lantern.

  - name: Assassin
    skill: 65
    armor: 1
    health: 11
    size: medium
    speed: 30
    senses: [keen]
    morale: 55
    powers: [Deadly venom]
    attacks:
      - { name: Rondel, damage: 1D4+2 }
      - { name: Dagger, damage: 1D4+1 }
    abilities: { dexterity: 16 }
    skills: { Stealth: 75, Disguise: 60, Climbing: 60 }
    gear: { Soft leather: 1, Lockpicks: 1 }
    purse: 3 gold
    haunts: [town]
    text: You have met her twice already, as a laundress and a nun. She has been paid half.
    tactics: Strikes when the mark is alone or asleep. Leaves after two rounds, finished or not.
