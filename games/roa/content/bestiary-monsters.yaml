# Dragons and the other marvels of the bestiaries. All figures are house rules.
creatures:
  - name: Dragon
    skill: 110
    armor: 9
    health: 50
    size: huge
    speed: 80
    senses: [dark-sight, keen]
    morale: 85
    powers: [Dragon's fire, Flight, Dread, Proof against fire]
    attacks:
      - { name: Jaws, damage: 3D6+2 }
      - { name: Claws, damage: 2D6+2 }
    abilities: { power: 20 }
    skills: { Noticing: 85, Appraisal: 95, History: 80 }
    magicDefense: 100
    purse: 400 gold
    haunts: [hills, underground]
    text: Sixty feet of scale and appetite on a bed of other people's savings. It enjoys conversation, up to a point.
    tactics: Burns archers from the air, then lands among the rest. Flies off at a third of its health, unless it is on its hoard.

  - name: Wyvern
    skill: 70
    armor: 5
    health: 28
    size: large
    speed: 70
    senses: [keen]
    morale: 50
    powers: [Flight, Deadly sting]
    attacks:
      - { name: Bite, damage: 2D6+1 }
      - { name: Sting, damage: 1D8+2 }
    abilities: { power: 11 }
    skills: { Noticing: 65 }
    haunts: [hills, ruins]
    text: A dragon's poor cousin, with two legs and no small talk. The tail is the end to watch.
    tactics: Dives on a pack animal and stings whoever objects. Flies away at half health.

  - name: Lindworm
    skill: 70
    armor: 6
    health: 34
    size: huge
    speed: 25
    senses: [dark-sight]
    swims: true
    morale: 65
    powers: [Crushing coils, Poison breath]
    attacks:
      - { name: Bite, damage: 2D6+2 }
      - { name: Coils, damage: 2D6 }
    abilities: { power: 13 }
    skills: { Swimming: 60 }
    haunts: [marsh, forest, underground]
    text: Somebody once threw a small ugly eel down a well. It now goes three times round the hill.
    tactics: Wraps one foe and bites the others. Slides into water at a third of its health.

  - name: Sea serpent
    skill: 75
    armor: 5
    health: 44
    size: huge
    speed: 50
    senses: [dark-sight]
    swims: true
    morale: 55
    powers: [Crushing coils, Swallow whole]
    attacks:
      - { name: Jaws, damage: 3D6 }
      - { name: Coils, damage: 2D6+2 }
    abilities: { power: 11 }
    skills: { Swimming: 100 }
    haunts: [water]
    text: It is often taken for a line of barrels. Chartmakers draw it where they have lost surveyors.
    tactics: Picks people off the deck, then squeezes the hull. Dives at half health.

  - name: Kraken
    skill: 85
    armor: 5
    health: 60
    size: huge
    speed: 25
    senses: [dark-sight]
    swims: true
    morale: 60
    powers: [Grab]
    attacks:
      - { name: Arm, damage: 2D6 }
      - { name: Arm, damage: 2D6 }
      - { name: Arm, damage: 2D6 }
      - { name: Beak, damage: 3D6 }
    abilities: { power: 14 }
    skills: { Swimming: 90 }
    haunts: [water]
    text: The fishing is excellent just above it. Crews have landed on it and lit fires.
    tactics: Takes the mast first and the crew afterwards. Sinks away once it has lost a third of its health.

  - name: Hydra
    skill: 65
    armor: 4
    health: 36
    size: huge
    speed: 20
    senses: [keen]
    swims: true
    morale: 90
    powers: [Regeneration]
    attacks:
      - { name: Bite, damage: 1D8+2 }
      - { name: Bite, damage: 1D8+2 }
      - { name: Bite, damage: 1D8+2 }
    abilities: { power: 12 }
    skills: { Noticing: 85 }
    haunts: [marsh]
    text: A swamp serpent with several heads. Earlier heroes are responsible for most of them.
    tactics: Bites at everyone in reach. Backs into its den only from fire.

  - name: Griffin
    skill: 70
    armor: 3
    health: 26
    size: large
    speed: 90
    senses: [keen]
    morale: 60
    powers: [Flight]
    attacks:
      - { name: Beak, damage: 2D6 }
      - { name: Talons, damage: 1D8+2 }
    abilities: { dexterity: 14, power: 12 }
    skills: { Noticing: 90 }
    purse: 3 gold
    haunts: [hills]
    text: Eagle in front, lion behind and proud of both. It lines its nest with gold and cannot abide horses.
    tactics: Stoops on the mounts first. Leaves at half health, except over its eggs.

  - name: Basilisk
    skill: 50
    armor: 3
    health: 12
    size: small
    speed: 12
    senses: [dark-sight]
    morale: 70
    powers: [Petrifying gaze, Proof against poison]
    attacks:
      - { name: Bite, damage: 1D6 }
    abilities: { power: 17 }
    haunts: [ruins, underground]
    text: A small crowned snake in the middle of a large dead patch. Descriptions are scarce.
    tactics: Stares at whoever comes nearest. Flees from a mirror or a weasel.

  - name: Cockatrice
    skill: 40
    armor: 2
    health: 9
    size: small
    speed: 25
    morale: 60
    powers: [Petrifying touch]
    attacks:
      - { name: Peck, damage: 1D6 }
    abilities: { power: 14 }
    haunts: [town, ruins]
    text: It hatches when a toad sits on a cock's egg. It has the worst qualities of the whole family.
    tactics: Flies at faces in a rage. Bolts at the sound of a rooster.

  - name: Manticore
    skill: 70
    armor: 3
    health: 26
    size: large
    speed: 50
    senses: [dark-sight]
    morale: 55
    powers: [Tail spines]
    attacks:
      - { name: Bite, damage: 2D6 }
    abilities: { power: 12 }
    skills: { Stealth: 55, Running: 70 }
    haunts: [forest, hills]
    text: A red lion with a man's face and three rows of teeth. It leaves nothing, not even the buckles.
    tactics: Shoots spines from a distance, then closes on the wounded. Bounds away at half health.

  - name: Chimera
    skill: 70
    armor: 4
    health: 30
    size: large
    speed: 40
    senses: [dark-sight]
    morale: 70
    powers: [Fiery breath]
    attacks:
      - { name: Bite, damage: 2D6 }
      - { name: Horns, damage: 1D6+2 }
    abilities: { power: 14 }
    skills: { Noticing: 70 }
    haunts: [hills]
    text: Lion, goat and snake, sharing one body with bad grace. It is the goat that breathes fire.
    tactics: Breathes on a group and mauls whoever stays. Retreats from archers that it cannot reach.

  - name: Harpy
    skill: 35
    armor: 0
    health: 9
    size: medium
    speed: 50
    morale: 30
    powers: [Flight, Stench]
    attacks:
      - { name: Talons, damage: 1D6 }
    abilities: { dexterity: 14, appearance: 4 }
    skills: { Noticing: 55 }
    purse: 5 copper
    haunts: [hills, water, ruins]
    text: A vulture with a woman's face and a fishwife's vocabulary. What she cannot steal from the table she spoils.
    tactics: Snatches food and rakes anyone who holds on. Flaps off at a wound or a clash of pans.

  - name: Unicorn
    skill: 70
    armor: 2
    health: 24
    size: large
    speed: 90
    senses: [keen]
    morale: 55
    powers: [Proof against poison]
    attacks:
      - { name: Horn, damage: 2D6+2 }
      - { name: Hooves, damage: 1D6+1 }
    abilities: { dexterity: 16, appearance: 20, power: 19 }
    skills: { Running: 95, Stealth: 70, Healing: 85 }
    spells: [Knit Bone, Sweat It Out]
    magicDefense: 90
    haunts: [forest]
    text: White, cloven-hoofed and much fiercer than the tapestries suggest. Water is sweet wherever it has drunk.
    tactics: Avoids everyone, and runs hunters through. Escapes at half health, and cannot be overtaken.

  - name: Salamander
    skill: 35
    armor: 2
    health: 8
    size: small
    speed: 20
    senses: [dark-sight]
    morale: 55
    powers: [Proof against fire, Glow]
    attacks:
      - { name: Burning bite, damage: 1D6+1 }
    abilities: { power: 13 }
    haunts: [underground, town]
    text: A spotted lizard that naps in furnaces. Its notion of a nest has cost several towns a street.
    tactics: Bites whoever pokes the fire. Flees from a bucket of water.

  - name: Gargoyle
    skill: 45
    armor: 6
    health: 14
    size: medium
    speed: 30
    senses: [dark-sight]
    morale: 75
    powers: [Flight, Mindless, Proof against poison]
    attacks:
      - { name: Stone claws, damage: 1D6+2 }
    abilities: { power: 11 }
    skills: { Climbing: 80, Stealth: 80 }
    haunts: [town, ruins]
    text: There were eleven on the roof yesterday. Three centuries of spitting rain have not sweetened it.
    tactics: Drops on those who break in by night. Climbs back to its corner when cracked.

  - name: Imp
    skill: 30
    armor: 1
    health: 5
    size: small
    speed: 40
    senses: [dark-sight]
    morale: 25
    powers: [Flight, Invisibility, Proof against fire]
    attacks:
      - { name: Barbed tail, damage: 1D4 }
    abilities: { dexterity: 16, power: 14 }
    skills: { Lying: 70, Stealth: 65, Law: 55 }
    haunts: [town, ruins, underground]
    text: A very junior devil, between wizards. It has a contract that you might like to glance at.
    tactics: Trips, pinches and upsets candles. Vanishes at a wound or a blessing.
