# Finding things out.
# The forge works out each spell's level. Figures that the book does not give are house rules.
effects:
  - name: Sensing magic
    level: 1
    branches: [divination]
    essences: [magic, knowledge]
    range: 40
    targets: 0
    does: { kind: reveal, what: magic }
    text: Shows the spells at work nearby.
  - name: Sensing imprints
    level: 2
    branches: [divination]
    essences: [magic, knowledge]
    range: 40
    targets: 0
    does: { kind: reveal, what: imprint }
    text: Shows the mark that a caster leaves on a spell.
  - name: Reading powers
    level: 3
    branches: [divination]
    essences: [magic, knowledge, craft]
    does: { kind: reveal, what: powers }
    text: Shows what an enchanted thing does.
  - name: Sensing the hidden
    level: 2
    branches: [divination]
    essences: [knowledge, light]
    range: 40
    targets: 0
    does: { kind: reveal, what: hidden }
    text: Shows who is lurking nearby.
  - name: Sizing up
    level: 1
    branches: [divination]
    essences: [knowledge, war]
    range: 40
    does: { kind: reveal, what: strength }
    text: Shows how dangerous one creature is.
  - name: Foresight
    level: 2
    branches: [divination]
    essences: [knowledge, luck]
    duration: 600
    does: { kind: change, number: skills, by: 5 }
    text: Mistakes are seen just before they are made.
  - name: Bearing
    level: 1
    branches: [divination]
    essences: [knowledge, travel]
    range: caster
    targets: 0
    text: The caster feels which way a known place lies.
  - name: Far sight
    level: 5
    branches: [divination]
    essences: [knowledge, water]
    range: caster
    duration: 60
    targets: 0
    text: Still water shows a known place up to ten miles off.

designs:
  - name: Detect Magic
    parts: [{ effect: Sensing magic }]
    text: Spells at work nearby shimmer like the air over a forge.
  - name: Detect Imprint
    parts: [{ effect: Sensing imprints }]
    text: Every caster has a handwriting, and this shows it. You will know it again, but it is not signed.
  - name: Identify
    parts: [{ effect: Reading powers }]
    text: Tells you what an enchanted thing does, which beats putting it on to see.
  - name: Flush the Covert
    parts: [{ effect: Sensing the hidden }]
    text: Whoever is lurking nearby becomes as plain as boots under a curtain.
  - name: Take the Measure
    parts: [{ effect: Sizing up }]
    text: One look tells you how much fight a creature has in it, while there is still time to be polite.
  - name: Stitch in Time
    parts: [{ effect: Foresight }]
    text: The bearer sees each blunder just before making it, and avoids a few.
  - name: Charmed Hour
    parts: [{ effect: Foresight, power: 2 }]
    duration: 1200
    text: For a while the bearer seems to have rehearsed everything.
  - name: Homing Thumb
    parts: [{ effect: Bearing }]
    text: Your thumb points to any place that you have slept in. It takes no account of cliffs.
  - name: Window in the Basin
    parts: [{ effect: Far sight }]
    text: Still water shows a place you know, up to ten miles off. There is no sound, and mostly nobody is doing anything.
  - name: Nothing Up the Sleeve
    parts: [{ effect: Sensing the hidden }, { effect: Sensing magic }]
    text: Shows the lurkers and the spells together. Unpopular at court.
  - name: Boost Against Divination
    parts: [{ effect: Boost against a branch, which: divination }]
    text: Draws a curtain between the bearer and the next prying spell.
