# The least that each effect can be. The forge builds every spell from these.
effects:
  - name: Shock in a weapon
    level: 1
    branches: [sorcery, enchantment]
    essences: [lightning, war]
    duration: 3600
    does:
      kind: charge
      resistible: yes
      then: [{ kind: harm, damage: 1D6, through: metal }, { kind: condition, condition: Stunned, seconds: 10 }]
    text: Stores a shock in a metal weapon. The next thing that it hits is hurt through metal armor, and stunned for a round.
  - name: Small light
    level: 1
    branches: [illusion]
    essences: [light]
    range: caster
    duration: 3600
    text: A cold flame, as bright as a candle.
  - name: Holy light
    level: 1
    branches: [sorcery]
    essences: [light]
    range: caster
    duration: 3600
    text: Something in the caster's hand shines like a lantern.
  - name: Drowsiness
    level: 2
    branches: [possession]
    essences: [mind, sleep]
    range: 40
    duration: 600
    resistible: yes
    does: { kind: condition, condition: Asleep }
    text: One creature nods off, until it is wounded.
  - name: Slumber
    level: 3
    branches: [possession]
    essences: [mind, sleep]
    range: 40
    duration: 600
    targets: 2D4
    resistible: yes
    does: { kind: condition, condition: Asleep }
    text: Sleep spreads through a crowd, from the nearest outwards.
  - name: Fire
    level: 2
    branches: [sorcery]
    essences: [fire]
    range: 40
    does: { kind: harm, damage: 2D6 }
    text: Embers fly at one creature.
  - name: Mending flesh
    level: 2
    branches: [healing]
    essences: [healing]
    does: { kind: heal, healing: 1D6 }
    text: A touch gives back health.
  - name: Levitation
    level: 2
    branches: [sorcery]
    essences: [air, travel]
    range: caster
    duration: 600
    does: { kind: condition, condition: Levitating }
    text: The caster rises and sinks at a walking pace, but cannot steer.
  - name: Boost against a branch
    level: 1
    branches: [enchantment]
    essences: [protection]
    duration: 3600
    does: { kind: protect, against: branch }
    text: Strengthens defence against the next spell of one branch.
  - name: Boost against an effect
    level: 1
    branches: [enchantment]
    essences: [protection]
    duration: 3600
    does: { kind: protect, against: essence }
    text: Strengthens defence against the next spell of one essence.
  - name: Counter
    level: 1
    branches: [enchantment]
    essences: [protection]
    range: caster
    duration: 3600
    does: { kind: protect, against: spell }
    text: Lies in wait for one particular spell, and undoes it.
  - name: Keener blows
    level: 1
    branches: [enchantment]
    essences: [war]
    duration: 600
    does: { kind: change, number: damage, by: 1 }
    text: Blows bite deeper.
  - name: Surer skill
    level: 1
    branches: [enchantment]
    essences: [craft]
    duration: 600
    does: { kind: change, number: skill, by: 5 }
    text: One skill comes more easily.
  - name: Readying an object
    level: 6
    branches: [enchantment]
    essences: [craft, magic]
    targets: 0
    text: Opens an object to other spells. It is the first casting at the enchanter's bench.
