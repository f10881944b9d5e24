# Fetching things, sending things and asking for the impossible.
# The forge works out each spell's level. Figures that the book does not give are house rules.
effects:
  - name: Called hound
    level: 2
    branches: [conjuration]
    essences: [beasts]
    range: 20
    duration: 600
    targets: 0
    does:
      {
        kind: summon,
        creature: { name: Conjured hound, skill: 35, armor: 0, health: 7, attacks: [{ name: Bite, damage: 1D6 }] },
      }
    text: A hound arrives from nowhere and fights for the caster.
  - name: Called earth
    level: 6
    branches: [conjuration]
    essences: [earth, spirits]
    range: 20
    duration: 600
    targets: 0
    does:
      {
        kind: summon,
        creature: { name: Clay porter, skill: 55, armor: 4, health: 24, attacks: [{ name: Fist, damage: 2D6 }] },
      }
    text: The ground stands up and does as it is told.
  - name: Briars
    level: 2
    branches: [conjuration]
    essences: [plants]
    range: 40
    duration: 60
    dodgeable: yes
    does: { kind: condition, condition: Bound }
    text: Thorny stems wind round one creature.
  - name: Water
    level: 1
    branches: [conjuration]
    essences: [water]
    targets: 0
    text: A bucketful of clean water appears.
  - name: Fog
    level: 1
    branches: [conjuration]
    essences: [water, air]
    range: 40
    duration: 600
    targets: 0
    text: Fog fills a space the size of a farmyard.
  - name: Short step
    level: 3
    branches: [conjuration]
    essences: [travel]
    range: caster
    text: The caster vanishes, and appears at a spot in sight within a stone's throw.
  - name: Teleportation
    level: 7
    branches: [conjuration]
    essences: [travel]
    range: caster
    text: The caster is at once in a well-remembered place, up to a hundred miles off.
  - name: Lesser wishing
    level: 10
    branches: [conjuration]
    essences: [magic, luck]
    range: caster
    targets: 0
    text: One small thing becomes as the caster says.
  - name: Wishing
    level: 12
    branches: [conjuration]
    essences: [magic, luck]
    range: caster
    targets: 0
    text: The world becomes as the caster says, word for word.

designs:
  - name: Borrowed Hound
    parts: [{ effect: Called hound }]
    text: A rough grey dog turns up and bites whom you tell it to. Somewhere, a shepherd is whistling.
  - name: Borrowed Pack
    parts: [{ effect: Called hound, power: 3 }]
    text: The dog comes back, and has brought its brothers.
  - name: Clay Porter
    parts: [{ effect: Called earth }]
    text: A piece of the field gets up to carry your luggage or flatten your enemies. It sees little difference.
  - name: Bramble Garters
    parts: [{ effect: Briars }]
    text: Briars shoot from the ground and tie up one foe who is slow to jump.
  - name: Hedge Them In
    parts: [{ effect: Briars }]
    area: 3
    text: Several foes become part of a hedge, and well laid too.
  - name: Full Bucket
    parts: [{ effect: Water }]
    text: Fills a bucket with sweet water. The bucket is not supplied.
  - name: Fen Breath
    parts: [{ effect: Fog }]
    text: Fog fills a space the size of a farmyard. Nobody in it sees past arm's length, you included.
  - name: Skip the Stairs
    parts: [{ effect: Short step }]
    text: You are suddenly somewhere else that you can see, within a stone's throw.
  - name: Teleport
    parts: [{ effect: Teleportation }]
    text: Takes you and what you carry to a place you know well, up to a hundred miles off. Hope that nobody has moved the furniture.
  - name: Limited Wish
    parts: [{ effect: Lesser wishing }]
    text: "Ask aloud for one modest thing: a lost key, a wound undone, the work of a lesser spell. The Storyteller says what is modest."
  - name: Wish
    parts: [{ effect: Wishing }]
    text: Say what you want, and it is so, even to the lifting of a curse. The Storyteller will be taking down the exact words.
  - name: Boost Against Conjuration
    parts: [{ effect: Boost against a branch, which: conjuration }]
    text: The next conjuration aimed at the bearer has trouble finding the address.
