sites:
  - name: Plague village
    icon: house
    layout: halls
    terrains: [fields, heath, forest, marsh]
    least: 6
    most: 11
    roles: [dead, beast, folk]
    names:
      - Old {stem}
      - "{stem} Parva"
      - Dead {stem}
      - "{stem} Without"
      - "{name}'s End"
      - Nettle {stem}
      - Silent {stem}
    outside:
      - The street of {place} is a green trough, with a clump of nettles for each house.
      - At the bounds of {place} is a stone with a hollow in it, for vinegar. Nobody has come for the last loaf.
      - The roofs of {place} are gone, and the walls are going. The cellars are as good as ever.
      - A plough stands in the field at {place}, halfway along a furrow, with a tree through it.
      - The apples still ripen at {place}. No boy in the county has ever stolen one.
    builders:
      - name: weavers, who liked a damp cellar
        signs:
          - Clay loom weights lie in a row, where the threads let go.
          - A shuttle has been used to wedge a shelf.
          - The wall is blue to the elbow, from people wiping their hands.
          - Teasels hang from a nail, in a bunch as big as a sheep.
      - name: brewers, who dug until their cellars met
        signs:
          - Two kinds of brickwork meet here, a foot out of true.
          - A pair of grooves is worn in the floor, a barrel's width apart.
          - An ale stake leans in the corner, with the ghost of a bush on it.
          - A bung has been hammered into the wall, where somebody dug too near the brook.
      - name: tenants with a good deal to hide from the tithe
        signs:
          - A corn bin here is a foot deeper inside than out.
          - Two tallies hang on one nail. The short one is marked FOR PARSON.
          - A bell wire runs along the roof, from the direction of the road.
          - There is a sty down here, with felt on the walls.
    fates:
      - name: the sickness came in a bale of cloth
        signs:
          - A length of good red stuff lies here, with the tongs that it was carried in.
          - A carrier's label says *From the city, a bargain.*
          - A list of names begins with the tailor, and goes on in order of who was best dressed.
          - A new coat has been half burnt, with the tacking still in.
      - name: the neighbours walled them in, sick and well together
        signs:
          - A patch of wall has the mortar squeezed out on this side. It was laid from the other.
          - "Chalked in large letters: WE ARE ALL BETTER NOW."
          - A basket hangs on a cord. The cord has been cut from above.
          - Spoons lie at the foot of the wall, worn down to the stems.
      - name: they shut themselves in to save the next parish
        signs:
          - An oath is written on the wall, with sixty marks under it.
          - A rota for nursing has been corrected until it is all one name.
          - A pair of walking boots has been handed in, and labelled.
          - "A note says: *Nobody has it at Overby. So that is all right.*"
    entrance:
      name: Cellar head
      stamps: [stairs, rubble, barrel]
      text:
        - A cross is daubed on the wall in red. It was good paint.
        - Bunches of rue hang overhead, and fall to dust as you duck.
        - A handcart has been left here, a long narrow one.
        - The floor is white with old lime, and it gets into your throat.
    rooms:
      - name: Bakehouse cellar
        stamps: [fire, sacks, table]
        text:
          - The loaves are still in the oven. They ring when tapped.
          - Each household's bread mark hangs on a nail. Most have been turned to the wall.
          - The dough rose, climbed out of the trough, and died on the floor.
      - name: Alehouse vault
        stamps: [barrel, barrel, bench]
        text:
          - Somebody has wiped the slate, and written ALL PAID.
          - The benches were brought down here, and the best barrel, and they made a night of it.
          - The mugs hang on named hooks, and nobody has borrowed anyone else's.
      - name: Sick ward
        stamps: [bed, bed, bed]
        text:
          - Pallets lie in rows, and then between the rows.
          - A cup stands by every bed, and one pair of worn-out slippers by the wall.
          - Blankets have been hung on strings, so that each could have a room to die in.
      - name: Lime pit
        stamps: [pit, bones, sacks]
        text:
          - The first were laid straight, with their hands folded.
          - The floor is white, and not flat.
          - A shovel stands upright in the lime. There was no one to do it for the last.
      - name: Apple store
        stamps: [shelves, crate]
        text:
          - The apples are set out so as not to touch. It is the same advice that the people had.
          - Rows of small brown wrinkled things still smell of autumn.
          - There was enough here for the whole winter. Hardly any has been eaten.
      - name: Herb-wife's cellar
        stamps: [table, shelves, fire]
        text:
          - Everything has been tried. The jars are empty, down to the one marked FOR HORSES.
          - Receipts are chalked up the wall, each with a line through it.
          - A string of dried toads hangs over a pan of onions.
      - name: Joiner's shop
        stamps: [coffin, coffin, table]
        text:
          - The first coffins are elm, with mouldings. The later ones were cupboards.
          - A measuring rod leans on the bench, with names chalked down it.
          - One box is better made than the rest, and is the joiner's own length.
      - name: Church crypt
        stamps: [altar, pillar, coffin]
        text:
          - The register lies open. The handwriting changes three times on one page.
          - Candle stubs cover every ledge, and then rushlights, and then twists of rag.
          - The squire's family has been moved up to make room.
      - name: Well cellar
        stamps: [well, barrel]
        water: true
        text:
          - The well has been boarded over, on suspicion.
          - Every house had its own bucket at the end. They stand a long way apart.
          - The water is clear and sweet, and had nothing to do with it.
      - name: Cottage undercroft
        stamps: [bed, chair, fire]
        text:
          - The pot is scoured and the hearth swept. She was not going to have people say anything.
          - Five pegs go down the wall in steps, with a hood on each.
          - A bowl has been left on the floor, with a great deal of food in it, for the cat.
    secretRoom:
      name: Last household
      stamps: [bed, chest, shelves]
      text:
        - Somebody walled in a bed and a year's food, and told no one. The food is all eaten, and the bed is made.
        - Keepsakes are ranged on a shelf, each labelled for a cousin in another parish.
        - It is clean here, and smells of vinegar even now.
        - The whole story is written on the plaster, ending *I feel quite well, and shall try the road.*
    heart:
      name: Tithe undercroft
      stamps: [pillar, pillar, sacks, chest]
      text:
        - The biggest vault in the village. They met here while there were enough to call it a meeting.
        - Each house left its goods to the next, and so everything has ended up here.
        - Every key in the village hangs on one pillar.
        - Benches face a chair. On the arm of it is a handbell, for anyone who wanted anything.
    prizes:
      - Parish chalice
      - Physician's silver pomander
      - Bride's gilt girdle
      - Guild loving cup
      - String of wedding rings
      - Pair of silver candlesticks
