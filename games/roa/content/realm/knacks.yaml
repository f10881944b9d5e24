# How a realm's tasks are tried, the best way first. Those that need a spell come last.
knacks:
  - name: force
    tries:
      - { roll: Wrestling, trained: true, adjust: 15 }
      - { roll: Mining, trained: true, adjust: 10 }
      - { roll: Strength, adjust: -4 }

  - name: climb
    tries:
      - { roll: Climbing, trained: true, adjust: 10 }
      - { roll: Acrobatics, trained: true, adjust: 10 }
      - { roll: Dexterity, adjust: -5 }

  - name: swim
    tries:
      - { roll: Swimming, trained: true, adjust: 25 }
      - { roll: Constitution, adjust: -4 }

  - name: nimble
    tries:
      - { roll: Acrobatics, trained: true, adjust: 15 }
      - { roll: Jumping, trained: true, adjust: 15 }
      - { roll: Dodge, trained: true, adjust: 25 }
      - { roll: Dexterity, adjust: -4 }

  - name: endure
    tries:
      - { roll: Running, trained: true, adjust: 15 }
      - { roll: Mountain survival, trained: true, adjust: 15 }
      - { roll: Constitution, adjust: -3 }

  - name: sneak
    tries:
      - { roll: Stealth, trained: true, adjust: 5 }
      - { roll: Dexterity, adjust: -6 }

  - name: notice
    tries:
      - { roll: Noticing, trained: true, adjust: 10 }
      - { roll: Power, adjust: -4 }

  - name: locks
    tries:
      - { roll: Lockpicking, trained: true, adjust: 10 }
      - { roll: Locksmithing, trained: true, adjust: 10 }
      - { roll: Dexterity, adjust: -6 }

  - name: traps
    tries:
      - { roll: Traps, trained: true, adjust: 15 }
      - { roll: Lockpicking, trained: true }
      - { roll: Dexterity, adjust: -5 }

  - name: track
    tries:
      - { roll: Tracking, trained: true, adjust: 10 }
      - { roll: Hunting, trained: true, adjust: 10 }
      - { roll: Power, adjust: -4 }

  - name: herbs
    tries:
      - { roll: Herb lore, trained: true, adjust: 15 }
      - { roll: Woodcraft, trained: true }
      - { roll: Power, adjust: -4 }

  - name: heal
    tries:
      - { roll: First aid, trained: true, adjust: 10 }
      - { roll: Herb lore, trained: true, adjust: 5 }
      - { roll: Dexterity, adjust: -5 }

  - name: talk
    tries:
      - { roll: Persuasion, trained: true, adjust: 15 }
      - { roll: Oratory, trained: true, adjust: 10 }
      - { roll: Etiquette, trained: true, adjust: 10 }
      - { roll: Appearance, adjust: -3 }

  - name: lie
    tries:
      - { roll: Lying, trained: true, adjust: 15 }
      - { roll: Disguise, trained: true, adjust: 10 }
      - { roll: Appearance, adjust: -3 }

  - name: threaten
    tries:
      - { roll: Intimidation, trained: true, adjust: 15 }
      - { roll: Strength, adjust: -6 }

  - name: bargain
    tries:
      - { roll: Bargaining, trained: true, adjust: 15 }
      - { roll: Appraisal, trained: true, adjust: 10 }
      - { roll: Appearance, adjust: -3 }

  - name: lore
    tries:
      - { roll: Old tales, trained: true, adjust: 15 }
      - { roll: History, trained: true, adjust: 15 }
      - { roll: Heraldry, trained: true, adjust: 10 }
      - { roll: Power, adjust: -5 }

  - name: letters
    tries:
      - { roll: Literacy, trained: true, adjust: 10 }
      - { roll: Latin, trained: true, adjust: 10 }
      - { roll: Power, adjust: -6 }

  - name: holy
    tries:
      - { roll: Theology, trained: true, adjust: 15 }
      - { roll: Theurgy, trained: true, adjust: 5 }
      - { roll: Power, adjust: -5 }

  - name: craft
    tries:
      - { roll: Woodworking, trained: true, adjust: 10 }
      - { roll: Masonry, trained: true, adjust: 10 }
      - { roll: Blacksmithing, trained: true, adjust: 5 }
      - { roll: Dexterity, adjust: -5 }

  - name: beasts
    tries:
      - { roll: Animal handling, trained: true, adjust: 15 }
      - { roll: Woodcraft, trained: true }
      - { roll: Power, adjust: -4 }

  - name: boats
    tries:
      - { roll: Boating, trained: true, adjust: 15 }
      - { roll: Seamanship, trained: true, adjust: 15 }
      - { roll: Dexterity, adjust: -5 }

  - name: music
    tries:
      - { roll: Singing, trained: true, adjust: 15 }
      - { roll: Musical instrument, trained: true, adjust: 15 }
      - { roll: Appearance, adjust: -3 }

  - name: farm
    tries:
      - { roll: Farming, trained: true, adjust: 20 }
      - { roll: Constitution, adjust: -3 }

  - name: light
    tries:
      - { spell: Marsh Light }
      - { spell: Saint's Lamp }
      - { spell: Light, power: 1 }
      - { spell: Fire, power: 1 }

  - name: sleep
    tries:
      - { spell: Heavy Eyes }
      - { spell: Sleep }
      - { spell: Lullaby }
      - { spell: Time, power: 3 }

  - name: dispel
    tries:
      - { spell: Dispel Magic }
      - { spell: Dispel Greater Magic }
      - { spell: Disenchant }
      - { spell: Time, power: 4 }

  - name: mend
    tries:
      - { spell: Mend }
      - { spell: Earth, power: 2 }
      - { spell: Time, power: 2 }

  - name: float
    tries:
      - { spell: Levitate }
      - { spell: Fly }
      - { spell: Air, power: 3 }
      - { spell: Space, power: 2 }

  - name: charm
    tries:
      - { spell: Old Friend }
      - { spell: Glove Puppet }
      - { spell: Animals, power: 3 }

  - name: fire
    tries:
      - { spell: Cinder }
      - { spell: Fire Ball }
      - { spell: Fire, power: 2 }
      - { spell: Lightning, power: 2 }

  - name: sense-magic
    tries:
      - { spell: Detect Magic }
      - { spell: Detect Imprint }
      - { spell: Identify }
      - { spell: Light, power: 2 }
