# Things that are not so.
# The forge works out each spell's level. Figures that the book does not give are house rules.
effects:
  - name: Small light
    level: 1
    branches: [illusion]
    essences: [light]
    range: caster
    duration: 3600
    does: { kind: light, feet: 10 }
    text: A cold flame, as bright as a candle.
  - name: Phantom
    level: 1
    branches: [illusion]
    essences: [trickery]
    range: 40
    duration: 600
    targets: 0
    text: A sound, or a silent image no bigger than a person.
  - name: False face
    level: 2
    branches: [illusion]
    essences: [trickery]
    range: caster
    duration: 3600
    does: { kind: change, number: skill, which: Disguise, by: 40 }
    text: The caster wears other features.
  - name: Blurring
    level: 1
    branches: [illusion]
    essences: [trickery, dark]
    duration: 600
    does: { kind: change, number: skill, which: Stealth, by: 15 }
    text: The eye slides off someone.
  - name: Unseen
    level: 4
    branches: [illusion]
    essences: [trickery, light]
    duration: 600
    does: { kind: condition, condition: Invisible }
    text: One creature cannot be seen.
  - name: Dazzle
    level: 1
    branches: [illusion]
    essences: [light]
    range: 20
    resistible: yes
    does: { kind: condition, condition: Off balance, seconds: 10 }
    text: A flash in the eyes.
  - name: Hush
    level: 2
    branches: [illusion]
    essences: [trickery, music]
    range: 40
    duration: 60
    resistible: yes
    does: { kind: condition, condition: Silenced }
    text: No sound that one creature makes is heard.
  - name: Gloom
    level: 2
    branches: [illusion]
    essences: [dark]
    range: 40
    duration: 600
    targets: 0
    text: A room's worth of darkness that lamps do not lift.

designs:
  - name: Marsh Light
    parts: [{ effect: Small light }]
    text: A pale flame, as bright as a candle and quite cold, drifts after the caster.
  - name: Noises Off
    parts: [{ effect: Phantom }]
    components: IG
    text: Footsteps, a cough or a dropped tray, from wherever you would like the guard to look.
  - name: Painted Air
    parts: [{ effect: Phantom }]
    text: A silent likeness of anything up to the size of a person. It stands up to everything but a poke.
  - name: Paper Army
    parts: [{ effect: Phantom, power: 6 }]
    text: Banners, horses and cooking fires cover a hillside, with all the right noises. Nobody is there.
  - name: Somebody Else
    parts: [{ effect: False face }]
    components: IG
    text: You wear another face. The walk and the opinions are still yours.
  - name: Part of the Wall
    parts: [{ effect: Blurring }]
    text: Eyes slide off the bearer and settle on something more interesting.
  - name: Invisibility
    parts: [{ effect: Unseen }]
    text: The bearer cannot be seen, but still creaks, smells and leaves footprints.
  - name: Absent Company
    parts: [{ effect: Unseen }]
    area: 2.5
    duration: 150
    text: Two people vanish for long enough to cross a courtyard, treading on each other.
  - name: Sun in the Eyes
    parts: [{ effect: Dazzle }]
    text: A flash leaves one foe blinking and feeling for the floor.
  - name: Rest Your Voice
    parts: [{ effect: Hush }]
    components: IG
    text: One mouth goes on moving to no effect. Hard on wizards and heralds.
  - name: Cellar Dark
    parts: [{ effect: Gloom }]
    text: A room's worth of darkness, in which lamps are merely warm.
  - name: Pixie's Exit
    parts: [{ effect: Unseen }]
    material: { name: Pixie wings, similarity: strong, strength: -2 }
    text: A pinch of wing does most of the work of vanishing. You may hear giggling.
  - name: Boost Against Illusion
    parts: [{ effect: Boost against a branch, which: illusion }]
    text: The bearer meets the next illusion with a horse dealer's eye.
