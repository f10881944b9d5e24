adventure:
  name: The Undefeated
  game: freeform
  magic: anaams
  blurb: The Warden of Ketter Hill has won thirty-one duels. Yours is at noon, and it is only a short walk.
  text: >-
    Sir Auberon Thrale is Warden of Ketter Hill, and may tax what he likes until another mage beats him in the ring. He
    has lately started on chimneys. Thirty-one challengers have walked up that hill, some of them famous, and he has
    beaten every one without seeming to try. The valley has passed a hat round once more, and what was in it came to
    you.
  notes: |-
    Thrale is a good mage and a better manager. His challengers lose because they arrive empty, and they arrive empty because he stages a morning of emergencies along the road: a bridge down, a rick on fire, a child in a well. Decent people spend their manna on them.

    Let the players work this out and feel clever. Then comes the quarry, where the accident is real, and much less convincing than the others.

    Each hero is a master of one school, with 16 nells and no time to regain any. Whatever bars the road yields to manna, to a risky roll, or to time, and there are five hours for a walk of two. One hero fights the duel, so a party does well to choose its champion early and let the others do the spending.

    With the prompt book from the barn, or Wat's word from the quarry, the party knows the trick. With both, the Marshal makes Thrale mend the bridge before he fights, and he enters the ring with one school instead of three.
  start: The Last Chance
  hour: 7
  party: 2
  search: { roll: Intelligence }
  fallen: Thirty-two
  settings: { anaams.effects: lands }

heroes:
  - name: Maud Tallow
    text: A master of Fire, who runs a bakery. She has not bought kindling in twenty years.
    figures: { Hit points: 36, Strength: 12, Dexterity: 12, Constitution: 13, Intelligence: 13, Charisma: 12 }
    magic: { preset: master, schools: Fire }
  - name: Osric Fenn
    text: A master of Water, and of drainage generally. He will tell you about it.
    figures: { Hit points: 36, Strength: 10, Dexterity: 12, Constitution: 12, Intelligence: 15, Charisma: 9 }
    magic: { preset: master, schools: Water }
  - name: Big Annis
    text: A master of Earth, and the parish gravedigger. Slow to move, like her school.
    figures: { Hit points: 42, Strength: 16, Dexterity: 9, Constitution: 16, Intelligence: 11, Charisma: 10 }
    magic: { preset: master, schools: Earth }
  - name: Jory Kite
    text: A master of Air, who sells wind to millers. He hits softly and is seldom where you aimed.
    figures: { Hit points: 36, Strength: 9, Dexterity: 17, Constitution: 11, Intelligence: 12, Charisma: 14 }
    magic: { preset: master, schools: Air }
  - name: Doctor Quill
    text: A master of Lightning, asked to leave two universities, one of which is still standing.
    figures: { Hit points: 30, Strength: 8, Dexterity: 11, Constitution: 10, Intelligence: 17, Charisma: 8 }
    magic: { preset: master, schools: Lightning }
  - name: Mother Haw
    text: A master of Animals. She is eighty, and every wasp in the valley owes her a favor.
    figures: { Hit points: 36, Strength: 8, Dexterity: 11, Constitution: 14, Intelligence: 14, Charisma: 16 }
    magic: { preset: master, schools: Animals }

events:
  # An event introduces anyone who is new, and these two turn up after the party has arrived.
  - { name: Posy appears, after: 0, if: Posy up }
  - { name: Wat speaks, after: 0, if: Wat freed, then: { set: Suspicious } }
  - name: Eleven o'clock
    after: 4
    then:
      - say: Down in the valley a church clock has struck eleven.
  - name: Noon
    after: 5
    then:
      - end: By default

endings:
  - name: Thirty-one and one
    won: true
    text: |-
      Sir Auberon sits on the grass and looks at his hands. "But it was all arranged," he says. The Marshal lifts the chain of office off over his head, as one might take a thing from a dog.

      The chimney tax is gone by supper. Wat comes to the bonfire on a door, with his leg in splints, and stays on as your clerk of works. Within the year the valley has a bridge that stays up, and a very good amateur theater.
  - name: The new Warden
    won: true
    text: |-
      Sir Auberon gives up the chain of office with something like relief. "You know when to walk on," he says. "It is the whole art of government. You'll do very well here."

      The chimney tax is gone by supper. About then they find Wat the carpenter in the quarry, where he has been lying under a rock since morning. He lives, and does nicely on the one leg. He always touches his cap to you, and you take to going round by the other road.
  - name: Thirty-two
    text: |-
      You wake at the Last Chance, in a bed that is kept for the purpose. Sir Auberon has sent a pineapple, and a note to say that it was the closest thing he can remember. The landlady has a drawer full of those notes.

      In the spring he starts on windows.
  - name: By default
    text: |-
      Noon strikes. On the lawn the Marshal calls your names three times, shuts her watch, and writes a short word in her book. Sir Auberon is said to be desolated, and goes in to lunch.

      The valley is very nice about it. Nobody asks for the money back, though several people mention the amount.
