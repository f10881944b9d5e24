adventure:
  name: The Drowned Mill
  game: roa
  blurb: The miller is missing, the mere is rising, and you have until cockcrow. It teaches the rules as it goes.
  text: |-
    It has rained for nine days. You have been on the road for all of them, and at the last crossroads there was a notice, which the carriers were all reading aloud to each other:

    *WANTED at Nether Sallow, persons with IRON and no family in the district. TEN GOLD. Ask for the Reeve.*

    You have iron. It is Thursday, about seven in the evening, and the village is a mile off, downhill.
  notes: truth.md
  start: The sunken lane
  hour: 19
  party: 4
  search: { roll: Noticing, adjust: 40 }
  fallen: Persons with iron
  settings: { roa.rounds: at-once }

heroes:
  - name: Maud Ferrer
    text: A knight with good armor and no land. Stands in front, rides anything, and knows a coat of arms when she sees one.
  - name: Osric Vane
    text: A hedge wizard. Makes light, fire and sleep, reads small print, and should be kept away from sharp things.
  - name: Tam Quill
    text: A cutpurse. Good with locks, walls and other people's pockets, and quick to notice what is out of place.
  - name: Brother Aldous
    text: A friar with a mace. Closes wounds by prayer or by bandage, and knows his herbs and his letters.
  - name: Wren Ashby
    text: A forester. Reads the ground like a letter, swims, and seldom needs a second arrow.
  - name: Gudrun Hale
    text: A smith turned sellsword. Whatever is made of iron, she can mend it, break it or tell you who forged it.

events:
  - name: Nine o'clock
    after: 2
    unless: The sluice gate
    then:
      - say: >-
          It has gone nine. Under the rain comes another sound, felt mostly in the feet: a long creak, like a basket
          with too much in it. That was the dam.
      - tip: >-
          One clock runs everything. A short walk takes five minutes and a search ten, and a slow way says how slow it
          is. Cockcrow is at five. There is time to be thorough, but not to be slow at everything.
        rule: calendar
  - name: Midnight
    after: 5
    unless: The sluice gate
    then:
      - if: The cellar
        say: Midnight has come and gone. The singing stops for breath, and the whole mill shivers until it begins again.
      - unless: The cellar
        say: >-
          Midnight has come and gone. All evening there has been a low note in the air, so steady that you took it for
          the wind. Now it stops for breath, and you know it for a woman singing. The ground shivers until she begins
          again.
      - unless: The mill yard
        say: Whatever is to be done will have to be done at the mill, and half the night is gone.
      - if: The meal floor
        draw: Things that the water brings
  - name: Two o'clock
    after: 7
    unless: The sluice gate
    then:
      - say: >-
          It is past two. The singing has grown hoarse. Somewhere a stone the size of a sheep lets go of the dam and
          bounds away down the valley. Cockcrow is at five.
      - if: The meal floor
        draw: Things that the water brings
  - name: Four o'clock
    after: 9
    unless: The sluice gate
    then:
      - say: >-
          It is past four, and there is a grey line in the east. The song is down to three notes, with gaps between them
          that you could drive a cart through. If the sluice is not open very soon, it will not matter.
  - name: The dam gives way
    after: 10
    unless: The sluice gate
    then:
      - say: Down in the village a cock crows. The singing goes on for one more bar, out of pride, and stops.
      - { if: village warned, end: High ground }
      - end: Cockcrow

endings:
  - name: Full measure
    won: true
    text: |-
      The king's assayer arrives at noon, expecting a month's work, and is handed Josias Crake tied to one of his own dining chairs. He is so put out that he pays the reward in full. You bite every coin.

      The mere goes down by inches. On Sunday the whole village walks up to the dam in its good clothes, and stands about, not knowing how to apologize to a pond. In the end the sexton reads out the lease, and Nan Tarrant floats a loaf with currants in it.

      The basket comes back with a pearl in it, and a message scratched on a mussel shell. *No currants.*
  - name: Short measure
    won: true
    text: |-
      Nether Sallow is still there, and forty households who might have been drowned are complaining about the mud. They stand you a breakfast. It is a good one.

      The king's assayer comes at noon. He finds bad silver in every purse in the village and no reeve to ask about it, so he fines everybody.

      Years later, in another county, you hear of a Master Josias Drake, who is very well thought of, and has just taken the lease of a mill.
  - name: The usual suspects
    text: |-
      Crake meets the king's assayer at the crossroads, and rides back with him, talking.

      By noon it is all quite clear. There is a mint under the mill. There are strangers in the village, armed, who were in that mill all night and cannot say what they were doing there without mentioning a boggart. The reeve is more sad than angry.

      You saved Nether Sallow, and you have until the spring assizes to be proud of it. Every week somebody sends in a loaf. It is always damp.
  - name: High ground
    text: |-
      The dam goes all at once. You ride it out on a piece of the mill roof, and fetch up in an orchard two miles down.

      Because you rang the bell, there is nobody in Nether Sallow when the water gets there. They watch from the hill in their blankets, and count each other twice. Then they look at the long brown smear where they used to live.

      The reeve says a few well-chosen words. They build again, higher up, on land that he happens to own.
  - name: Ten gold pieces
    text: |-
      She was not hard to beat. She never once took her hands from the roof.

      Then the mere comes down. It takes the mill and the dam, and four minutes later it takes Nether Sallow, where they had gone to bed easier for knowing that you were seeing to things. It leaves you in a hedge, alive.

      The reeve is a man of his word, and you find the purse hanging on the crossroads post. The coins are very bright. One of them bends.
  - name: Cockcrow
    text: |-
      The dam leans out over the valley like someone looking for a dropped spoon, and then there is no dam.

      You come to yourselves on a hillside, among dead fish. Where Nether Sallow stood there is a sheet of brown water with a weathercock in it.

      The inquiry finds that a water spirit did it, out of malice. The chief witness is the reeve, who by great good fortune had just moved house.
  - name: Persons with iron
    text: |-
      The last thing you hear is someone singing, a long way down, and getting tired.

      The notice stays up at the crossroads until the autumn, though there is no longer a village to ask in. Nobody comes to inquire after you. That was the point of the wording.
