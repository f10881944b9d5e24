# The dead who will not lie down, and the cursed. All figures are house rules.
creatures:
  - name: Skeleton
    skill: 30
    armor: 2
    health: 7
    size: medium
    speed: 25
    senses: [dark-sight]
    morale: 100
    powers: [Undeath]
    attacks:
      - { name: Rusty blade, damage: 1D6 }
    abilities: { power: 5 }
    haunts: [ruins, underground]
    text: It is still at its post, though the post has fallen down. It has kept its teeth and seems pleased about it.
    tactics: Walks straight at the nearest intruder. Never flees, and never follows past the gate.

  - name: Revenant
    skill: 40
    armor: 1
    health: 16
    size: medium
    speed: 20
    senses: [dark-sight]
    morale: 100
    powers: [Undeath, Wasting touch]
    attacks:
      - { name: Dead hands, damage: 1D6+2 }
    abilities: { power: 12 }
    skills: { Tracking: 60 }
    purse: 2 copper
    haunts: [town, road, ruins]
    text: It was buried on Tuesday and home by Friday. Somebody in the village knows why.
    tactics: Goes for the one who wronged it and shoves others aside. Returns to its grave at cockcrow.

  - name: Ghoul
    skill: 40
    armor: 1
    health: 11
    size: medium
    speed: 30
    senses: [dark-sight, keen]
    morale: 50
    powers: [Undeath, Paralysing touch]
    attacks:
      - { name: Claws, damage: 1D6 }
      - { name: Bite, damage: 1D4+1 }
    skills: { Stealth: 55, Disguise: 40 }
    purse: 3 silver
    haunts: [ruins, underground, town]
    text: It lives off graveyards and would usually rather wait. It can borrow a face, but not the manners.
    tactics: Lures one person away from the lamp. Runs from any two who stand together.

  - name: Ghost
    skill: 40
    armor: 6
    health: 8
    size: medium
    speed: 30
    senses: [dark-sight]
    swims: true
    morale: 60
    powers: [Undeath, Dread, Hurt only by magic, Draining touch]
    attacks:
      - { name: Chill touch, damage: 1D6 }
    abilities: { power: 16 }
    skills: { Stealth: 85, History: 50 }
    haunts: [ruins, town]
    text: A grey figure that uses doors long since bricked up. It wants one thing done and is bad at explaining.
    tactics: Frightens first, and touches only those who disturb its bones. Fades when hurt, until the next night.

  - name: Draugr
    skill: 60
    armor: 4
    health: 22
    size: medium
    speed: 25
    senses: [dark-sight]
    morale: 100
    powers: [Undeath, Proof against cold, Stench]
    attacks:
      - { name: Grave axe, damage: 1D10+2 }
    abilities: { power: 14 }
    skills: { Wrestling: 70 }
    gear: { Light chain mail: 1 }
    purse: 7 gold
    haunts: [hills, ruins, underground]
    text: A dead chieftain, swollen and blue, sitting on his silver. He counts it nightly.
    tactics: Attacks whoever has touched the hoard. Never flees, and follows a stolen cup for miles.

  - name: Drowned sailor
    skill: 30
    armor: 1
    health: 11
    size: medium
    speed: 20
    senses: [dark-sight]
    swims: true
    morale: 100
    powers: [Undeath]
    attacks:
      - { name: Boathook, damage: 1D6 }
    abilities: { power: 8 }
    skills: { Seamanship: 50 }
    purse: 2 silver
    haunts: [water]
    text: He comes up the anchor cable on still nights. His ship is short of hands.
    tactics: Drags one sleeper toward the rail. Sinks at first light.

  - name: Banshee
    skill: 50
    armor: 4
    health: 10
    size: medium
    speed: 30
    senses: [dark-sight]
    morale: 55
    powers: [Undeath, Keening, Hurt only by silver or magic]
    attacks:
      - { name: Cold fingers, damage: 1D6 }
    abilities: { power: 18 }
    skills: { Singing: 90, Possession: 70 }
    spells: [Cold Feet]
    haunts: [marsh, hills]
    text: She combs her hair by the stream and mourns a death in advance. It is unwise to ask whose shirt she is washing.
    tactics: Screams only at those who lay hands on her or her comb. Vanishes at half health.

  - name: Vampire
    skill: 80
    armor: 3
    health: 24
    size: medium
    speed: 45
    senses: [dark-sight, keen]
    morale: 70
    powers: [Undeath, Draining bite, Charming gaze, Slow regeneration, Hurt only by silver or magic]
    attacks:
      - { name: Grip, damage: 1D8+2 }
      - { name: Bite, damage: 1D6+2 }
    abilities: { dexterity: 15, power: 17 }
    skills: { Stealth: 75, Hypnotism: 70, Possession: 80, Necromancy: 80 }
    spells: [Heavy Eyes, Old Friend, Grave Touch, Rise and Serve]
    gear: { Fine clothes: 1 }
    purse: 12 gold
    haunts: [town, ruins]
    text: It looks ruddier than it did in life. Its relatives have been poorly, one after another.
    tactics: Visits sleepers and avoids fair fights. Makes for its coffin at half health or before dawn.

  - name: Werewolf
    skill: 60
    armor: 3
    health: 18
    size: medium
    speed: 50
    senses: [dark-sight, keen]
    morale: 75
    powers: [Hurt only by silver or magic]
    attacks:
      - { name: Bite, damage: 1D8+2 }
      - { name: Claws, damage: 1D6 }
    abilities: { dexterity: 14, power: 12 }
    skills: { Tracking: 80, Running: 75 }
    haunts: [forest, road, town]
    text: A very large wolf with a neighbor's eyes. Whatever wound you give it will be at church on Sunday.
    tactics: Runs down whoever is alone. Flees from silver, and goes to find its clothes before morning.

  - name: Black dog
    skill: 50
    armor: 2
    health: 15
    size: medium
    speed: 55
    senses: [dark-sight, keen]
    morale: 85
    powers: [Dread]
    attacks:
      - { name: Bite, damage: 1D8+1 }
    abilities: { power: 15 }
    skills: { Tracking: 90, Stealth: 70 }
    haunts: [road, marsh, ruins]
    text: It is the size of a calf, with eyes like coals. Its feet make no sound on the road behind you.
    tactics: Follows for miles and attacks whoever runs. Will not cross running water.
