sites:
  - name: Vault of the Ancients
    icon: ruin
    layout: halls
    terrains: [mountains, hills, heath, forest]
    least: 12
    most: 25
    roles: [monster, dead]
    ancient: true
    names:
      - The {stem} Vault
      - The Giants' Cellar at {stem}
      - "{name}'s Descent"
      - The {stem} Lid
      - The Deeps of {stem}
      - "{name}'s Mistake"
      - The Sealed House of {stem}
    outside:
      - All that shows of {place} is one slab, the size of a churchyard, pushed a little to one side.
      - Rain does not fall on {place}. There is a dry square, with a sharp edge.
      - Stone posts ring {place}, each carved with a screaming face. It was the only way they had of writing *keep out*.
      - The hill over {place} has four flat sides. The turf has never really taken.
      - Your teeth begin to ache a furlong from {place}, and every buckle hums.
    builders:
      - name: the Ancients, to hold the plunder of nine nations
        signs:
          - Nine kings are painted in a row, being used as a bench.
          - A scrap of lovely foreign carving has been built into the wall, upside down.
          - A tally runs along the wall, in cartloads.
          - A mural shows a city, and then the same place with a neat heap.
      - name: lords of the Ancients who meant to sleep out the end of the world
        signs:
          - A mural shows fire falling on everybody, and a few tall people lying comfortably underneath.
          - A list of names is cut here. Some have been struck out, and others squeezed in.
          - Painted servants stand along the wall, each with a real hole in the chest, for winding.
          - A picture shows the tall people coming up into an empty land, and looking pleased.
      - name: a sorcerer of the Ancients, as a prison for his rivals
        signs:
          - One small bald figure is in every mural, standing on someone.
          - A ring of signs is cut in the floor, facing inward.
          - A row of handprints is sunk in the stone, each with its fingers broken.
          - A carved ear sticks out of the wall. There is another a few yards on.
    fates:
      - name: the keepers were forgotten and never relieved
        signs:
          - A count of days begins neatly, and goes on over the murals.
          - A guard's badge has been cut down to fit a child.
          - A mattress has been picked apart and sown with mushrooms.
          - Somebody has drawn the sun from hearsay. It has legs.
      - name: one of its spells slipped and took the others with it
        signs:
          - A block the size of a cottage has turned half round in the wall.
          - A spear is sunk in the floor to the middle, without a crack, and so is the hand.
          - A row of carved signs is burnt black, each a little worse than the one before.
          - A spilled drink hangs in the air, with dust on it.
      - name: something that was kept there let itself out
        signs:
          - A bronze staple as thick as your leg has been pulled straight.
          - Four grooves run along the wall, level, at a walking pace.
          - A barricade was built here, facing inward. It has a hole in it.
          - Something has stopped at the mural and corrected its own picture.
    entrance:
      name: Plug stone
      stamps: [rock, rubble, pillar]
      text:
        - The stone that sealed the place stands aside, on one corner, and turns a little in the draught.
        - A warning is painted in pictures, for the benefit of foreigners. It is very clear.
        - The floor slopes inward, polished by the dragging of heavy things. None was dragged out.
        - The air is dry and tastes of thunder.
    rooms:
      - name: Tally hall
        stamps: [table, shelves]
        text:
          - The walls are covered with strokes. They had no sign for any number above one.
          - Knotted cords hang in thousands, and one of them is still adding knots.
          - Clay tablets are stacked to the roof. The bottom ones were not allowed to dry.
      - name: Jar store
        stamps: [barrel, barrel, barrel]
        text:
          - Jars stand in ranks, every one leaning. Some are stoppered with lead, and those are warm.
          - The potter has left his thumbprints all over, and in one place his thumb.
          - One jar mutters as you pass, and the next tells it to be quiet.
      - name: Hanging stones
        stamps: [rock, rock, rock]
        text:
          - Spare blocks are stored here, in the air.
          - A stone as big as a barn hangs at the height of your hat. There is a flat thing under where it used to be.
          - Pebbles drift about the room, and click.
      - name: Guard post
        stamps: [bench, statue, table]
        text:
          - The spears are sticks with flints tied on. One has been leant on the wall, and sunk a foot into it.
          - A stone sentry has been roughed out as far as the scowl.
          - A game of knucklebones was left unfinished. The knuckles are not a sheep's.
      - name: Cistern
        stamps: [well, pillar]
        water: true
        text:
          - The water stands in a block in the middle of the floor, with nothing round it.
          - It rains here, from the roof into a tank, on a space the size of a bed.
          - The tank is cracked from top to bottom. The water has been told not to notice.
      - name: Conquest gallery
        stamps: [statue, pillar]
        text:
          - The mural is a war. The losers have been given much more expression.
          - Heaps are painted along the wall, of hands, ears and so on, with a clerk by each.
          - The horses look like tables, but the painter knew just how a man falls.
      - name: Sleepers' shelves
        stamps: [coffin, coffin, coffin]
        text:
          - Stone troughs line the wall, furred with frost. The lids do not fit.
          - Each bed has a small light at its head. All have gone out but one, and that bed is empty.
          - The couches are seven feet long, with a strap.
      - name: Lamp room
        stamps: [shelves, fire]
        text:
          - Lumps of daylight are stacked in baskets. It was a dull day.
          - Rough stones glow on a shelf, in every shade from noon down to dusk.
          - The light here comes from nowhere, and you have no shadow to keep you company.
      - name: Chain room
        stamps: [pillar, pit, bones]
        text:
          - The links are as long as your arm, and not one is properly closed. They never needed to be.
          - A chain rises from the floor, taut, and ends in the air.
          - Collars hang in order of size, from a wrist to a cartwheel.
      - name: Map floor
        stamps: [table, rock, rug]
        text:
          - The county is modelled on the floor in clay. There is forest where the town is, and a town where there is nothing.
          - Real water runs in the little rivers. You step over a very small cloud.
          - A map is cut in the slab, and several places on it have been ground out with a heel.
      - name: Menagerie
        stamps: [pit, bones, bones]
        text:
          - Each pit has a picture of its tenant. You had hoped that the painter was at fault, but the bones agree.
          - The feeding troughs have steps up to them, and a little rail.
          - Claw marks go up the wall, across the roof, and down the other side.
      - name: Foundry
        stamps: [fire, crate, rubble]
        text:
          - They melted bronze here with a word, and poured it into holes scraped in the floor.
          - The spoiled castings are heaped on one side, and the good ones on the other. You cannot tell which.
          - A puddle of metal is still red, under a skin of dust.
      - name: Slave barracks
        stamps: [bed, bed, bones]
        text:
          - The sleeping shelves are a foot apart.
          - Someone here wove a grass mat, and it is the best-made thing in the place.
          - A hollow is worn in the wall by the water trough, where thousands leant one hand.
      - name: Mirror walk
        stamps: [pillar, statue]
        text:
          - Slabs of black glass show the room as it was, crowded. You keep to the middle.
          - Your reflection is wearing a collar.
          - The mirrors are so badly ground that you are three people, and one is not keeping up.
      - name: Weighing room
        stamps: [table, sacks, pillar]
        text:
          - A stone beam hangs level, with a pan at each end. It dips as you come in.
          - The weights are carved as heads, or at any rate are heads, and stone.
          - Both pans are empty, and one is hard down on the floor.
      - name: Still room
        stamps: [table, chair]
        text:
          - A dropped cup has not yet reached the floor. It has about a year to go.
          - Your footsteps arrive some time after you do.
          - Bread lies on a slab, steaming. It has been just out of the oven since before there were kings.
      - name: Trophy hall
        stamps: [statue, shelves, chest]
        text:
          - Other people's gods stand along the wall, with rings through their noses.
          - Crowns have been nailed up in rows, like moles on a gate.
          - A whole ship has been brought here, somehow, and the wave that it was on.
      - name: Humming chamber
        stamps: [pillar, altar]
        round: true
        text:
          - A plain grey pillar hums. After a minute you cannot remember your mother's name, and then it comes back.
          - A stone ball spins in a socket. Everything in the place seems to depend on it, and it has a wobble.
          - Blue light crawls over the joints of the wall, looking for something to do.
      - name: Unfinished hall
        stamps: [rubble, rock, rock]
        text:
          - The rock has been scooped out like butter, and you can see the marks of the fingers.
          - A block has been left halfway out of the wall, still soft at one corner.
          - The mural is only sketched. The victims are done, and the place for the lord is blank.
      - name: Judgement seat
        stamps: [chair, pit, pillar]
        text:
          - A high seat faces a small round hole. There is no third piece of furniture.
          - The law is painted on the wall, in twelve pictures. The penalty is one picture.
          - As you cross the middle of the floor, you feel a strong wish to own up.
      - name: Seed store
        stamps: [sacks, barrel, shelves]
        text:
          - Bins of seed are labelled with pictures of the plant, and of what it does to people.
          - Something sprouted here, reached the roof, and was turned to stone in the nick of time.
          - The barley is as big as beans. The scoop is a piece of skull.
      - name: Feasting floor
        stamps: [table, bench, fire]
        text:
          - The table is forty feet of polished agate. They ate off it with their hands.
          - A mural of a famine has been placed where the diners could enjoy it.
          - Bones were thrown over the shoulder here, and have banked up like a hedge.
      - name: Bath
        stamps: [fountain, bench]
        water: true
        round: true
        text:
          - The water is still hot. The soap is a lump of fat and ashes.
          - A pool is sunk in the floor, with a ledge for the bather and a ring for the attendant.
          - Steam rises, gathers under the roof, and goes back in.
      - name: Stone garden
        stamps: [tree, bush, statue]
        text:
          - Trees stand in rows, perfect to the last leaf. No Ancient ever carved so well, and these were not carved.
          - The statues here are all of people turning to run.
          - A stone bee lies under a stone rose.
    secretRoom:
      name: Builders' gap
      stamps: [bones, chest]
      text:
        - The slaves left a hollow here that is on no plan, and furnished it with what they could steal.
        - Names cover the wall, very small, in a dozen kinds of writing.
        - There is no magic here at all. Your teeth stop aching.
        - Two great blocks fail to meet. What has been pushed between them was meant to be fetched later.
    heart:
      name: Inmost keep
      stamps: [altar, chest, pillar, statue]
      text:
        - Six slabs make the room, and each is the largest stone that you have ever seen.
        - Rings of signs cover the floor, one inside another, closing on a plinth like a badly made cheese.
        - There are no murals here. They had come to something that they did not care to draw.
        - The whole weight of the place bears on this room, and you can hear it being borne.
    prizes:
      - Crown of a forgotten nation
      - Stone that gives light
      - Crooked gold ingot
      - Star sapphire in a clay setting
      - Tablet of lapis
      - Black glass mirror
