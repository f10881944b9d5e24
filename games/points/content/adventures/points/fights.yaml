encounters:
  - name: The pickets
    text: '"Blacklegs!" The banner comes down, and turns out to have been tied to two pokers. Everyone else has one too.'
    notes: They give way when half beaten. If they win they put the party to bed, which costs three hours.
    foes: { name: Stoker, count: 6 }
    morale: 50
    won:
      - set: The picket line
        say: The stokers drag each other behind the wheelbarrows. One of them is taking down your descriptions.
      - tip: A hit costs its whole worth in action points, and those stay spent until you sleep.
        rule: points-combat
    lost:
      - set: The picket line
        say: You come round some hours later. You have been bandaged, not gently, and are being carried in by the feet.
        heal: 6
        everyone: true
        minutes: 180
        go: The Stokers' Mess
    fled:
      - { say: The song follows you up the tunnel. It has a new verse., go: The Pipe Gallery }

  - name: Crake's men
    text: >-
      The card players get up, and go on getting up for some time. On top of the boiler a woman in marsh pattens sighs
      and winds a crossbow. "Gently, please," says a dry voice from behind it. "Mind the crate."
    notes: >-
      A hard fight for four, and too hard for one or two. Rook, who stole the egg, is the danger. They do not pursue, and
      are fresh again if the party comes back.
    foes:
      - { name: Jessamy Rook, kind: Egg Thief }
      - { name: Bruiser, count: 3 }
    morale: 70
    won:
      - set: Cleared
        say: >-
          "I was paid for an egg," says the woman, "not for this." She limps off up the ash chute, and the hired men
          follow, carrying each other.
      - {
          say: "They have left a kettle on the stove, and there is tea for anyone who can be propped up.",
          heal: 3,
          everyone: true,
        }

  - name: Crake's men in the smoke
    text: >-
      Smoke hangs from the roof to the level of the table. A pair of marsh pattens is just leaving by the ash chute,
      with a crossbow and some language. The hired help remains, weeping, and swings at the noise of the door.
    notes: Rook has gone, and the rest can hardly see. Any one hero who is fresh can win this.
    foes: { name: Coughing Bruiser, count: 5 }
    morale: 80
    won:
      - set: Cleared
        say: The last of the hired help crawls up the ash chute toward the air. The smoke thins out after him.
      - {
          say: "They have left a kettle on the stove, and there is tea for anyone who can be propped up.",
          heal: 3,
          everyone: true,
        }

foes:
  - name: Stoker
    level: 1
    attributes: { strength: 7, dexterity: 5, constitution: 4, intelligence: 3, wisdom: 2, charisma: 2 }
    natural:
      - { name: Poker, rank: 2, uses: [melee] }
    experience: 50
    text: Three feet tall, and two of them are forearm.

  - name: Bruiser
    level: 1
    attributes: { strength: 11, dexterity: 5, constitution: 7, intelligence: 1, wisdom: 1, charisma: 1 }
    skills:
      - { name: Brawling, rank: 1 }
    gear: [Club, Quilted Jacket]
    experience: 100
    text: He is paid by the night, and has not asked what for.

  - name: Coughing Bruiser
    level: 1
    attributes: { strength: 7, dexterity: 4, constitution: 3, intelligence: 1, wisdom: 1, charisma: 1 }
    gear: [Club]
    experience: 75
    text: He is hitting whatever part of the smoke looks thickest.

  - name: Egg Thief
    level: 1
    attributes: { strength: 6, dexterity: 9, constitution: 8, intelligence: 5, wisdom: 4, charisma: 3 }
    skills:
      - { name: Aimed Shot, rank: 1 }
    gear: [Crossbow, Quilted Jacket]
    experience: 200
    text: She has robbed every nest in the marshes, and has the fingertips to show for it.
