# Other people's minds.
# The forge works out each spell's level. Figures that the book does not give are house rules.
effects:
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
  - name: Dread
    level: 2
    branches: [possession]
    essences: [mind, dark]
    range: 40
    duration: 60
    resistible: yes
    does: { kind: condition, condition: Frightened }
    text: One creature runs away.
  - name: Goodwill
    level: 1
    branches: [possession]
    essences: [mind, music]
    range: 20
    duration: 600
    resistible: yes
    does: { kind: condition, condition: Charmed }
    text: One creature thinks well of the caster.
  - name: Courage
    level: 1
    branches: [possession]
    essences: [mind, music, war]
    range: 20
    duration: 60
    does: { kind: change, number: attack, by: 5 }
    text: One fighter strikes with more heart.
  - name: Capering
    level: 2
    branches: [possession]
    essences: [mind, music]
    range: 40
    duration: 30
    targets: 1D3
    resistible: yes
    does: { kind: condition, condition: Off balance }
    text: Feet dance without permission.
  - name: Blankness
    level: 1
    branches: [possession]
    essences: [mind]
    range: 20
    resistible: yes
    does: { kind: condition, condition: Stunned, seconds: 10 }
    text: One creature loses its train of thought.
  - name: Mastery
    level: 7
    branches: [possession]
    essences: [mind]
    range: 40
    duration: 600
    resistible: yes
    does: { kind: condition, condition: Controlled }
    text: The caster works another's body like a glove.

designs:
  - name: Heavy Eyes
    parts: [{ effect: Drowsiness }]
    text: One listener nods off, and stays off until hurt.
  - name: Sleep
    parts: [{ effect: Slumber }]
    text: A yawn goes through a crowd, nearest first, and they lie down where they are.
  - name: Lullaby
    parts: [{ effect: Drowsiness }]
    components: IG
    text: An old cradle song, which works on sergeants too.
  - name: Cold Feet
    parts: [{ effect: Dread }]
    components: IG
    text: One foe remembers an urgent errand a long way from here.
  - name: Rout
    parts: [{ effect: Dread }]
    area: 4
    text: One runs, and the rest see the sense in it.
  - name: Old Friend
    parts: [{ effect: Goodwill }]
    components: IG
    text: One listener is sure that you two go back years. It will get you a drink, but not the keys.
  - name: Marching Song
    parts: [{ effect: Courage }]
    components: IG
    text: One friend fights as though the song were about them.
  - name: All Join In
    parts: [{ effect: Courage }]
    area: 3
    components: IG
    text: A chorus that puts heart into several friends at once, whatever it does to the tune.
  - name: Fiddler's Orders
    parts: [{ effect: Capering }]
    components: IG
    text: The nearest feet take up a jig, and their owners must fight as best they can.
  - name: What Was I Saying
    parts: [{ effect: Blankness }]
    text: One foe stands a moment with mouth open, like someone who has gone upstairs for something.
  - name: Hard Stare
    parts: [{ effect: Blankness }]
    components: G
    text: Stops one foe's thoughts without a word said. Most useful when gagged.
  - name: Glove Puppet
    parts: [{ effect: Mastery }]
    text: Another body walks and talks as you please. Its owner watches, and will remember.
  - name: Counter Sleep
    parts: [{ effect: Counter, which: Sleep }]
    text: When Sleep is cast on you, the yawn goes no further.
  - name: Boost Against Possession
    parts: [{ effect: Boost against a branch, which: possession }]
    text: Bolts the bearer's mind against the next caller.
