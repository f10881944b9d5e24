people:
  - name: Miss Voss
    places: The Pump Room
    text: >-
      A young woman in mourning and mittens is counting the chairs. "Honor Voss. My father left me all this a month ago,
      and I have broken it. Twenty gold if the water is hot by eight. I would ask my steward, Mr. Crake, but he has
      locked his office and vanished."
    wants: To keep the baths, and to find that it was not her fault. She will settle for the first.
    knows:
      - label: Ask what has changed since her father died
        unless: The Picket
        say: >-
          Nothing. Economies. He used to leave three gold and a cheese in the grotto every week, for the Saint, and I
          stopped that. Mr. Crake quite agreed. You cannot tell me that a woman who has been dead four hundred years
          notices a cheese.
      - label: Show her Crake's offer
        has: Crake's offer
        say: >-
          Dated tomorrow. He gave me a pony when I was six. Keep his money, and when you find him, do not feel that you
          need be discreet.
      - label: Tell her who heats the water
        if: The Picket
        unless: Settled
        say: >-
          Goblins. For sixty years. And I stopped their... oh, Father, you might have said. Give me that pen. Arrears in
          full, and the cheese, and say that I am sorry. No, I shall put that in.
        then: { give: Miss Voss's letter }

  - name: Mrs. Dabney
    places: The Kitchen
    text: The cook is basting a swan, and does not look round. "If you're the discreet persons, wipe your feet."
    wants: Her larder shelf back, and not to be asked directly.
    knows:
      - label: Ask about the cheeses
        say: >-
          Nobody told the dairy to stop. Thirty years I put one in that hatch of a Friday, and Saturday there'd be the
          rind, and the plate washed. I'm not a religious woman, but I will say she's tidy.

  - name: The Colonel
    places: The Great Bath
    text: >-
      In the middle of the water is the head of an old man, with a mustache. It is pale blue. "Perfectly comfortable,"
      it says. "Paid for the week."
    wants: To be ordered out by a medical man, so that it will not be a retreat.
    knows:
      - label: Ask whether he has noticed anything
        say: >-
          Gone quiet. Put your ear under, any day these nine years, and you'd hear the spring working. Scrape, thump.
          Scrape, thump. Rests twenty minutes at noon. Loudest toward the grotto. Marvelous thing, geology.
      - label: Tell him that he is a fool, and see to his feet
        roll: Mend Wounds
        difficulty: 1
        say: >-
          First sensible doctor I've met here. Out, you say? Under protest, then. Good heavens, toes. Take my flask. It
          got the regiment over the Karsk, those that kept it down.
        then: { give: The Colonel's flask }

  - name: Nan Clinker
    places: The Stokers' Mess
    text: >-
      At the head of the table sits a goblin in spectacles, behind a roll of paper as thick as a bolster. "Clinker,
      Secretary. Three weeks we stoked for nothing, thinking it was an oversight. Then we came out, and that Crake
      barred the door behind us. I have here the grievances."
    wants: To be back at her boiler, and for somebody upstairs to know that she exists.
    knows:
      - label: Ask what Crake is doing in there
        unless: Cleared
        say: >-
          Sitting. He wants it cold for the Duchess, so he can buy cheap. After that he's got something in a crate that
          he says will do our job for no cheese. He has hired men, and a marsh woman with a crossbow. I'd not go in while
          they can see straight.
      - label: Ask how she would get them out
        if: Settled
        unless: [Cleared, Smoked]
        say: They've lit our tea stove. Third chain on the left in the coal hole shuts its flue. I never told you.
        then: { set: Damper known }
      - label: Give her Miss Voss's letter
        has: Miss Voss's letter
        unless: Settled
        say: >-
          "Dear Madam." Sixty years, and that's the first time we've been a Dear Madam. Carried. Whistle when the
          firehouse is clear, and we'll come.
        then: { take: Miss Voss's letter, set: Settled }
      - label: Pay the arrears yourselves
        costs: 900
        unless: Settled
        together: true
        say: Three, six, nine. You'll want a receipt. Whistle when the firehouse is clear, and we'll come.
        then: { set: Settled }
      - label: Hammer out terms
        roll: Negotiation
        difficulty: 1
        unless: [Settled, Blows struck]
        minutes: 20
        say: >-
          Arrears, a half day and a real window, and we drop the statue. I never wanted a statue. It's a pleasure to be
          robbed by a professional. Whistle when the firehouse is clear.
        then: { set: Settled }
      - label: Offer to look at the old goblin's chest
        roll: Mend Wounds
        difficulty: 1
        if: Fed
        unless: [Settled, Blows struck]
        minutes: 20
        say: >-
          Nobody's ever called Dad a disgusting old flue before. Listen to him, he's breathing. Well. Cheese and a doctor
          is more than we were asking. Whistle when the firehouse is clear.
        then: { set: Settled }
      - label: Hear the grievances, all of them (three hours)
        unless: Settled
        minutes: 180
        together: true
        say: >-
          ...and two hundred and six, the draft. That's the lot. Nobody ever got to the end before. I feel quite light.
          We'll work the one shift, without prejudice, and you'll take it up with her. Whistle when the firehouse is
          clear.
        then: { set: Settled }

  - name: Mr. Crake
    places: The Firehouse
    if: Cleared
    text: >-
      A thin man in overshoes comes out from behind the boiler, brushing his cuffs. "Crake. Steward. I should like it
      noted that I struck nobody."
    wants: To own what he has run for thirty years. Failing that, to be proved right about the egg.
    knows:
      - label: Ask him what he has to say for himself
        unless: Steam up
        say: >-
          Thirty years I kept that secret, and he left me a clock. Still, you are pressed for time, and I bear no grudge.
          That is a salamander's egg in the crate. Pop it in the firebox, and there is your hot water: no coal, no wages,
          no waiting. The woman who sold it made some difficulty about that, but she was not an educated person.
        then: { set: Egg offered }
