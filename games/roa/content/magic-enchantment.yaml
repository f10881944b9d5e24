# Making things better than they are, and magic that works on magic.
# The forge works out each spell's level. Figures that the book does not give are house rules.
effects:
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
  - name: Hardening
    level: 1
    branches: [enchantment]
    essences: [protection, earth]
    duration: 600
    does: { kind: change, number: armor, by: 1 }
    text: Clothes and armor turn blows better.
  - name: Frost in a weapon
    level: 2
    branches: [sorcery, enchantment]
    essences: [cold, war]
    duration: 3600
    does:
      {
        kind: charge,
        resistible: yes,
        then: [{ kind: harm, damage: 1D8, through: metal }, { kind: condition, condition: Bound, seconds: 10 }],
      }
    text: Stores a frost in a metal weapon. The next thing that it hits is hurt, and frozen to the spot.
  - name: Mending
    level: 1
    branches: [enchantment]
    essences: [craft]
    targets: 0
    text: A small broken thing is whole again.
  - name: Lasting change
    level: 8
    branches: [enchantment]
    essences: [craft]
    resistible: yes
    text: One small thing about a person, such as the shade of their hair, is changed for good. No magic stays to be dispelled.
  - name: Changing shape
    level: 6
    branches: [enchantment]
    essences: [beasts, trickery]
    duration: 3600
    resistible: yes
    does: { kind: condition, condition: Polymorphed }
    text: One creature takes the body of another kind.
  - name: Dispelling
    level: 3
    branches: [enchantment]
    essences: [magic]
    range: 40
    does: { kind: dispel, level: 4 }
    text: Ends the lesser spells on one creature.
  - name: Disenchanting
    level: 6
    branches: [enchantment]
    essences: [magic, craft]
    does: { kind: disenchant }
    text: Drains an object of its enchantments.
  - name: Readying an object
    level: 6
    branches: [enchantment]
    essences: [craft, magic]
    targets: 0
    text: Opens an object to other spells. It is the first casting at the enchanter's bench.
  - name: Permanence
    level: 9
    branches: [enchantment]
    essences: [magic]
    does: { kind: permanent }
    text: A spell on someone stops running out.
  - name: Eternity
    level: 10
    branches: [enchantment]
    essences: [magic, craft]
    targets: 0
    text: An object's powers outlive its breaking.
  - name: Enchanting the living
    level: 12
    branches: [enchantment]
    essences: [magic]
    does: { kind: permanent, enchantment: true }
    text: A spell becomes part of a living creature.
  - name: Indestructibility
    level: 15
    branches: [enchantment]
    essences: [craft, protection]
    targets: 0
    text: No ordinary force can harm an object.

designs:
  - name: Damage Enhance I
    parts: [{ effect: Keener blows }]
    text: Every blow goes in a little further than it deserves.
  - name: Damage Enhance III
    parts: [{ effect: Keener blows, power: 3 }]
    text: Blows land as though someone larger had struck them.
  - name: Skill Enhance I
    parts: [{ effect: Surer skill, which: Broad sword }]
    text: A broad sword sits better in the hand, and has ideas of its own about where to go.
  - name: Starched Shirt
    parts: [{ effect: Hardening }]
    text: Whatever the bearer has on turns a blade slightly better, and chafes.
  - name: Coat of Adamant
    parts: [{ effect: Hardening, power: 5 }]
    material: { name: Crushed diamond, similarity: strong, strength: -1 }
    text: Diamond dust makes a shirt as good as steel, briefly and at about the same price.
  - name: Arm for Battle
    parts: [{ effect: Keener blows }, { effect: Hardening }]
    text: Sharpens the bearer's blows and stiffens the coat, in one sitting.
  - name: Rime Edge
    parts: [{ effect: Frost in a weapon }]
    text: Frost waits in a metal weapon, and freezes the next foe it hits to the spot. Do not lick it.
  - name: Mend
    parts: [{ effect: Mending }]
    text: A cracked pot, a snapped strap or a torn page is whole again, if you kept all the bits.
  - name: Polymorph
    parts: [{ effect: Changing shape }]
    text: One creature gets another body, anything from a toad to a horse. It keeps its own mind, and its grievances.
  - name: Dispel Magic
    parts: [{ effect: Dispelling }]
    text: Unpicks the lesser spells on one creature, welcome or not.
  - name: Dispel Greater Magic
    parts: [{ effect: Dispelling, power: 3 }]
    text: Unpicks the work of masters, who tend to come and ask why.
  - name: Disenchant
    parts: [{ effect: Disenchanting }]
    text: Turns a marvel back into an object. Also clears away a botched enchantment.
  - name: Enchant Object
    parts: [{ effect: Readying an object }]
    text: Opens an object to other spells. All work at the enchanter's bench starts here.
  - name: Permanence
    parts: [{ effect: Permanence }]
    text: A spell stops running out. It can still be dispelled, and now and then takes an afternoon off.
  - name: Eternal
    parts: [{ effect: Eternity }]
    text: An enchanted thing goes on working after it is smashed. Sweep up carefully.
  - name: Enchant Living
    parts: [{ effect: Enchanting the living }]
    text: Makes a spell as much a part of someone as their bones, and past dispelling. Be sure that they like it.
  - name: Indestructibility
    parts: [{ effect: Indestructibility }]
    text: No hammer, furnace or fall will mark the object again. Check the spelling of any inscription first.
  - name: Boost Against Enchantment
    parts: [{ effect: Boost against a branch, which: enchantment }]
    text: The next enchantment laid on the bearer has trouble sticking.
  - name: Boost Against Fire
    parts: [{ effect: Boost against an effect, which: fire }]
    text: The next magical fire finds the bearer about as willing as wet peat.
  - name: Boost Against Cold
    parts: [{ effect: Boost against an effect, which: cold }]
    text: A woollen vest against the next magical frost.
  - name: Boost Against Mind Control
    parts: [{ effect: Boost against an effect, which: mind }]
    text: Makes the bearer mulish towards the next spell that meddles with thoughts.
