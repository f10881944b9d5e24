# The modifiers of the Elf, Giant, Human, Lizard, Dwarf and Troll are the book's. The rest is house rules.
# A race that the book only penalises has a better kit.
races:
  - name: Human
    choice: 2
    kit: [Waterskin]
    text: Humans live briefly and are in a hurry about it. There is no trade that one of them has not tried.

  - name: Elf
    modifiers: { wisdom: 1 }
    kit: [Moss Cloak]
    text: Elves remember the forest when it was acorns. They seldom raise their voices and never forget a remark.

  - name: Dwarf
    modifiers: { charisma: -1 }
    kit: [Miner's Pick, Iron Cap, Tinderbox]
    text: Dwarves build for a thousand years and say exactly what they think of your masonry.

  - name: Hobbit
    modifiers: { dexterity: 1 }
    caps: { strength: 10 }
    kit: [Sling, Pouch]
    text: Hobbits are waist high, soft of foot and easy to overlook. They measure a journey in meals.

  - name: Giant
    modifiers: { strength: 1 }
    kit: [Club, Sack]
    text: Even a small giant has to enter an inn on hands and knees. Most are gentle, having broken so much by accident.

  - name: Troll
    modifiers: { intelligence: -1 }
    kit: [Club, Troll Salve, Fur Mantle]
    text: Trolls come down from the crags with lichen behind their ears. They are slow to take a point and slower to desert a friend.

  - name: Lizard
    choice: -2
    kit: [Shed-Scale Mantle, Boar Spear]
    text: The lizard folk are far from their hot marshes, and the cold takes something different from each. They leave home well armed.

  - name: Gnome
    modifiers: { intelligence: 1, constitution: -1 }
    kit: [Tinker's Tools]
    text: A gnome cannot pass a clock without wanting to see inside. There are usually parts left over.
