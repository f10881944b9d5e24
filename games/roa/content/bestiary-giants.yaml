# Giants and their smaller relations. All figures are house rules.
creatures:
  - name: Troll
    skill: 65
    armor: 4
    health: 26
    size: large
    speed: 30
    senses: [dark-sight, keen]
    morale: 95
    powers: [Regeneration]
    attacks:
      - { name: Claws, damage: 1D8+3 }
      - { name: Bite, damage: 1D6+2 }
    abilities: { appearance: 3 }
    skills: { Tracking: 55 }
    gear: { Sack: 1 }
    purse: 2 gold
    haunts: [hills, underground, road]
    text: It has moss on its shoulders and one idea at a time. It did not build the bridge, but it collects.
    tactics: Grabs the plumpest and ignores the rest. Runs only from sunrise and church bells.

  - name: Ogre
    skill: 50
    armor: 2
    health: 22
    size: large
    speed: 30
    senses: [dark-sight]
    morale: 55
    powers: [Knock down]
    attacks:
      - { name: Tree limb, damage: 2D6+1 }
    abilities: { appearance: 4, power: 7 }
    skills: { Cooking: 45, Tracking: 45 }
    gear: { Cooking pot: 1, Salt: 1 }
    purse: 1 gold 5 silver
    haunts: [forest, hills, ruins]
    text: Nine feet tall and fond of company, with onions. It can be talked into almost any contest.
    tactics: Clubs whoever spoke last. Begs for mercy at a third of its health, and does not mean it.

  - name: Giant
    skill: 70
    armor: 4
    health: 40
    size: huge
    speed: 45
    morale: 65
    powers: [Hurled boulder, Knock down]
    attacks:
      - { name: Uprooted tree, damage: 3D6+2 }
    abilities: { power: 9 }
    skills: { Throwing: 60 }
    gear: { Sack: 1, Barrel: 1 }
    purse: 8 gold
    haunts: [hills]
    text: His head is level with the church roof. Several local hills are things that he dropped.
    tactics: Throws boulders, then wades in. Goes home aggrieved at half health.

  - name: Two-headed giant
    skill: 65
    armor: 3
    health: 34
    size: huge
    speed: 40
    senses: [keen]
    morale: 50
    powers: [Hurled boulder]
    attacks:
      - { name: Left fist, damage: 2D6 }
      - { name: Right fist, damage: 2D6 }
    abilities: { power: 8 }
    skills: { Noticing: 75 }
    purse: 5 gold
    haunts: [hills, ruins]
    text: One head sleeps while the other keeps watch. They have not agreed on anything since boyhood.
    tactics: Hits two foes at once. Stops to argue about running at half health.

  - name: Cyclops
    skill: 60
    armor: 3
    health: 34
    size: huge
    speed: 40
    morale: 60
    powers: [Hurled boulder]
    attacks:
      - { name: Olive trunk, damage: 3D6 }
    abilities: { power: 9 }
    skills: { Animal handling: 70, Blacksmithing: 60 }
    gear: { Wine: 2 }
    purse: 3 gold
    haunts: [hills, underground]
    text: A one-eyed shepherd who is tender to his flock. He has become suspicious of guests with odd names.
    tactics: Blocks the way out and takes his time. Throws badly, and panics if his eye is threatened.

  - name: Minotaur
    skill: 65
    armor: 3
    health: 24
    size: large
    speed: 40
    senses: [dark-sight, keen]
    morale: 100
    powers: [Knock down]
    attacks:
      - { name: Battle axe, damage: 1D10+2 }
      - { name: Horns, damage: 1D8+1 }
    abilities: { power: 9 }
    skills: { Tracking: 60 }
    haunts: [underground, ruins]
    text: A bull's head on a wrestler's body. It knows every turning of its maze except the last.
    tactics: Charges down straight passages and doubles round by side ones. Never flees, having nowhere to go.
