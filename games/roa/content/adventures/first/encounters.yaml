encounters:
  - name: Stranded grindylows
    text: >-
      The river is gone. In the last puddle of it squats a knot of thin green arms, which comes undone and starts toward
      you. Grindylows live on ankles, and there have been none for two days.
    notes: Meant to be won in two or three rounds.
    foes: { name: Grindylow, count: 2 }
    morale: 40
    won: &after-the-ford
      - say: What is left of the trouble drags itself off upstream, to look for the river.
      - tip: >-
          Each skill that you used in that fight earns its own experience, and so do tonight's other skill rolls. The
          harder a thing is for you, the more it teaches.
        rule: experience
    lost: &rescued
      - say: You wake on the green, smelling of horse. Dob came back for his hat, and brought you along as well.
        heal: 2D4+2
        everyone: true
        minutes: 60
        go: Sallow Green
    fled: &outran
      - { say: They have no legs to speak of. You leave them behind on the far bank., go: Sallow Green }

  - name: Grindylows in the dark
    text: It has long wet fingers, and a great many of them. The river is gone, and the grindylows have been left behind.
    foes: { name: Grindylow, count: 2 }
    morale: 40
    surprised: party
    won: *after-the-ford
    lost: *rescued
    fled: *outran

  - name: Leeches
    text: The water round your knees thickens, and takes an interest.
    foes: { name: Leech swarm, count: 2 }
    morale: 50
    fled: &shaken-off [{ say: You get up out of the water until it has lost interest., minutes: 15 }]

  - name: A wet boar
    text: A boar is standing on the only dry tussock for a mile. It believes that you have come for the tussock.
    notes: It will not leave the tussock, so running costs nothing but time.
    foes: { name: Boar }
    morale: 40
    fled: [{ say: It keeps the tussock. You go the long way round., minutes: 15 }]

  - name: The miller's dog
    text: He has been hoping that you would say that.
    foes: { name: Bishop the mastiff, kind: Mastiff }
    morale: 50
    won: [{ say: "The step is clear. Somebody is going to have to tell the miller's daughter." }]
    fled: [{ say: "He chases you twice round the yard, and then goes off to be sick. The step is clear.", minutes: 20 }]

  - name: Rats
    text: The rats have been driven up two floors already, and do not intend to move again.
    foes: { name: Rat swarm, count: 2 }
    morale: 50
    fled: [{ say: "They pour after you, and on down the ladder, and do not come back.", minutes: 10 }]

  - name: An old customer
    text: >-
      Something long drowned has been stirred off the bottom of the mere. It gets up out of the water with an empty
      sack, and is angry at how long it has been kept waiting.
    foes: { name: Drowned ploughman, kind: Drowned sailor }
    morale: 60
    won: [{ say: "It sinks, leaving the price of a sack of flour.", money: 2 silver }]
    fled: *shaken-off

  - name: Gannet and her men
    text: Gannet marks her place, stands up, and kicks the nearest man. They all pick up something sharp, and the rack swings shut behind you.
    notes: The one fight that can easily kill. Let them see the
      chief's armor before they choose it.
    foes:
      - { name: Gannet, kind: Bandit chief }
      - { name: Coiner, kind: Pirate, count: 3 }
    tactics: weakest
    morale: 85
    cornered: true
    won:
      - say: Those who can still walk take the others out by the coal hole. Gannet's key and the dies are left on the table.
        give: [Padlock key, Coin dies]

  - name: The doorkeeper
    text: It has been doing this job for sixty years, and has the hooks to show for it.
    foes: { name: Great pike }
    morale: 50
    surprised: party
    fled:
      [{ say: "It chases you out into the cellar, and gets lost among the apples. The culvert is clear.", minutes: 15 }]

  - name: Iron against the Lodger
    text: She shuts her eyes and goes on singing. Her pike come in through the ceiling.
    notes: Winning this fight loses the adventure.
    foes:
      - { name: The Lodger, kind: Nixie }
      - { name: Great pike, count: 2 }
    morale: 80
    won:
      - { if: village warned, say: The song stops. She was all that was holding it up., end: High ground }
      - end: Ten gold pieces
    fled: [{ go: The cellar }]

  - name: Crake at bay
    text: Crake draws a sword out of his walking stick, and whistles for the two men who have been minding his bed.
    foes:
      - { name: Josias Crake, kind: Bandit }
      - { name: Bailiff, kind: Footpad, count: 2 }
    morale: 50
    won: [{ money: 10 gold, end: Full measure }]
    lost: [{ say: The village patches you up. By then he is long gone., heal: 100, everyone: true, end: Short measure }]
    fled: [{ end: Short measure }]

tables:
  - name: In the osiers
    rows:
      - { weight: 3, say: A heron watches you go by. It has seen better wading. }
      - { weight: 2, meet: Leeches }
      - {
          weight: 2,
          say: "A friendly light bobs ahead of you, and you follow it in a complete circle. It giggles.",
          minutes: 30,
        }
      - { weight: 1, meet: A wet boar }

  - name: Things that the water brings
    rows:
      - { weight: 3, say: "A hen goes by on a breadboard, looking straight ahead.", unless: the hen, set: the hen }
      - {
          weight: 3,
          say: "The whole mill settles an inch, with a sound like a knuckle, and something heavy comes down.",
          harm: 1D3,
        }
      - {
          weight: 2,
          say: "A surge puts out every light you have, and it is a while before you find each other.",
          minutes: 20,
        }
      - { weight: 2, unless: An old customer, meet: An old customer }
      - { weight: 1, unless: Leeches, meet: Leeches }
      - {
          weight: 1,
          say: A jar bumps against your leg. It is where the miller kept his beer money.,
          unless: the jar,
          set: the jar,
          money: 6 silver,
        }
