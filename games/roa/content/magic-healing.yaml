# Putting people back as they were.
# The forge works out each spell's level. Figures that the book does not give are house rules.
effects:
  - name: Mending flesh
    level: 2
    branches: [healing]
    essences: [healing]
    does: { kind: heal, healing: 1D6 }
    text: A touch gives back health.
  - name: Soothing
    level: 1
    branches: [healing]
    essences: [healing]
    does: { kind: heal, healing: 1D3 }
    text: Small hurts close.
  - name: Rousing
    level: 1
    branches: [healing]
    essences: [healing, mind]
    does: { kind: cure, conditions: [Asleep, Stunned, Off balance] }
    text: Clears a head.
  - name: Loosening
    level: 4
    branches: [healing]
    essences: [healing]
    does: { kind: cure, conditions: [Paralysed, Turned to stone, Polymorphed] }
    text: Flesh remembers what it was.
  - name: Restoring
    level: 5
    branches: [healing]
    essences: [healing]
    does: { kind: cure, conditions: [Drained] }
    text: Gives back what the dead have taken.
  - name: Unbinding the will
    level: 2
    branches: [healing]
    essences: [healing]
    does: { kind: cure, conditions: [Charmed, Controlled, Frightened] }
    text: Turns a stranger out of someone's head.
  - name: Cleansing
    level: 2
    branches: [healing]
    essences: [healing, water]
    does: { kind: cure, conditions: [Poisoned, Diseased] }
    text: Draws out poison and sickness.
  - name: Restoring senses
    level: 3
    branches: [healing]
    essences: [healing, light]
    does: { kind: cure, conditions: [Blinded, Deafened, Silenced] }
    text: Eyes, ears and tongue work again.
  - name: Vigor
    level: 1
    branches: [healing]
    essences: [healing]
    duration: 3600
    does: { kind: change, number: constitution, by: 2 }
    text: The body bears more than it did.
  - name: Regrowth
    level: 9
    branches: [healing]
    essences: [healing]
    text: A lost limb or eye grows back within the month.

designs:
  - name: Close Wounds
    parts: [{ effect: Mending flesh }]
    text: The edges of a wound draw together under your hand. It itches dreadfully.
  - name: Kiss It Better
    parts: [{ effect: Soothing }]
    text: Does for cuts and bruises what your mother said it would.
  - name: Knit Bone
    parts: [{ effect: Mending flesh, power: 2 }]
    components: IG
    text: Deep wounds close and broken ends find each other, with a noise that nobody enjoys.
  - name: Make Whole
    parts: [{ effect: Mending flesh, power: 3.5 }]
    components: IG
    text: Turns a case for the sexton into a case for soup.
  - name: Mercy at a Distance
    parts: [{ effect: Soothing }]
    range: 10
    components: IG
    text: Eases a hurt from a few steps off, for patients who are still being hit.
  - name: Round of the Ward
    parts: [{ effect: Mending flesh }]
    area: 3
    components: IG
    text: One prayer does for several, if they huddle.
  - name: Supple Limbs
    parts: [{ effect: Loosening }]
    text: Thaws the paralysed, and makes a statue or a toad a person again. Lichen has to be scrubbed off.
  - name: Life's Due
    parts: [{ effect: Restoring }]
    text: All the skill and health that were drained come back, with pins and needles.
  - name: Own Mind
    parts: [{ effect: Unbinding the will }]
    text: Ends a charm, a fright or another's mastery. It does nothing for the embarrassment.
  - name: Up You Get
    parts: [{ effect: Rousing }]
    components: IG
    text: Wakes the sleeping and steadies the dazed, more kindly than a bucket.
  - name: Sweat It Out
    parts: [{ effect: Cleansing }]
    components: IG
    text: Poison or fever leaves by the skin. Burn the sheets.
  - name: Open Eyes and Ears
    parts: [{ effect: Restoring senses }]
    components: IG
    text: Gives back sight, hearing and speech. What is said next is not your fault.
  - name: Rude Health
    parts: [{ effect: Vigor }]
    components: IG
    text: The patient feels well fed and well slept, on no evidence.
  - name: Good as New
    parts: [{ effect: Mending flesh, power: 2 }, { effect: Cleansing }]
    components: IG
    text: Closes the wound and turns out whatever got in through it.
  - name: Grow It Back
    parts: [{ effect: Regrowth }]
    text: A lost limb or eye returns within the month, pink and in need of practice.
  - name: Unicorn's Grace
    parts: [{ effect: Mending flesh, power: 5 }]
    material: { name: Unicorn hair, similarity: strong, strength: -2 }
    text: One white hair, laid across the worst wound, closes it and most of the others.
  - name: Boost Against Healing
    parts: [{ effect: Boost against a branch, which: healing }]
    text: Wards off the next healing magic. Those who have seen a cure miscast do not laugh.
