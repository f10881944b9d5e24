# The first five have the book's difficulties and experience. Damage, timers, haggling for the ship with Barter
# and the other obstacles are house rules.
obstacles:
  - name: Plain Wooden Door
    text: Gray planks on rusty hinges, swollen tight in the frame.
    approaches:
      - { trait: Strength, level: 1, rank: 5 }
    experience: 25
    success: The planks split, and the door falls flat in a puff of dust.
    failure: The door booms and holds. Whatever lives beyond it has heard you knock.

  - name: Ornate War Chest
    text: Brass lions prowl round a black oak chest. The keyhole is in the largest one's mouth.
    approaches:
      - { trait: Lockpicking, level: 3, rank: 3 }
    experience: 15
    success: The lion's jaw drops, and the lid lifts on oiled hinges.
    failure: The jaws snap shut, and a needle goes into your hand.
    damage: 3

  - name: Dark Cellar
    text: Steps lead down among barrels and cobwebs. The daylight gives up at the third one.
    approaches:
      - { trait: Search, level: 3, rank: 4 }
    experience: 10
    success: Behind the last barrel a brick comes loose, and there is a bundle in the hole.
    failure: You find a low beam with your forehead, and nothing else.

  - name: Dwarven Runes
    text: Three rings of angular letters are cut into a stone gate. Something ticks behind them.
    approaches:
      - { trait: Wisdom, level: 12, rank: 7, equipment: 1 }
      - { trait: Intelligence, level: 12, rank: 7, equipment: 1 }
    experience: 75
    success: The letters fall into sense. You speak the line aloud, and the gate rolls aside.
    failure: One ring grinds round and goes dark. The ticking quickens.
    ticks: 3
    tooLate: The last ring locks, and bolts as thick as trees slide home inside the mountain.

  - name: Ship Cost
    text: The captain looks at your boots and names a fare that would buy the ship.
    approaches:
      - { trait: Charisma, level: 10, rank: 4, equipment: 2 }
      - { trait: Barter, level: 10, rank: 4, equipment: 2 }
    experience: 120
    success: She laughs, halves the figure and spits on her palm.
    failure: She goes back to her ledger. The fare stands, and the tide is turning.

  - name: Rusted Portcullis
    text: An iron grate blocks the arch. Its winch is on the far side, just out of reach.
    approaches:
      - { trait: Bar Bending, level: 1, rank: 2 }
      - { trait: Engineering, level: 1, rank: 3 }
      - { trait: Strength, level: 1, rank: 12 }
    experience: 40
    success: With a long shriek of rust, a gap opens wide enough to wriggle through.
    failure: Flakes of rust patter down, and the grate stays as it was.

  - name: Sleepy Sentry
    text: A guard leans on his spear by the postern, blinking more and more slowly.
    approaches:
      - { trait: Stealth, level: 1, rank: 2 }
      - { trait: Bluff, level: 1, rank: 2 }
      - { trait: Charisma, level: 1, rank: 9 }
    experience: 40
    success: You are through the postern, and he will have nothing to report.
    failure: He jerks upright and puts a hand on the bell rope.
    ticks: 2
    tooLate: The bell clangs, and boots come pounding along the wall.

  - name: Swollen Ford
    text: Brown water races over the crossing, carrying a hen coop with it.
    approaches:
      - { trait: Swimming, level: 1, rank: 2 }
      - { trait: Riding, level: 1, rank: 3 }
      - { trait: Constitution, level: 1, rank: 10 }
    experience: 35
    success: You climb out on the far bank, streaming, and find a safe line for the others.
    failure: The current rolls you over the stones and drops you on the bank that you left.
    damage: 2

  - name: Crumbling Cliff
    text: Thirty metres of rotten chalk stand between you and the cave mouth.
    approaches:
      - { trait: Climbing, level: 2, rank: 3 }
      - { trait: Dexterity, level: 2, rank: 11 }
    experience: 60
    success: You hook an elbow over the ledge and roll into the cool of the cave.
    failure: A handhold comes away, and you take it down with you.
    damage: 5

  - name: Poisoned Toast
    text: The baron fills your cup from a different jug and waits for you to drink his health.
    approaches:
      - { trait: Sleight of Hand, level: 2, rank: 3 }
      - { trait: Etiquette, level: 2, rank: 4 }
      - { trait: Constitution, level: 2, rank: 12 }
    experience: 90
    success: You set down the cup and smile. The baron watches you with growing unease.
    failure: It tastes of almonds, and the candles begin to swim.
    damage: 6

  - name: Flooding Vault
    text: The door drops behind you, and four stone fish begin to spout. A panel of gears turns in the wall.
    approaches:
      - { trait: Engineering, level: 4, rank: 4 }
      - { trait: Trap Disarming, level: 4, rank: 4, equipment: 1 }
      - { trait: Intelligence, level: 4, rank: 16 }
    experience: 200
    success: A gear jumps its track. The fish dribble to a stop, and the door rises.
    failure: The gears click on, and the water climbs another metre.
    damage: 15
    ticks: 3
    tooLate: The water meets the ceiling. Then the floor opens and flushes you down a long stone drain.

  - name: Sphinx's Riddle
    text: A sphinx lies across the pass with her paws folded. She has a question, and has not had lunch.
    approaches:
      - { trait: History, level: 6, rank: 6 }
      - { trait: Insight, level: 6, rank: 7 }
      - { trait: Wisdom, level: 6, rank: 22 }
    experience: 400
    success: She sighs, says that it used to be harder, and moves her tail out of the road.
    failure: She shakes her head and unsheathes one more claw.
    damage: 30
    ticks: 3
    tooLate: One paw sends you tumbling down the mountain. She will not ask again.
