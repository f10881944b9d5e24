# Each starts at level 1 with 2,500 experience. Skills are the ranks bought, without those that a class gives.
characters:
  - name: Brenna Holt
    race: Human
    class: Warrior
    spent: { strength: 1000, dexterity: 700, constitution: 800 }
    raceChoice: strength
    skills:
      - { name: Brawling }
      - { name: Door Breaking }
      - { name: Dodge }
      - { name: Carousing }
    notes: She guarded a toll bridge for six years, until it occurred to her to cross it.

  - name: Pip Underbough
    race: Hobbit
    class: Thief
    spent: { strength: 400, dexterity: 1100, constitution: 500, intelligence: 500 }
    skills:
      - { name: Lockpicking }
      - { name: Knife Throwing }
      - { name: Search }
      - { name: Resist Poison, specialism: Food }
    notes: He began with pantries and has been working upwards.

  - name: Ilvane
    race: Elf
    class: Wizard
    spent: { strength: 200, dexterity: 500, constitution: 300, intelligence: 500, wisdom: 1000 }
    skills:
      - { name: Fireball }
      - { name: Dodge }
      - { name: Reading, specialism: Elvish }
    notes: She has studied fire for ninety years and feels ready to try some.

  - name: Dorrin Flint
    race: Dwarf
    class: Priest
    spent: { strength: 500, dexterity: 500, constitution: 500, wisdom: 1000 }
    skills:
      - { name: Smite }
      - { name: Blessing }
      - { name: Parry }
      - { name: Resist Disease }
    notes: His bedside manner is dreadful, and his patients live.

  - name: Sesketh
    race: Lizard
    class: Ranger
    spent: { strength: 500, dexterity: 1000, constitution: 300, wisdom: 500, charisma: 200 }
    raceChoice: charisma
    skills:
      - { name: Rapid Shot }
      - { name: Dodge }
      - { name: Swimming }
      - { name: Foraging }
    notes: He followed an egg thief north out of the marshes and is still on the trail, in two scarves.

  - name: Odile Farthing
    race: Gnome
    class: Merchant
    spent: { strength: 500, dexterity: 500, constitution: 500, charisma: 1000 }
    classChoice: Barter
    skills:
      - { name: Negotiation }
      - { name: Feint }
      - { name: Dodge }
      - { name: Carousing }
    notes: She has sold the same mule four times. It knows the way home.

  - name: The book's sample
    spent: { strength: 1050, constitution: 700, intelligence: 500, charisma: 250 }
    skills:
      - { name: Fast Run }
      - { name: Resist Poison, specialism: Drinks }
      - { name: Reading, specialism: Latin }
    notes: The rulebook's worked example, with no race or class. Too little is left in the pools for Bar Bending or Negotiation.
