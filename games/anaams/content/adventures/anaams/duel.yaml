# One duel, staged four ways: by who moves first, and by whether the Marshal has made Thrale spend his manna.
encounters:
  - name: Thrale slow
    text: The Marshal drops her handkerchief. Sir Auberon is still turning back his cuffs. Nobody has ever hurried him.
    duel: true
    foes:
      - name: Sir Auberon Thrale
        figures: { Hit points: 36, Dexterity: 4, Constitution: 12, Intelligence: 15 }
        magic: { preset: master, schools: [Lightning, Earth, Water] }
    won:
      - { if: Wat freed, end: Thirty-one and one }
      - end: The new Warden

  - name: Thrale quick
    text: The Marshal drops her handkerchief. Sir Auberon, who knows just how long it takes to fall, has already begun.
    duel: true
    surprised: party
    foes:
      - name: Sir Auberon Thrale
        figures: { Hit points: 36, Dexterity: 4, Constitution: 12, Intelligence: 15 }
        magic: { preset: master, schools: [Lightning, Earth, Water] }
    won:
      - { if: Wat freed, end: Thirty-one and one }
      - end: The new Warden

  - name: Thrale tired and slow
    text: The Marshal drops her handkerchief. Sir Auberon is still turning back his cuffs. Nobody has ever hurried him.
    duel: true
    foes:
      - name: Sir Auberon Thrale
        figures: { Hit points: 24, Dexterity: 4, Constitution: 12, Intelligence: 15 }
        magic: { preset: master, schools: Lightning }
    won:
      - end: Thirty-one and one

  - name: Thrale tired and quick
    text: The Marshal drops her handkerchief. Sir Auberon, who knows just how long it takes to fall, has already begun.
    duel: true
    surprised: party
    foes:
      - name: Sir Auberon Thrale
        figures: { Hit points: 24, Dexterity: 4, Constitution: 12, Intelligence: 15 }
        magic: { preset: master, schools: Lightning }
    won:
      - end: Thirty-one and one
