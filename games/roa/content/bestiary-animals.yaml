# Beasts, wild and tame. All figures are house rules.
creatures:
  - name: Riding horse
    skill: 25
    armor: 0
    health: 20
    size: large
    speed: 70
    senses: [keen]
    morale: 10
    attacks:
      - { name: Hooves, damage: 1D6 }
    abilities: { power: 6 }
    skills: { Running: 70 }
    text: A steady animal that will do thirty miles a day for oats. It is afraid of bridges, geese and its own blanket.
    tactics: Kicks if cornered, and bolts at the first wound.

  - name: War horse
    skill: 45
    armor: 1
    health: 26
    size: large
    speed: 60
    senses: [keen]
    morale: 60
    powers: [Knock down]
    attacks:
      - { name: Hooves, damage: 1D8+1 }
      - { name: Bite, damage: 1D4 }
    abilities: { power: 8 }
    skills: { Running: 65 }
    text: It was bred to run toward shouting. It costs more than its groom will ever earn, and both of them know it.
    tactics: Tramples whatever its rider points it at. Riderless, it leaves once it has lost half its health.

  - name: Mule
    skill: 25
    armor: 0
    health: 18
    size: large
    speed: 45
    senses: [keen]
    morale: 20
    attacks:
      - { name: Kick, damage: 1D6+1 }
    abilities: { power: 9 }
    skills: { Climbing: 40, Noticing: 50 }
    text: It carries two hundredweight along tracks that would kill a horse. When it refuses a path, it is usually right.
    tactics: Gives one considered kick, then leaves with the baggage.

  - name: Pony
    skill: 20
    armor: 0
    health: 15
    size: medium
    speed: 50
    senses: [keen]
    morale: 5
    attacks:
      - { name: Hooves, damage: 1D4 }
    abilities: { power: 6 }
    skills: { Running: 55 }
    text: Short, shaggy and able to live on thistles. It can open any gate in the county.
    tactics: Runs from everything, but not far.

  - name: Mastiff
    skill: 40
    armor: 0
    health: 10
    size: medium
    speed: 45
    senses: [keen]
    morale: 70
    attacks:
      - { name: Bite, damage: 1D6+1 }
    abilities: { power: 6 }
    skills: { Noticing: 60, Tracking: 45 }
    haunts: [town]
    text: A yard dog the weight of a grown man. It knows six people and objects to the rest.
    tactics: Barks first, then seizes an arm. It stops at the edge of its ground or at its owner's word.

  - name: Stray dog
    skill: 20
    armor: 0
    health: 5
    size: small
    speed: 45
    senses: [keen]
    morale: 15
    attacks:
      - { name: Bite, damage: 1D4 }
    abilities: { power: 5 }
    skills: { Tracking: 40 }
    haunts: [road, town]
    text: All ribs and hope. One is a beggar, and eight are a problem.
    tactics: The pack circles and snaps at heels. All run when one yelps.

  - name: Rat swarm
    skill: 20
    armor: 0
    health: 8
    size: medium
    speed: 20
    senses: [dark-sight, keen]
    morale: 60
    powers: [Filthy wounds]
    attacks:
      - { name: Bites, damage: 1D3 }
    abilities: { power: 3 }
    skills: { Climbing: 60, Swimming: 50 }
    haunts: [town, ruins, underground]
    text: The floor appears to be moving. It has finished the grain.
    tactics: Pours over whoever is lowest or lying down. Scatters before fire.

  - name: Wolf
    skill: 35
    armor: 1
    health: 9
    size: medium
    speed: 55
    senses: [dark-sight, keen]
    morale: 45
    attacks:
      - { name: Bite, damage: 1D6+1 }
    abilities: { dexterity: 13, power: 7 }
    skills: { Tracking: 65, Running: 70, Stealth: 50 }
    haunts: [road, forest, hills]
    text: It would much prefer a sheep. By February it is less particular.
    tactics: One holds your attention while the others take the straggler. The pack leaves when two are hurt.

  - name: Boar
    skill: 40
    armor: 2
    health: 14
    size: medium
    speed: 45
    senses: [keen]
    morale: 95
    attacks:
      - { name: Tusks, damage: 1D8+1 }
    abilities: { power: 7 }
    skills: { Noticing: 40 }
    haunts: [forest, marsh]
    text: Two hundred pounds of bad temper at knee height. It is delicious, which has not improved its opinion of people.
    tactics: Charges from cover, turns and charges again. Once wounded it never runs.

  - name: Bear
    skill: 50
    armor: 2
    health: 22
    size: large
    speed: 40
    senses: [keen]
    morale: 55
    powers: [Grab]
    attacks:
      - { name: Claws, damage: 1D8+2 }
      - { name: Bite, damage: 1D6+2 }
    abilities: { power: 8 }
    skills: { Climbing: 45, Tracking: 50 }
    haunts: [forest, hills]
    text: It wants your provisions and regards you as the wrapping. It climbs and runs better than it looks.
    tactics: Rears and roars to give you a chance. Leaves at half health, unless there are cubs.

  - name: Stag
    skill: 30
    armor: 0
    health: 13
    size: large
    speed: 70
    senses: [keen]
    morale: 20
    attacks:
      - { name: Antlers, damage: 1D6+1 }
    abilities: { dexterity: 14 }
    skills: { Running: 75, Noticing: 65 }
    haunts: [forest, hills]
    text: It belongs to the king, though nobody has told it. In autumn it will fight anything, including shrubs.
    tactics: Flees at a scent, except in the rut or at bay, when it gores the nearest.

  - name: Lynx
    skill: 35
    armor: 0
    health: 7
    size: small
    speed: 50
    senses: [dark-sight, keen]
    morale: 15
    attacks:
      - { name: Claws, damage: 1D4+1 }
    abilities: { dexterity: 16 }
    skills: { Stealth: 75, Climbing: 65 }
    haunts: [forest, hills]
    text: A tall cat with tufted ears. It has been watching you since the ford.
    tactics: Springs only at the small or the hurt. Gone at the first scratch.

  - name: Adder
    skill: 25
    armor: 0
    health: 2
    size: small
    speed: 10
    morale: 20
    powers: [Venom]
    attacks:
      - { name: Bite, damage: 1D3 }
    abilities: { power: 3 }
    skills: { Stealth: 65 }
    haunts: [forest, hills, marsh]
    text: Two feet of snake with a zigzag down its back. It was on that warm stone first.
    tactics: Strikes once when trodden on, then slides away.

  - name: Wild bull
    skill: 45
    armor: 2
    health: 26
    size: large
    speed: 50
    morale: 80
    powers: [Knock down]
    attacks:
      - { name: Horns, damage: 2D6+1 }
    abilities: { power: 6 }
    skills: { Running: 50 }
    haunts: [road, forest]
    text: Black, and as tall at the shoulder as a man. It thinks of the road as a strip of its field.
    tactics: Paws the ground for a round, then charges. Loses interest in anyone up a tree.

  - name: Eagle
    skill: 35
    armor: 0
    health: 5
    size: small
    speed: 90
    senses: [keen]
    morale: 25
    powers: [Flight]
    attacks:
      - { name: Talons, damage: 1D4+1 }
    abilities: { dexterity: 15 }
    skills: { Noticing: 90 }
    haunts: [hills]
    text: It takes lambs and gets the blame for babies. Its nest is on the only ledge that leads anywhere.
    tactics: Stoops at climbers' heads. Sheers off when hit.

  - name: Leech swarm
    skill: 15
    armor: 0
    health: 5
    size: medium
    speed: 6
    senses: [dark-sight]
    swims: true
    morale: 100
    powers: [Mindless]
    attacks:
      - { name: Bites, damage: 1D2 }
    abilities: { power: 2 }
    skills: { Swimming: 50, Stealth: 70 }
    haunts: [marsh, water]
    text: Physicians pay a copper a dozen for them. Here they are free.
    tactics: Fastens on waders without being felt. Drops off for salt or flame.

  - name: Great pike
    skill: 30
    armor: 0
    health: 8
    size: medium
    speed: 40
    swims: true
    morale: 30
    attacks:
      - { name: Bite, damage: 1D6 }
    abilities: { power: 4 }
    skills: { Swimming: 80, Stealth: 55 }
    haunts: [marsh, water]
    text: A fish as long as a bench, with a jaw full of old hooks. There used to be ducks here.
    tactics: Lunges from the weeds at a hand or foot. Dives as soon as it is hurt.

  - name: Crocodile
    skill: 45
    armor: 4
    health: 20
    size: large
    speed: 20
    senses: [dark-sight]
    swims: true
    morale: 50
    powers: [Grab]
    attacks:
      - { name: Jaws, damage: 2D6 }
    abilities: { power: 5 }
    skills: { Swimming: 70, Stealth: 65 }
    haunts: [marsh, water]
    text: A log with nostrils. Travellers say that it weeps for its victims, but none of them stayed to look.
    tactics: Grabs one drinker and backs into deep water. Lets go at half health.
