# The dead, and ways of joining them.
# The forge works out each spell's level. Figures that the book does not give are house rules.
effects:
  - name: Withering
    level: 1
    branches: [necromancy]
    essences: [death]
    resistible: yes
    does: { kind: harm, damage: 1D6, through: any }
    text: A touch kills a little of the flesh under it.
  - name: Feebleness
    level: 1
    branches: [necromancy]
    essences: [death]
    range: 20
    duration: 600
    resistible: yes
    does: { kind: change, number: strength, by: -2 }
    text: One creature's limbs grow old for a while.
  - name: Rigor
    level: 3
    branches: [necromancy]
    essences: [death, cold]
    range: 20
    duration: 30
    resistible: yes
    does: { kind: condition, condition: Bound }
    text: A living body stiffens like a dead one.
  - name: Walking bones
    level: 3
    branches: [necromancy]
    essences: [death, spirits]
    range: 10
    duration: 3600
    targets: 0
    does:
      {
        kind: summon,
        creature:
          { name: Raised skeleton, skill: 30, armor: 2, health: 7, attacks: [{ name: Rusty blade, damage: 1D6 }] },
      }
    text: Old bones get up and take orders.
  - name: Dead speech
    level: 2
    branches: [necromancy]
    essences: [death, spirits, knowledge]
    duration: 60
    targets: 0
    text: A corpse answers three questions from what it knew in life.
  - name: Undeath
    level: 11
    branches: [necromancy]
    essences: [death, spirits]
    range: caster
    duration: permanent
    deadly: true
    does: { kind: condition, condition: Undead }
    text: The caster stops living, and carries on.

designs:
  - name: Grave Touch
    parts: [{ effect: Withering }]
    text: Your hand leaves a grey print, and the flesh under it dies a little.
  - name: Old Bones
    parts: [{ effect: Feebleness }]
    text: One foe finds out what it is to be eighty and asked to lift something.
  - name: Deathbed
    parts: [{ effect: Feebleness, power: 3 }]
    text: The strength runs out of one foe until a spoon would be a burden.
  - name: Stiff as a Board
    parts: [{ effect: Rigor }]
    text: One living body is laid out early, and can only move its eyes.
  - name: Rise and Serve
    parts: [{ effect: Walking bones }]
    text: A skeleton climbs out of the ground to fight for you. It does not need the plan explained.
  - name: Empty the Churchyard
    parts: [{ effect: Walking bones, power: 3 }]
    text: A whole family plot reports for duty.
  - name: Late Witness
    parts: [{ effect: Dead speech }]
    text: A corpse answers three questions. It knows what it knew alive, and is no more honest.
  - name: Red Thirst
    parts: [{ effect: Withering, power: 6 }]
    material: { name: Vampire fang, similarity: strong, strength: -2 }
    text: A scratch from the fang draws off far more blood than the scratch can account for.
  - name: Stop the Heart
    parts: [{ effect: Withering, power: 8 }]
    text: You lay a hand on a chest and ask what is inside to rest.
  - name: Undeath
    parts: [{ effect: Undeath }]
    text: You leave off living but keep your appointments. It is only steady with Enchant Living, and a failed casting is plain death.
  - name: Boost Against Necromancy
    parts: [{ effect: Boost against a branch, which: necromancy }]
    text: Keeps the blood warm against the next necromancy that comes for the bearer.
