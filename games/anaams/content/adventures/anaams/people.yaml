people:
  - name: The landlady
    places: The Last Chance
    text: The landlady brings eggs, and glances from your hats to the next free peg.
    wants: Her chimney back. She has been cooking in the yard since March.
    knows:
      - label: Ask how the others lost
        say: >-
          Went off like damp squibs, every one. The Archmage of Ys managed a sort of pop. And such lovely people, too.
          They'd all stopped to help somebody on the way. It's a shocking unlucky road.
      - label: Ask about the rules
        say: >-
          One of you against him, till somebody drops or gives in. Be in the ring by noon, or it's forfeit. The Marshal
          comes from the city, and she's straight, but she won't hear a word without it's in writing and there's a
          witness.

  - name: Posy
    places: The Village Green
    if: Posy up
    text: The child looks you over. "Posy," she says. "I usually get longer than that."
    wants: A better part.
    knows:
      - label: Ask her how often she falls down the well
        say: >-
          Only for duels. I took over from my sister. It's all in the book in the barn. If you see Uncle Wat, tell him my
          ladder's loose. He went up at five to set the quarry and he never came back for his breakfast, which isn't like
          him.
        then: { set: Suspicious }

  - name: Wat
    places: The Quarry
    if: Wat freed
    text: >-
      The leg is really broken. "Wat," says the man, when he can. "Carpenter. I do the Warden's disasters, to use you
      people up. I was just putting out the canvas rock when the real one came down. Three carts have gone by, and they
      all said how good I'd got. Put me on the barrow, would you? I'd like a word with that Marshal."
    wants: To build one thing that is not meant to fall down.
    knows:
      - label: Ask how Thrale fights
        say: >-
          Big. He's never had to be careful, so it's five nells a time, and near half of them go off in his face. And he
          couldn't dodge a cow. Keep yours smaller, and keep moving.

  - name: Sir Auberon
    places: The Warden's Lawn
    text: >-
      Sir Auberon Thrale is pink, stout and beautifully rested. "My dear colleagues! I hear that the road was dreadful.
      I do hope you haven't tired yourselves."
    wants: Never to find out how good he really is.
    knows:
      - label: Tell him that you know about the road
        if: Suspicious
        unless: Exposed
        say: >-
          I have never made anyone do anything. I put an opportunity for kindness in their way, and they take it. Most of
          them tell me that it was the best morning of their lives.

  - name: The Marshal
    places: The Warden's Lawn
    text: The Marshal, a gray woman with a watch, has come up by the private drive, as she always does.
    wants: Everything in order, and the two o'clock coach.
    knows:
      - label: Show her the prompt book
        has: The prompt book
        unless: Wat freed
        say: >-
          Sir Auberon tells me that this is a play that he is writing. Have you anyone who will swear otherwise? Then it
          is a play.
      - label: Wheel Wat forward to tell his story
        if: Wat freed
        lacks: The prompt book
        say: >-
          I am sorry about the leg. But it is a carpenter's word against a Warden's, and I have nothing in writing.
          Somebody get that man a drink.
      - label: Give her the prompt book, and wheel Wat forward
        if: Wat freed
        has: The prompt book
        say: >-
          Thirty-one times. And I thanked you for the use of the drive. There is no rule against it, Sir Auberon, but
          there is one against obstructing the highway. You will put back that bridge, from here, now. Then you will
          drain that well. Then you will fight.
        then:
          - set: Exposed
            take: The prompt book
            say: >-
              It takes all his Earth and all his Water, and one of the spells goes off in his waistcoat. He comes back to
              the ring with nothing but Lightning, looking like a man who has had a long walk.
