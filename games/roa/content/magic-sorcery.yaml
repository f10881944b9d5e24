# Raw force, fire and weather.
# The forge works out each spell's level. Figures that the book does not give are house rules.
effects:
  - name: Shock in a weapon
    level: 1
    branches: [sorcery, enchantment]
    essences: [lightning, war]
    duration: 3600
    does:
      {
        kind: charge,
        resistible: yes,
        then: [{ kind: harm, damage: 1D6, through: metal }, { kind: condition, condition: Stunned, seconds: 10 }],
      }
    text: Stores a shock in a metal weapon. The next thing that it hits is hurt through metal armor, and stunned for a round.
  - name: Holy light
    level: 1
    branches: [sorcery]
    essences: [light]
    range: caster
    duration: 3600
    does: { kind: light, feet: 30 }
    text: Something in the caster's hand shines like a lantern.
  - name: Fire
    level: 2
    branches: [sorcery]
    essences: [fire]
    range: 40
    does: { kind: harm, damage: 2D6 }
    text: Embers fly at one creature.
  - name: Levitation
    level: 2
    branches: [sorcery]
    essences: [air, travel]
    range: caster
    duration: 600
    does: { kind: condition, condition: Levitating }
    text: The caster rises and sinks at a walking pace, but cannot steer.
  - name: Flight
    level: 4
    branches: [sorcery]
    essences: [air, travel]
    range: caster
    duration: 600
    does: { kind: condition, condition: Flying }
    text: The caster flies about as fast as a pigeon.
  - name: Force
    level: 1
    branches: [sorcery]
    essences: [magic, war]
    range: 60
    dodgeable: yes
    blockable: yes
    does: { kind: harm, damage: 1D6 }
    text: A dart of bare magic flies in a straight line.
  - name: Lightning
    level: 4
    branches: [sorcery]
    essences: [lightning]
    range: 120
    resistible: half
    dodgeable: half
    does: { kind: harm, damage: 4D6, through: metal }
    text: A stroke of lightning, which metal armor only encourages.
  - name: Burst of flame
    level: 5
    branches: [sorcery]
    essences: [fire]
    range: 80
    targets: 1D4+1
    area: { shape: circle, feet: 10 }
    dodgeable: half
    blockable: half
    does: { kind: harm, damage: 3D6 }
    text: Flame bursts outwards from a point.
  - name: Standing flame
    level: 4
    branches: [sorcery]
    essences: [fire]
    range: 40
    duration: 600
    targets: 0
    text: A patch of fire burns without fuel. Crossing it costs 2D6 health.
  - name: Frost
    level: 2
    branches: [sorcery]
    essences: [cold]
    range: 40
    resistible: half
    does: { kind: harm, damage: 1D6, through: any }
    text: A cold that gets in under any armor.
  - name: Gust
    level: 1
    branches: [sorcery]
    essences: [air]
    range: 40
    resistible: yes
    does: { kind: condition, condition: Prone, seconds: 10 }
    text: A shove of wind knocks one creature flat.
  - name: Barrier
    level: 5
    branches: [sorcery]
    essences: [protection, magic]
    range: 20
    duration: 600
    targets: 0
    text: An unseen wall, as big as a barn door, that stops bodies and missiles.

designs:
  - name: Jolt
    parts: [{ effect: Shock in a weapon }]
    text: Leaves a shock waiting in a metal weapon. Whoever it hits next is hurt and stunned, and mail is no help. Do not lean on it.
  - name: Saint's Lamp
    parts: [{ effect: Holy light }]
    text: The priest's holy sign shines like a lantern, and needs no oil.
  - name: Cinder
    parts: [{ effect: Fire }]
    text: A handful of embers crosses the room and goes down somebody's collar.
  - name: Levitate
    parts: [{ effect: Levitation }]
    text: You go up or down at a walking pace. For sideways, bring a pole.
  - name: Fly
    parts: [{ effect: Flight }]
    text: You fly as fast as a pigeon, and may steer. Nothing warns you when the time is up.
  - name: Magic Bolt I
    parts: [{ effect: Force }]
    text: A dart of bare magic. It flies straight, so a quick foe can duck it or get a shield up.
  - name: Magic Bolt II
    parts: [{ effect: Force, power: 2 }]
    text: The apprentice's dart, grown to the weight of a spear.
  - name: Magic Bolt IV
    parts: [{ effect: Force, power: 4 }]
    text: The same bolt again, now fit for knocking on castle gates.
  - name: Lightning Bolt
    parts: [{ effect: Lightning }]
    text: A white stroke leaps from your hand. Anyone in steel has dressed for it.
  - name: Fire Ball
    parts: [{ effect: Burst of flame }]
    text: A bead of flame sails out and bursts over whoever stands nearest. It does not ask whose side they are on.
  - name: Fire Storm
    parts: [{ effect: Burst of flame }]
    area: 2
    text: Fire falls like sleet on a whole company. Afterwards the place gets a new name.
  - name: Wall of Fire
    parts: [{ effect: Standing flame }]
    text: A sheet of flame, as long and high as a cottage, stands where you point. Going through costs 2D6 health.
  - name: Carpet of Fire
    parts: [{ effect: Standing flame }]
    area: 1.5
    text: The floor of a hall burns knee deep. Each round spent wading in it costs 2D6 health.
  - name: Force Field
    parts: [{ effect: Barrier }]
    text: A wall as big as a barn door stops bodies and arrows. It cannot be seen, and is usually found with the nose.
  - name: Midwinter
    parts: [{ effect: Frost }]
    text: One foe gets the worst morning of January, on the inside of the armor.
  - name: Rude Wind
    parts: [{ effect: Gust }]
    text: A single gust puts one foe on the ground and the hat in the next parish.
  - name: Hailstones
    parts: [{ effect: Frost }, { effect: Gust }]
    text: Ice comes in sideways, chills one foe to the bone and knocks them over.
  - name: Counter Cinder
    parts: [{ effect: Counter, which: Cinder }]
    text: Waits for one Cinder to come your way, and pinches it out.
  - name: Counter Magic Bolt I
    parts: [{ effect: Counter, which: Magic Bolt I }]
    text: Swallows the smallest magic bolt. It has never heard of the larger ones.
  - name: Dragon's Cough
    parts: [{ effect: Fire, power: 3 }]
    material: { name: Dragon scale, similarity: strong, strength: -2 }
    text: You breathe across a dragon's scale, and it remembers what it came from.
  - name: Boost Against Sorcery
    parts: [{ effect: Boost against a branch, which: sorcery }]
    text: Takes the edge off the next sorcery thrown at the bearer, and is then spent.
