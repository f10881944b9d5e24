# Jolt has the book's figures. The other spells are house rules.
spells:
  - name: Jolt
    level: 1
    branches: [sorcery, enchantment]
    resistible: true
    effect: { kind: charge, damage: 1D6, stunRounds: 1, seconds: 3600 }
    text: Stores a shock in a metal weapon for an hour. The next thing it hits takes 1D6 through metal armor and is stunned for a round.
  - name: Marsh Light
    level: 1
    branches: [illusion]
    text: A pale flame, as bright as a candle and quite cold, drifts after the caster for an hour.
  - name: Heavy Eyes
    level: 2
    branches: [possession]
    resistible: true
    effect: { kind: condition, condition: Asleep, seconds: 600 }
    text: One creature nods off for ten minutes, or until it is wounded.
  - name: Cinder
    level: 2
    branches: [sorcery]
    effect: { kind: harm, damage: 2D6 }
    text: A fistful of embers flies at one creature for 2D6, less its armor.

  - name: Close Wounds
    magic: priest
    level: 2
    branches: [healing]
    effect: { kind: heal, healing: 1D6 }
    text: A touch and a prayer give back 1D6 health.
  - name: Saint's Lamp
    magic: priest
    level: 1
    branches: [sorcery]
    text: The priest's holy sign shines like a lantern for an hour.
