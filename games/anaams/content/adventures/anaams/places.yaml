places:
  - name: The Last Chance
    map: Ketter Hill
    at: { x: 4, y: 24 }
    text: >-
      Seven in the morning, at the inn at the foot of Ketter Hill. Thirty-one pointed hats hang over the bar, most of
      them scorched. From the door you can see the whole road: river, farm, village green, quarry, and the Warden's
      chimneys at the top. It is two hours' walk, and you are due at noon.
    notes: >-
      The road runs one way, so let them ask their questions now. The landlady is not in on it. She has simply never
      put two and two together, and has had thirty-one chances.
    first:
      - tip: >-
          Each of you has 16 nells of manna, and the land gives back one a day. What you spend on the road will be
          missing at noon. Only one of you will fight the duel.
        rule: anaams-manna
    exits:
      - { to: The Bridge, label: Set out, minutes: 15 }

  - name: The Bridge
    map: Ketter Hill
    at: { x: 12, y: 24 }
    text: >-
      The middle of the bridge is in the river. The water is fast, brown and about chest deep, and a single handrail
      still spans the gap. On the far side, a tall poplar leans over a field with two oxen in it. A fresh sign regrets
      the inconvenience.
    notes: >-
      The span is hinged, and is winched up again after every duel. A failed spell still costs its manna, which suits
      Thrale just as well.
    first:
      - tip: >-
          A spell works on your proficiency, 16, less the nells that you put in, or under on 1D20. The manna goes whether
          it works or not.
        rule: anaams-casting
    obstacles:
      - name: The river
        ways:
          - {
              label: Freeze a path across,
              spell: Fire,
              power: 3,
              say: "You take the heat out of the river, and cross on what is left.",
            }
          - {
              label: Ask the river to wait,
              spell: Water,
              power: 3,
              say: "It piles up on your left, fidgeting, until you are over.",
            }
          - { label: Raise stepping stones, spell: Earth, power: 3, say: "Seven boulders come up for air." }
          - {
              label: Blow everyone across,
              spell: Air,
              power: 3,
              say: "You arrive on the far bank a little ahead of your hats.",
            }
          - { label: Fell the poplar, spell: Lightning, power: 2, say: "It drops across the river, steaming." }
          - {
              label: Call the oxen over,
              spell: Animals,
              power: 2,
              say: "They ferry you across with the air of having done it before.",
            }
          - label: Walk the handrail with a rope
            roll: Dexterity
            adjust: -2
            minutes: 10
            say: Eleven steps, none of them dignified. With the rope tied off, it is easy.
            otherwise:
              - { say: "The river returns you to the bank you started from, by way of several rocks.", harm: 1D6 }
          - label: Go round by the ford (an hour)
            minutes: 60
            together: true
            say: It is a mile and a half down, and a mile and a half back, through nettles.
    finds:
      - name: The hinges
        say: The fallen span has not broken. It has hinges, and somebody has oiled them.
        then: { set: Suspicious }
    exits:
      - { to: The Rickyard, label: Go on up the road, past: The river, minutes: 20 }

  - name: The Rickyard
    map: Ketter Hill
    at: { x: 25, y: 25 }
    text: >-
      As you round the bend, a hayrick bursts into flame. A widow runs out of the farmhouse with her hair coming down
      beautifully. "My hay! My all! Oh, is there no one here with a command of the elements?" The road goes straight
      past.
    notes: >-
      Staged. The rick is a frame with a skin of hay, and stands well clear of everything. Helping gains nothing, and
      walking on costs nothing.
    first:
      - tip: >-
          A failed spell becomes a mishap of as many nells. Any mage here can spend manna to counter it, or the caster
          can bear it. A bigger spell fails more often, and hurts more when it does.
        rule: anaams-mishaps
    deeds:
      - label: Draw the heat out of the rick
        spell: Fire
        power: 4
        unless: [Rick out, Widow caught]
        say: The flames lie down, and frost forms on the hay. "Already?" says the widow. "I mean, bless you."
        then: { set: Rick out }
      - label: Empty the duck pond over it
        spell: Water
        power: 4
        unless: [Rick out, Widow caught]
        say: The pond comes down on the rick, ducks and all. "Already?" says the widow. "I mean, bless you."
        then: { set: Rick out }
      - label: Smother it with the yard
        spell: Earth
        power: 4
        unless: [Rick out, Widow caught]
        say: The yard folds over the rick like pastry. "Already?" says the widow. "I mean, bless you."
        then: { set: Rick out }
      - label: Take the air away from it
        spell: Air
        power: 4
        unless: [Rick out, Widow caught]
        say: The fire gasps and goes out. "Already?" says the widow. "I mean, bless you."
        then: { set: Rick out }
      - label: Carry buckets (half an hour)
        unless: [Rick out, Widow caught]
        minutes: 30
        together: true
        say: The widow watches each bucket go by. "You wouldn't rather use magic?" she says. "The others did."
        then: { set: [Rick out, Suspicious] }
      - label: Ask the widow how it started
        roll: Charisma
        unless: Widow caught
        say: >-
          "Lightning," she says, under a clear sky, and then, "Oh, don't look at me like that. It's two silver a time,
          and he finds the hay. Ask at the barn behind the green. I only do the screaming."
        then: { set: [Widow caught, Suspicious] }
        otherwise: { say: '"My hay!" she explains. "My all!"' }
    finds:
      - name: The old ashes
        say: Under this morning's ash is older ash, and under that more. It goes down in layers, about thirty of them.
        then: { set: Suspicious }
    exits:
      - { to: The Village Green, label: Walk on, minutes: 20 }

  - name: The Village Green
    map: Ketter Hill
    at: { x: 34, y: 24 }
    text: >-
      Six villagers stand round a well, wringing their hands in time. "The child!" they cry. "Little Posy!" From below
      comes a clear, carrying voice: "Help, help. The water rises. I am so cold." The windlass has no rope. Across the
      green is a large barn with a new padlock.
    notes: >-
      Staged. Posy is eleven, has a dry ledge and a book, and is the best actor in the company. She knows that Wat is
      late, which is the only warning that the quarry is different.
    deeds:
      - label: Float the child up on the water
        spell: Water
        power: 3
        unless: Posy up
        say: She rises into view on a stool, holding a book over her head, and furious.
        then: { set: Posy up }
      - label: Lift her out on the wind
        spell: Air
        power: 3
        unless: Posy up
        say: She comes up like a cork. So do a cushion and half a pie.
        then: { set: Posy up }
      - label: Wind a stair out of the well's own stones
        spell: Earth
        power: 3
        unless: Posy up
        say: After a pause she walks up it, quite dry, with one finger keeping her place in a book.
        then: { set: Posy up }
      - label: Send warmth down to her
        spell: Fire
        power: 2
        unless: Posy up
        say: '"Ooh, lovely," says the voice, and then, "I mean, I grow faint."'
        then: { set: Suspicious }
      - label: Climb down to her
        roll: Strength
        unless: Posy up
        minutes: 10
        say: Twelve feet down is a dry ledge, with a cushion. The child on it sighs, and shows you where the ladder is.
        then: { set: Posy up }
        otherwise:
          - { say: "You drop past a small girl on a ledge, who says that you aren't meant to do that.", harm: 1D4 }
          - { say: "In the end she has to show you the ladder.", set: Posy up }
    obstacles:
      - name: The padlock
        ways:
          - { label: Melt the hasp, spell: Fire, power: 1, say: "It runs down the door like butter." }
          - { label: Rust it through, spell: Water, power: 2, say: "Ten wet winters pass through the padlock." }
          - { label: Spark it open, spell: Lightning, power: 1, say: "The padlock is later found in a tree." }
          - { label: Send a mouse for the key, spell: Animals, power: 1, say: "It was under the flowerpot." }
          - label: Pull the staple out of the wood
            roll: Strength
            say: The padlock is excellent. The door is not.
            otherwise: { say: "The villagers pause in their grief to watch you fail." }
          - label: Take some boards off the back (half an hour)
            minutes: 30
            together: true
            say: Nobody stops you. They have not been given any lines for it.
    finds:
      - name: The dropped paper
        say: 'By the well lies a much-folded paper. "THIRD VILLAGER: The child! (Wrings hands.) Do NOT look at the barn."'
        then: { set: Suspicious }
    exits:
      - { to: The Barn, label: Look inside the barn, past: The padlock }
      - { to: The Quarry, label: Walk on, minutes: 20 }

  - name: The Barn
    map: Ketter Hill
    at: { x: 38, y: 10 }
    text: >-
      Five spare hayricks, folded flat. A rack of widow's weeds, a tub of stage blood, and a stuffed lamb with a broken
      leg. On a lectern lies a fat book, open at today. A back door gives on to the quarry road.
    notes: >-
      The prompt book is half of the case against Thrale. It also lists the quarry as one more act, and so tempts the
      party to walk past the only person who needs them.
    deeds:
      - label: Read the book, and take it
        say: >-
          It is all in Sir Auberon's own writing. "Bridge, 3 nells. Widow, 4. Posy, 3. Quarry: Wat under rock, 6, plenty
          of blood. Bull, 3. Challenger to arrive EMPTY, and feeling that he has behaved well." It has been ticked
          thirty-one times.
        then: { give: The prompt book, set: Suspicious }
      - label: Use the company's medicine chest
        minutes: 10
        say: Under the false bandages are some real ones.
        then: { heal: 1D6, everyone: true }
    exits:
      - { to: The Quarry, label: Leave by the back door, minutes: 15 }

  - name: The Quarry
    map: Ketter Hill
    at: { x: 27, y: 9 }
    text: >-
      Beside the road a man is lying with one leg under a block of stone. There is no crowd, and not much blood. "Sorry,"
      he says. "Sorry. If you've a minute." It is easily the worst performance of the morning.
    notes: >-
      Real. Wat builds the Warden's disasters, and was setting up this one when the quarry face came down on him. Give
      that away to anyone who looks, and to nobody who does not. Leaving him changes what a victory is worth.
    deeds:
      - label: Take a close look at him
        roll: Intelligence
        adjust: 2
        unless: Wat freed
        say: >-
          There is a fine big boulder a few yards off, made of canvas, with a bucket of blood beside it. The one that he
          is under is granite. His lips are gray.
        otherwise: { say: "He has not even troubled to groan." }
      - label: Tell the stone to get off him
        spell: Earth
        power: 3
        unless: Wat freed
        say: It rolls over like an old dog.
        then: { set: Wat freed }
      - label: Crack the stone with heat
        spell: Fire
        power: 4
        unless: Wat freed
        say: It glows along one seam, ticks, and falls in half.
        then: { set: Wat freed }
      - label: Wash the ground out from under his leg
        spell: Water
        power: 4
        unless: Wat freed
        say: A spring opens beneath him, and he slides out on the mud.
        then: { set: Wat freed }
      - label: Get a gale under the edge of it
        spell: Air
        power: 4
        unless: Wat freed
        say: The stone lifts three inches, howling, and you pull.
        then: { set: Wat freed }
      - label: Split the stone with a bolt
        spell: Lightning
        power: 3
        unless: Wat freed
        say: You advise him to shut his eyes. It rains gravel for some time.
        then: { set: Wat freed }
      - label: Call up the moles
        spell: Animals
        power: 3
        unless: Wat freed
        say: The ground under his leg seethes with velvet, and sinks.
        then: { set: Wat freed }
      - label: Put your back under it
        roll: Strength
        adjust: -5
        unless: Wat freed
        say: It weighs just what it looks as if it weighs. It moves, barely, and he drags himself clear.
        then: { set: Wat freed }
        otherwise: { say: "Something gives, and it is not the stone.", harm: 1D6 }
      - label: Dig him out by hand (an hour)
        minutes: 60
        together: true
        unless: Wat freed
        say: You dig with slates and fingers. He apologizes throughout.
        then: { set: Wat freed }
    exits:
      - to: The Park
        label: Walk on
        minutes: 20
        then:
          - { unless: Wat freed, say: '"No, fair enough," says the man, behind you.' }

  - name: The Park
    map: Ketter Hill
    at: { x: 18, y: 8 }
    text: >-
      The Warden's drive is closed for raking. A sign directs challengers through a paddock, and in the paddock is a
      bull. He is the size of a hay wagon, and nobody has told him that any of this is pretend. The park wall runs off a
      long way in both directions.
    notes: The last toll on the party's manna. By now they should know what time it is, and who is to fight.
    obstacles:
      - name: The bull
        ways:
          - {
              label: Have a word with him,
              spell: Animals,
              power: 1,
              say: "His name is Gerald, and he has a fly in his ear. You see to it.",
            }
          - {
              label: Walk across inside a ring of flame,
              spell: Fire,
              power: 3,
              say: "He follows you to the stile, at a thoughtful distance.",
            }
          - {
              label: Turn his corner into a bog,
              spell: Water,
              power: 3,
              say: "He sinks to the knees, and finds that he likes it.",
            }
          - {
              label: Throw up a bank round him,
              spell: Earth,
              power: 3,
              say: "Two horns go to and fro above the top of it.",
            }
          - { label: Blow the scent of distant cows to him, spell: Air, power: 2, say: "He leaves through the hedge." }
          - {
              label: Crack thunder over his head,
              spell: Lightning,
              power: 2,
              say: "He lies down, as cattle do before rain.",
            }
          - label: Draw him off, and run for the stile
            roll: Dexterity
            say: You clear the stile with a yard in hand. He is still arguing with it long after everyone is over.
            otherwise: { say: "You leave the paddock by air, on the side where you came in.", harm: 2D4 }
          - label: Go round by the wall (three quarters of an hour)
            minutes: 45
            together: true
            say: It is a very fine wall. You have plenty of time to think about who paid for it.
    exits:
      - { to: The Warden's Lawn, label: Go up to the house, past: The bull, minutes: 10 }

  - name: The Warden's Lawn
    map: Ketter Hill
    at: { x: 6, y: 8 }
    text: >-
      A ring of whitewash on perfect grass. Half the valley is sitting on the wall, without much hope. There is a table
      of cold drinks on the Warden's side of the ring, and a stretcher on yours.
    notes: >-
      Whoever steps into the ring fights alone, and yielding loses. Thrale throws about five nells at a time, and is too
      stout to dodge much. He hurts himself whenever a spell fails, so a champion with little manna should dodge and
      hope.
    first:
      - tip: >-
          In a duel the attacker picks a school and its nells in secret. The defender can dodge, on Dexterity less the
          nells, or counter, or strike back. Each nell that gets through does a die of harm. Send in whoever has most
          left.
        rule: anaams-duels
    deeds:
      - label: Step into the ring, and try for the first move
        roll: Dexterity
        repeat: true
        then:
          - { if: Exposed, meet: Thrale tired and slow }
          - { meet: Thrale slow }
        otherwise:
          - { if: Exposed, meet: Thrale tired and quick }
          - { meet: Thrale quick }
