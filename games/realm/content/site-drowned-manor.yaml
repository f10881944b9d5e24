sites:
  - name: Drowned manor
    icon: house
    layout: halls
    terrains: [marsh, fields]
    least: 6
    most: 11
    roles: [dead, fairy, beast, monster]
    names:
      - "{stem} Hall"
      - "{stem} Moat"
      - "{name}'s Court"
      - Sunken {stem}
      - "{stem} Old Place"
      - "{name}'s Dower"
      - "{stem} in the Water"
    outside:
      - The moat of {place} has come indoors.
      - An avenue of dead limes leads to {place}, getting shorter as the water deepens.
      - There are two of {place}, one upside down, and that one is in better repair.
      - The chimneys of {place} stand out of the reeds, each at its own angle.
      - A mounting block stands before {place}, with a punt tied to it.
    builders:
      - name: a wool merchant who wanted to be a gentleman
        signs:
          - The arms on the wall are very new, and have a great deal in them.
          - A merchant's mark has been plastered over, and the damp has brought it back.
          - Ancestors are painted along the panelling, all by one hand and in one week.
          - The stonework turns out, where it has peeled, to be brick.
      - name: a judge, out of presents from both sides
        signs:
          - A carved Justice holds up her scales. Her blindfold has slipped.
          - Lawyers' tape drifts about your feet, yards of it.
          - A beam is inscribed FROM A FRIEND. So is the beam opposite, in different lettering.
          - "A motto runs along the cornice: I HEAR ALL PARTIES."
      - name: an old family that lived on eel rents
        signs:
          - Three eels are knotted on a shield, over the words WE HOLD FAST.
          - A five-pronged spear hangs on the wall, where another house would have a sword.
          - Children's heights are notched on a post, three hundred years of them.
          - A rent table is painted here, reckoned in sticks of twenty-five.
    fates:
      - name: the dyke broke during a wedding
        signs:
          - A garland of wire and rag has caught on a nail, above the tide line.
          - A small satin shoe lies in the silt.
          - Two initials are painted in a knot, and the paint had not dried.
          - A bagpipe hangs from a rafter, where somebody put it to be safe.
      - name: it sank an inch a year while the family took no notice
        signs:
          - There are three floors here, one laid on another.
          - The furniture has been stood on bricks, and the bricks on other bricks.
          - A picture has been rehung so often that the nail holes make a ladder.
          - A note to the servants says that the word is *dew*.
      - name: a tenant with a grudge opened the sluices
        signs:
          - A sluice key has been left where it would be found, with a ribbon on it.
          - A notice to quit is nailed to the wall, by the person it was sent to.
          - "Daubed above the waterline: NOW YOU HAVE THE MEADOW."
          - A steward's book lies open at a fine of one cow, from a man with one cow.
    entrance:
      name: Porch
      stamps: [bench, reeds]
      water: true
      text:
        - Duckweed parts before you and closes behind, like a good servant.
        - Pattens are set out in a row, for keeping the feet dry. They are afloat.
        - The knocker is a brass hand, just touching the water.
        - There is a seat on either side, and a mussel bed under each.
    rooms:
      - name: Buttery
        stamps: [barrel, barrel]
        water: true
        text:
          - The casks have risen, and nudge each other when you move.
          - Pewter mugs hang on their hooks, each exactly full.
          - A tap was left running here. It no longer signifies.
      - name: Kitchen
        stamps: [fire, table]
        water: true
        text:
          - The spit is under water, and has been dressed with weed.
          - Bowls sail slowly round the table, in order of size.
          - The bread oven is just above the flood, and is the driest place in the house.
      - name: Parlour
        stamps: [chair, table, rug]
        water: true
        text:
          - The carpet lifts at each step, and sighs.
          - Two chairs are drawn up to a hearth with a lily in it.
          - The panelling has swollen, and bulges like a man after dinner.
      - name: Long gallery
        stamps: [statue, bench, rug]
        text:
          - The floor runs downhill. Everything round has gathered at one end.
          - Portraits line the wall, and mould has given them all beards.
          - Ripples of light go along the ceiling, up and down, as the ladies used to.
      - name: Best bedchamber
        stamps: [bed, chest, chair]
        text:
          - The bed curtains have drunk the water up to the tester, and are green to match.
          - The feather bed has sprouted cress.
          - A warming pan has been left between the sheets. It was a kind thought.
      - name: Nursery
        stamps: [bed, chair, chest]
        water: true
        text:
          - A cradle is moored to the bedpost by its own blanket. It is empty, and you are glad.
          - A wooden horse stands in the water up to its painted nose.
          - The alphabet goes round the wall, and under at M.
      - name: Chapel
        stamps: [altar, bench]
        water: true
        text:
          - The font is the one thing here with no water in it.
          - The hassocks have floated up to the altar rail and stay there, bobbing.
          - A brass knight lies under a foot of water, with his hands together like a diver.
      - name: Steward's office
        stamps: [table, shelves, chest]
        text:
          - The rent rolls have swelled and burst their pigeonholes.
          - A map of the estate hangs here. The blue has run, and it is now correct.
          - Ink has crept out of the ledgers, and the whole floor is faintly in debt.
      - name: Dairy
        stamps: [shelves, barrel]
        water: true
        text:
          - Slate shelves run round at the waterline. It has never been so beautifully cool.
          - A churn lies on its side, gulping.
          - The cream pans are set out, each with a skin of green.
      - name: Linen room
        stamps: [shelves, chest]
        text:
          - The sheets are still in their folds, and could be cut like cheese.
          - Something white wraps itself round your leg. It is a pillowcase.
          - Under the smell of pond there is still a little lavender.
    secretRoom:
      name: Dry closet
      stamps: [chest, shelves]
      text:
        - The walls are lined with lead, and the dust is a pleasure to see.
        - Somebody carried the things that mattered up here, and one of them was a doll.
        - A cupboard behind the chimney, with a candle, a cushion and a book left face down.
        - It has been caulked like a boat. One person in this house knew what was coming.
    heart:
      name: Great hall
      stamps: [table, chair, fire, pillar]
      water: true
      text:
        - The high table stands on its dais like a quay.
        - Banners hang from the hammer beams, and trail their ends in the water.
        - The hall is a black pond with a very fine roof.
        - The table is laid for twenty. The water has come up exactly to the cloth, and stopped.
    prizes:
      - Silver ship for the table
      - Pearl headdress
      - Mazer with a gilt rim
      - Silver ewer and basin
      - Coral rosary
      - Glass goblet in a leather case
