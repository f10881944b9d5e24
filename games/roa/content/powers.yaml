# What creatures are known for. All figures are house rules.
powers:
  - name: Flight
    trigger: always
    effects: [{ kind: condition, condition: Flying }]
    text: It is out of a club's reach, except in a round when it strikes.
  - name: Invisibility
    trigger: always
    effects: [{ kind: condition, condition: Invisible }]
    text: It is noticed only within arm's reach, and attacked at −40.
  - name: Undeath
    trigger: always
    effects: [{ kind: condition, condition: Undead }]
    text: Mind magic, poison and disease are wasted on it, and it sees in the dark.
  - name: Mindless
    trigger: always
    effects: [{ kind: immune, to: [mind] }]
    text: There is nobody in there to frighten, charm or put to sleep.
  - name: Hurt only by magic
    trigger: always
    effects: [{ kind: immune, to: [weapons], unless: [magic] }]
    text: A weapon does nothing unless there is magic in it or on it.
  - name: Hurt only by silver or magic
    trigger: always
    effects: [{ kind: immune, to: [weapons], unless: [silver, magic, fire] }]
    text: Iron and wood leave no mark.
  - name: Proof against fire
    trigger: always
    effects: [{ kind: immune, to: [fire] }]
    text: Flames are only a comfort to it.
  - name: Proof against cold
    trigger: always
    effects: [{ kind: immune, to: [cold] }]
    text: No frost troubles it.
  - name: Proof against poison
    trigger: always
    effects: [{ kind: immune, to: [poison, disease] }]
    text: Nothing sickens it.
  - name: Glow
    trigger: always
    effects: [{ kind: light, feet: 10 }]
    text: It gives a light of its own.
  - name: Regeneration
    trigger: round
    unless: [fire, acid]
    effects: [{ kind: heal, healing: "3" }]
    text: It heals each round, and gets up again, unless it is burnt while it is down.
  - name: Slow regeneration
    trigger: round
    unless: [fire, acid]
    effects: [{ kind: heal, healing: "1" }]
    text: Its wounds creep shut, all but burns.
  - name: Venom
    trigger: wound
    defence: constitution
    duration: 1900
    essences: [poison]
    effects: [{ kind: condition, condition: Poisoned, damage: 1D2, every: 600 }]
    text: The wound swells, and hurts three times more in the next half hour.
  - name: Deadly venom
    trigger: wound
    defence: constitution
    duration: 370
    essences: [poison]
    effects: [{ kind: condition, condition: Poisoned, damage: 1D4, every: 60 }]
    text: It does its work in six minutes.
  - name: Deadly sting
    trigger: wound
    attack: Sting
    defence: constitution
    duration: 370
    essences: [poison]
    effects: [{ kind: condition, condition: Poisoned, damage: 1D4, every: 60 }]
    text: The tail's poison does its work in six minutes.
  - name: Filthy wounds
    trigger: wound
    defence: constitution
    bonus: 6
    duration: 259200
    essences: [disease]
    effects: [{ kind: condition, condition: Diseased }]
    text: A fever follows, for three days.
  - name: Wasting touch
    trigger: wound
    defence: constitution
    duration: permanent
    essences: [disease]
    effects: [{ kind: condition, condition: Diseased, damage: "1", every: 604800 }]
    text: Its victim dwindles week by week, until cured by magic.
  - name: Paralysing touch
    trigger: wound
    defence: constitution
    duration: 60
    effects: [{ kind: condition, condition: Paralysed }]
    text: Whoever it wounds may stand frozen for a minute.
  - name: Petrifying touch
    trigger: wound
    defence: power
    bonus: 4
    duration: permanent
    effects: [{ kind: condition, condition: Turned to stone }]
    text: Stone spreads from the wound.
  - name: Petrifying gaze
    trigger: gaze
    range: 30
    defence: power
    bonus: 2
    duration: permanent
    effects: [{ kind: condition, condition: Turned to stone }]
    text: Each round it meets the eye of one who can see it. Darkness is some protection.
  - name: Draining touch
    trigger: wound
    defence: power
    essences: [death]
    effects: [{ kind: drain }]
    text: It takes skill and health that no rest gives back.
  - name: Draining bite
    trigger: wound
    attack: Bite
    defence: power
    essences: [death]
    effects: [{ kind: drain }]
    text: It drinks skill and health that no rest gives back.
  - name: Dread
    trigger: aura
    range: 30
    defence: power
    bonus: 4
    duration: 30
    essences: [mind]
    effects: [{ kind: condition, condition: Frightened }]
    text: All who first come near it must master themselves, or run for half a minute.
  - name: Charming gaze
    trigger: gaze
    range: 20
    uses: 3
    defence: power
    bonus: 2
    duration: 600
    essences: [mind]
    effects: [{ kind: condition, condition: Charmed }]
    text: Whoever meets its eye finds no reason to harm it.
  - name: Luring song
    trigger: action
    range: 60
    uses: 1
    defence: power
    duration: 60
    essences: [mind, music]
    effects: [{ kind: condition, condition: Charmed }]
    text: One listener lowers their weapon to hear the end of it.
  - name: Keening
    trigger: action
    area: { shape: cone, feet: 30 }
    rest: 3
    defence: power
    half: true
    essences: [death]
    effects: [{ kind: harm, damage: 2D6, through: any }]
    text: A scream that goes through armor and most of the way through its wearer.
  - name: Stench
    trigger: aura
    range: 10
    defence: constitution
    duration: 60
    essences: [poison]
    effects: [{ kind: condition, condition: Poisoned }]
    text: All who first come near it may retch for a minute.
  - name: Grab
    trigger: hit
    defence: strength
    duration: permanent
    effects: [{ kind: condition, condition: Held }]
    text: It holds on to whoever it hits.
  - name: Crushing coils
    trigger: hit
    attack: Coils
    defence: strength
    bonus: -4
    duration: permanent
    effects: [{ kind: condition, condition: Held, damage: 1D3, every: 10 }]
    text: It winds round whoever it catches, and squeezes each round.
  - name: Swallow whole
    trigger: wound
    attack: Jaws
    rest: 6
    defence: dodge
    bonus: 30
    duration: permanent
    effects: [{ kind: condition, condition: Swallowed, damage: 1D4, every: 10 }]
    text: Anyone smaller may go down in one piece, and has to cut a way out.
  - name: Knock down
    trigger: hit
    defence: strength
    bonus: 2
    duration: 10
    effects: [{ kind: condition, condition: Prone }]
    text: Its blow can throw a fighter flat.
  - name: Dragon's fire
    trigger: action
    area: { shape: cone, feet: 60 }
    uses: 3
    rest: 3
    defence: dodge
    half: true
    essences: [fire]
    effects: [{ kind: harm, damage: 4D6, through: metal }]
    text: A sheet of flame that does not know friend from foe.
  - name: Fiery breath
    trigger: action
    area: { shape: cone, feet: 20 }
    uses: 3
    rest: 2
    defence: dodge
    half: true
    essences: [fire]
    effects: [{ kind: harm, damage: 2D6, through: metal }]
    text: A short gout of flame.
  - name: Frost breath
    trigger: action
    area: { shape: cone, feet: 30 }
    uses: 3
    rest: 3
    defence: dodge
    half: true
    essences: [cold]
    effects: [{ kind: harm, damage: 3D6, through: metal }]
    text: A blast of midwinter.
  - name: Lightning breath
    trigger: action
    area: { shape: line, feet: 90 }
    uses: 3
    rest: 3
    defence: dodge
    half: true
    essences: [lightning]
    effects: [{ kind: harm, damage: 4D6, through: metal }]
    text: One stroke, through everyone who stands in a row.
  - name: Poison breath
    trigger: action
    area: { shape: cone, feet: 20 }
    uses: 2
    rest: 4
    defence: constitution
    duration: 190
    essences: [poison]
    effects: [{ kind: condition, condition: Poisoned, damage: 1D3, every: 60 }]
    text: A fog that blights the grass.
  - name: Tail spines
    trigger: action
    range: 120
    uses: 4
    defence: dodge
    effects: [{ kind: harm, damage: 2D6 }]
    text: A volley, for those who keep their distance.
  - name: Hurled boulder
    trigger: action
    range: 180
    uses: 4
    defence: dodge
    bonus: 20
    effects: [{ kind: harm, damage: 3D6 }]
    text: Slow enough to see coming, which is not always enough.
  - name: Thrown things
    trigger: action
    range: 40
    uses: 6
    defence: dodge
    bonus: 20
    effects: [{ kind: harm, damage: 1D4 }]
    text: Whatever lies to hand, for those who keep their distance.
