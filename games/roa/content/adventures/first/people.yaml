people:
  - name: Dob the carter
    places: The sunken lane
    text: The carter sits on the bank with a sack over his head, waiting for things to be different.
    wants: To be finished. He is paid by the load, and has never wondered about anything.
    knows:
      - label: Ask what the trouble is in the village
        say: >-
          It's the Lodger. Her in the mere. Three hundred years as quiet as a cow, and then Tuesday night she has the
          miller, and the water's been coming up ever since. I don't know what gets into people.

  - name: Josias Crake
    places: Sallow Green
    unless: The eel stage
    text: >-
      A neat man in town boots is waiting under the oak, and you know him from his portrait. “Josias Crake, reeve. You
      have come about the notice. There is a creature under our mill. On Tuesday night it drowned the miller and shut
      the sluice, and by cockcrow the dam will burst. Go down through the mill cellar and put iron in it. Don't let it
      talk. I shouldn't trouble the villagers, either; they are upset.”
    wants: >-
      The Lodger dead by morning, the dam down, and nobody left who can say why. He would rather not pay, and expects
      not to have to.
    knows:
      - label: Ask for something on account
        say: Naturally. One shilling, and the rest at the tithe barn when it is done. You'll find it quite new.
        then:
          - give: Bright new shilling
          - tip: >-
              Nobody rolls to persuade. You choose what to say, and what you have learned or picked up gives you more to
              say, so it is worth troubling the villagers.
            rule: social-skills
      - label: Ask why the village has not been cleared
        say: >-
          And have them catch their deaths on a hillside? There is a flood bell at the mill. I have told them to stay in
          their beds unless they hear it. Nobody could have foreseen any of this before Tuesday.

  - name: Hesper Mott
    places: The Eel and Basket
    text: The landlady is carrying the good pewter upstairs. There is not much of it. “Not that stool,” she says. “That's Wat's.”
    wants: Her spoons back, and somebody to take an interest in the miller's girl.
    knows:
      - label: Ask about the miller
        say: >-
          Owed everybody, till last year. Then he's flush, and that wheel going all night, and not a sack more flour to
          show for it. Same time as my spoons started walking. You want to talk to his Nan, up at the eel stage. She
          will have it he's alive, poor mite.
      - label: Buy broth all round
        costs: 4 copper
        say: It's eel. It's always eel. Get it down you.
        then: [{ heal: 1D4, everyone: true }]

  - name: Joan Tewk
    places: The forge
    text: The smith is a grey, square woman, greasing her tools and packing them in a barrel, so that they will float.
    wants: To be asked a sensible question. She does not volunteer, because the reeve is her landlord.
    knows:
      - label: Ask how the sluice could be shut
        say: >-
          It's a gate on a windlass, past the wheel. Wat keeps the crank. It's iron, the whole works, and the Lodger can
          no more touch iron than you can fire, so you tell me. I'll say this. I sold the reeve twelve feet of chain and
          a padlock on Saturday, and he hasn't got a goat.
        then: [{ set: who bought the chain }]
      - label: Show her the reeve's shilling
        has: Bright new shilling
        unless: false coin
        say: >-
          Listen. That should ring, and it goes *tock*. That's pewter, with a lick of silver on it. He paid me in the
          same, and I never thought to drop one. He pays the whole village.
        then: [{ set: false coin }]

  - name: Sexton Pell
    places: The chapel of the well
    text: A very old man is moving the hymn books up one shelf.
    wants: To be right about the Lodger, whom he saw once when he was six, and has been a little in love with since.
    knows:
      - label: Ask about the Lodger
        say: >-
          She fished me out when I was six, and smacked me. That's not a drowning sort of person. If you go calling, use
          her proper name, it's on the slate. And take some salt for the pike.

  - name: Nan Tarrant
    places: The eel stage
    text: >-
      She is about ten, in a man's coat. On the end of her string is a basket. “If you've come to kill her,” she says,
      “you're stupid.”
    wants: One grown person to look in the basket.
    knows:
      - label: Ask what is in the basket
        say: >-
          Crusts. I float the rent out, and she always eats it all. But since Tuesday I've sent a loaf every night, and
          the crusts come back. There's only one person leaves his crusts, and he's forty-four, and he's my dad.
        then: [{ set: the crusts }]
      - label: Promise to look for her father
        if: the crusts
        say: >-
          Then take her this one by hand, so she knows you're from me. And our dog's up there. Say “Bishop, bed,” like
          you mean it. And be polite to Thrum in the loft. He sees everything.
        then: [{ give: Nan's loaf, set: the dog's name }]

  - name: Thrum
    places: The sack loft
    text: >-
      On the highest sack, with his back to you, sits something like a hairy toddler. This is the mill's boggart. He has
      had no cream since Tuesday, and is not speaking to anyone.
    wants: Cream, quiet, and to have his sweeping noticed without being thanked for it.
    knows:
      - label: Ask how to deal with the four in the cellar
        if: The boggart's sulk
        unless: The coiners
        say: >-
          Don't hit 'em, they hit back. That Gannet's got a key to the chain. She thinks Reeve's her friend. Ask her
          what he promised, and then tell her where his bed is.

  - name: Gannet
    places: The mint
    unless: The coiners
    text: >-
      A long woman in a scale coat sits counting coins into bags, with a sword across her knees and a key round her
      neck. “If you're the charcoal, you're late,” she says. “If you're not, stay there till I get to five hundred.”
    wants: Her fifth of nine hundred gold, and a farm. She has hurt people, but would not drown a village, least of all from underneath.
    knows:
      - label: Ask if she knows that the dam is going
        say: >-
          It's meant to look that way. Keeps folk off, and gives us a good head of water for the last night. Crake's
          opening up before morning. Stands to reason. His own house is right under it, with all his nice things.
        then: [{ set: Crake's promise }]

  - name: The Lodger
    places: The Lodger's parlor
    text: >-
      In the middle stands a small, green, elderly woman with both arms over her head and her palms flat against the
      water. They are shaking. She looks at your weapons. “So he has found some,” she says. “Wipe your feet.”
    wants: To put her arms down. After that, her name, her loaf and her spare room back.
    knows:
      - label: Ask why she does not let go
        if: Her suspicion
        say: I signed a lease. Besides, I have known them all since they were paddling.

  - name: Wat Tarrant
    places: The spare room
    text: >-
      In the bed is a large, damp, living miller, with a lump on his head and his leg at a wrong angle. He is holding an
      iron crank well away from the furniture.
    wants: To get home to Nan, and for nobody to ask about the back cellar.
    knows:
      - label: Ask who put him in the water
        say: >-
          Josias Crake, with his walking stick, and he said “Excuse me” first. I let him the back cellar, see, and never
          asked what for. I'll say so to anyone, and take what's coming. Is my Nan eating?

  - name: The parish
    places: The tithe barn
    unless: proven
    wants: Someone to blame, and breakfast. It has deferred to Crake for twelve years, and needs three good reasons to stop.
    knows:
      - label: Ask why he began moving house on Monday
        say: Monday? But Wat didn't go in till Tuesday. There was nothing to move *for* on Monday.
        then: &point
          - &proven
            if: second point
            set: proven
            say: >-
              It has gone very quiet. Crake looks round at forty households, and for once cannot make the figures come
              out. “Excuse me,” he says, and is through the side door and onto his horse.
          - if: first point
            unless: second point
            set: second point
            as: Josias Crake
            say: This is hardly the time. I have served this parish for twelve years. Is somebody standing in front of my horse?
          - unless: first point
            set: first point
            as: Josias Crake
            say: There is a perfectly simple explanation, which I shall be glad to put in writing.
      - label: Drop his shilling on the threshing floor
        if: false coin
        say: That went *tock*. Here, so does mine. So do all of mine!
        then: *point
      - label: Pass round the shilling from the miller's box
        has: Spotted shilling
        unless: false coin
        say: That's pewter. That's just like the ones he pays us in. That's got a bit of Hesper's spoon in it!
        then: *point
      - label: Ask the smith who bought the chain on the sluice
        if: who bought the chain
        say: Speak up, Joan. *He* did? On Saturday? He hasn't even got a goat!
        then: *point
      - label: Ask to see the soles of his boots
        if: town boots
        say: That's blue clay. There's no blue clay but on the dam, and he told us he'd not been near it.
        then: *point
      - label: Read out the assayer's letter
        has: Assayer's letter
        say: This Friday? He never said a word. And there'd have been nothing here to assay, would there?
        then: *point
      - label: Show the miller's book
        has: Miller's book
        lacks: Coin dies
        say: “For not asking.” And that's him in the drawing. Wat's got the eyes very well.
        then: *point
      - label: Show the dies from the cellar
        has: Coin dies
        say: That's the king, that is, backward. And that's the reeve's own stocking they're wrapped in.
        then: *point
      - label: Call on Gannet
        if: Gannet turned
        say: Who's she? She says she's his partner. She says it a good deal more strongly than that.
        then: *point
      - label: Let the miller speak
        if: miller saved
        say: It's Wat! He's not drowned! Hush, what's he say? With a *stick*?
        then:
          - *proven
          - set: [first point, second point]
            unless: proven
            as: Josias Crake
            say: My dear Tarrant, you have had a knock on the head. It is one man's word. Has anybody anything else?
