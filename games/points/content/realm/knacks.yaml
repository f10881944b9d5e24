# How a realm's tasks are tried, the best way first. Those that need a spell come last.
knacks:
  - name: force
    tries:
      - { roll: Door Breaking, trained: true, difficulty: 1 }
      - { roll: Bar Bending, trained: true, difficulty: 1 }
      - { roll: Hauling, trained: true, difficulty: 1 }
      - { roll: Strength, difficulty: 12 }

  - name: climb
    tries:
      - { roll: Climbing, trained: true, difficulty: 1 }
      - { roll: Strength, difficulty: 11 }

  - name: swim
    tries:
      - { roll: Swimming, trained: true, difficulty: 1 }
      - { roll: Constitution, difficulty: 10 }

  - name: nimble
    tries:
      - { roll: Acrobatics, trained: true, difficulty: 1 }
      - { roll: Jumping, trained: true, difficulty: 1 }
      - { roll: Dodge, trained: true, difficulty: 2 }
      - { roll: Dexterity, difficulty: 12 }

  - name: endure
    tries:
      - { roll: Forced March, trained: true, difficulty: 1 }
      - { roll: Vigil, trained: true, difficulty: 1 }
      - { roll: Constitution, difficulty: 10 }

  - name: sneak
    tries:
      - { roll: Stealth, trained: true, difficulty: 1 }
      - { roll: Dexterity, difficulty: 13 }

  - name: notice
    tries:
      - { roll: Search, trained: true, difficulty: 1 }
      - { roll: Listening, trained: true, difficulty: 1 }
      - { roll: Danger Sense, trained: true, difficulty: 1 }
      - { roll: Wisdom, difficulty: 11 }

  - name: locks
    tries:
      - { roll: Lockpicking, trained: true, difficulty: 2 }
      - { roll: Dexterity, difficulty: 14 }

  - name: traps
    tries:
      - { roll: Trap Disarming, trained: true, difficulty: 1 }
      - { roll: Lockpicking, trained: true, difficulty: 2 }
      - { roll: Dexterity, difficulty: 13 }

  - name: track
    tries:
      - { roll: Tracking, trained: true, difficulty: 1 }
      - { roll: Wisdom, difficulty: 12 }

  - name: herbs
    tries:
      - { roll: Herb Lore, trained: true, difficulty: 1 }
      - { roll: Foraging, trained: true, difficulty: 1 }
      - { roll: Wisdom, difficulty: 12 }

  - name: heal
    tries:
      - { roll: First Aid, trained: true, difficulty: 1 }
      - { roll: Surgery, trained: true, difficulty: 1 }
      - { roll: Mend Wounds, trained: true, difficulty: 1 }
      - { roll: Wisdom, difficulty: 12 }

  - name: talk
    tries:
      - { roll: Persuasion, trained: true, difficulty: 1 }
      - { roll: Negotiation, trained: true, difficulty: 1 }
      - { roll: Etiquette, trained: true, difficulty: 1 }
      - { roll: Charisma, difficulty: 9 }

  - name: lie
    tries:
      - { roll: Bluff, trained: true, difficulty: 1 }
      - { roll: Disguise, trained: true, difficulty: 1 }
      - { roll: Feint, trained: true, difficulty: 2 }
      - { roll: Charisma, difficulty: 10 }

  - name: threaten
    tries:
      - { roll: Intimidation, trained: true, difficulty: 1 }
      - { roll: Strength, difficulty: 13 }

  - name: bargain
    tries:
      - { roll: Barter, trained: true, difficulty: 1 }
      - { roll: Negotiation, trained: true, difficulty: 1 }
      - { roll: Charisma, difficulty: 10 }

  - name: lore
    tries:
      - { roll: History, trained: true, difficulty: 1 }
      - { roll: Arcane Lore, trained: true, difficulty: 1 }
      - { roll: Storytelling, trained: true, difficulty: 1 }
      - { roll: Intelligence, difficulty: 7 }

  - name: letters
    tries:
      - { roll: Reading, trained: true, difficulty: 1 }
      - { roll: Languages, trained: true, difficulty: 1 }
      - { roll: Ciphers, trained: true, difficulty: 1 }
      - { roll: Intelligence, difficulty: 8 }

  - name: holy
    tries:
      - { roll: Religion, trained: true, difficulty: 1 }
      - { roll: Blessing, trained: true, difficulty: 1 }
      - { roll: Wisdom, difficulty: 12 }

  - name: craft
    tries:
      - { roll: Smithing, trained: true, difficulty: 1 }
      - { roll: Engineering, trained: true, difficulty: 1 }
      - { roll: Dexterity, difficulty: 12 }

  - name: beasts
    tries:
      - { roll: Animal Handling, trained: true, difficulty: 1 }
      - { roll: Riding, trained: true, difficulty: 1 }
      - { roll: Wisdom, difficulty: 11 }

  - name: boats
    tries:
      - { roll: Sailing, trained: true, difficulty: 1 }
      - { roll: Dexterity, difficulty: 12 }

  - name: music
    tries:
      - { roll: Music, trained: true, difficulty: 1 }
      - { roll: Charisma, difficulty: 10 }

  - name: farm
    tries:
      - { roll: Farming, trained: true, difficulty: 1 }
      - { roll: Constitution, difficulty: 9 }

  - name: light
    tries:
      - { roll: Witch Light, trained: true, difficulty: 1 }
      - { roll: Spark, trained: true, difficulty: 1 }

  - name: sleep
    tries:
      - { roll: Charm, trained: true, difficulty: 2 }

  - name: dispel
    tries:
      - { roll: Counterspell, trained: true, difficulty: 1 }
      - { roll: Unbind, trained: true, difficulty: 1 }

  - name: mend
    tries:
      - { roll: Renewal, trained: true, difficulty: 1 }

  - name: float
    tries:
      - { roll: Wind Step, trained: true, difficulty: 1 }
      - { roll: Gale, trained: true, difficulty: 2 }

  - name: charm
    tries:
      - { roll: Charm, trained: true, difficulty: 1 }

  - name: fire
    tries:
      - { roll: Fireball, trained: true, difficulty: 1 }
      - { roll: Spark, trained: true, difficulty: 2 }

  - name: sense-magic
    tries:
      - { roll: Second Sight, trained: true, difficulty: 1 }
