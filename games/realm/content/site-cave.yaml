sites:
  - name: Cave
    icon: cave
    layout: caves
    terrains: [hills, mountains, forest, heath]
    least: 5
    most: 10
    roles: [beast, monster, folk]
    lair: true
    names:
      - "{stem} Hole"
      - "{name}'s Pot"
      - "{stem} Swallet"
      - "{name}'s Parlour"
      - The {stem} Gullet
      - "{stem} Cavern"
      - "{name}'s Chimney"
    outside:
      - A stream runs into the ground at {place}, and nobody has ever found where it comes out.
      - The mouth of {place} is low and wide, with ferns for a moustache.
      - You feel {place} before you see it, as a cold draught about the ankles.
      - Somebody once put a hurdle across {place} to keep the sheep out. It has been pushed flat, from inside.
      - A thorn tree leans over {place}. The rags tied to it are all on the side away from the hole.
    builders:
      - name: a hermit with a pick and forty years
        signs:
          - A prayer is cut in the rock, a letter a day by the look of it.
          - Two hollows are worn in the floor, a knee's width apart.
          - A shelf has been pecked out of the wall, just big enough for one bowl.
          - "Scratched at eye level: GO AWAY, AND BLESS YOU."
      - name: hunters who had no iron
        signs:
          - Red hands are printed on the roof. One lacks a finger, and turns up again and again.
          - Flakes of flint lie in a fan, round the place where somebody sat.
          - A deer is drawn on the wall in four strokes of soot. It could not be done in three.
          - A bone needle is stuck in a crack, for safe keeping.
      - name: cheesemakers who wanted a cool cellar
        signs:
          - Rows of peg holes run along the wall, where there were shelves.
          - Rings are stained on the rock, dozens of them, all the size of a hat.
          - A scrap of muslin has been turned to stone by the drip.
          - The mould here is blue, and smells expensive.
    fates:
      - name: the stream came back in a single night
        signs:
          - Straw is stuck to the roof, all combed one way.
          - A stool is wedged in a crack, well above your head.
          - Fine silt lies over everything, still in ripples.
          - A line of dried scum runs round the wall, a hand below the roof.
      - name: the roof fell on those who were sheltering there
        signs:
          - A slab the size of a barn door lies flat, with the corner of a blanket showing.
          - Overhead is a great scar of clean rock.
          - Somebody has tried to lever up a boulder with a ladle.
          - Eleven days are scratched on the wall, and the start of a twelfth.
      - name: the sheriff smoked out the outlaws who had it next
        signs:
          - The soot is thickest low down, where soot should not be.
          - A rag has been stuffed into a crack, and a shirt after it.
          - A crossbow bolt lies here, with the county's mark on the shaft.
          - Half-burnt furze has blown in and drifted against the wall.
    entrance:
      name: Cave mouth
      stamps: [rock, bush, bones]
      text:
        - Daylight comes in about ten feet, and thinks better of it.
        - Dead leaves lie knee deep, with a groove down the middle where things have been dragged.
        - The ferns give way to moss, the moss to slime, and the slime to bare rock.
        - The drip from the overhang has drawn a line across the floor. It finds your neck as you cross.
    rooms:
      - name: Dripping gallery
        stamps: [rock, rubble]
        water: true
        text:
          - Water falls from a hundred points, each keeping its own time.
          - The roof is hung with stone straws, and each has a drop on the end.
          - It is raining in here, slowly. It is probably last year's rain.
      - name: Black pool
        stamps: [rock, rock]
        water: true
        text:
          - You take the pool for more floor until your foot is in it.
          - The water is so still that the roof seems to go down as far as it goes up.
          - A pebble rolls into the pool. You can watch it sinking for a long time.
      - name: Squeeze
        stamps: [rock, rock, rubble]
        text:
          - The walls lean together. You go sideways, breathing out.
          - The rock is polished at the height of a hip, and there is a button on the floor.
          - The roof comes down by inches, until you are carrying your pack in your teeth.
      - name: Organ loft
        stamps: [pillar, pillar, rock]
        text:
          - Pipes of wet stone stand in ranks. One hums when your sleeve brushes it.
          - Roof and floor have been growing toward each other, and in places have met.
          - The stone hangs in folds, so thin that it shows pink at the edges, like an ear.
      - name: Bone heap
        stamps: [bones, bones, rock]
        text:
          - Sheep, mostly. You decide not to go into the rest.
          - The bones at the bottom are brown, and belonged to something with a tooth as long as your arm.
          - Everything that has fallen in from the hill for a thousand years has ended up here, in order.
      - name: Sand floor
        stamps: [rock, rubble]
        text:
          - The floor is dry white sand, and takes a very good print.
          - A beach, complete with small shells, a long way from any sea.
          - Sand has banked against one wall. After so much rock it is like walking on a bed.
      - name: Chimney foot
        stamps: [rubble, bush, bones]
        text:
          - Far overhead is a crumb of sky. One pale nettle lives on it.
          - A crack goes up out of sight, and the wind plays it like a jug.
          - Twigs and snail shells lie in a neat cone, under a hole no wider than your fist.
      - name: Boulder hall
        stamps: [rock, rock, rock, rubble]
        text:
          - Rocks as big as cottages lie about, with lanes between them.
          - One boulder rests on another by a corner. You find that you are whispering.
          - The floor is all edges, and every third stone tips.
      - name: Clay wallow
        stamps: [pit, rock]
        water: true
        text:
          - Yellow clay takes hold of your boots and lets go with a kiss.
          - The floor slopes, and is greased. You arrive at the bottom sooner than you meant to.
          - Everything here is the same colour of mud, and shortly so are you.
      - name: Whispering dome
        stamps: [rock, pillar]
        text:
          - Your own breathing comes round the wall and arrives behind you.
          - The roof is as smooth as the inside of a bowl. A cough lasts a quarter of a minute.
          - Water is talking somewhere in the rock. It always seems about to come to the point.
    secretRoom:
      name: Crystal pocket
      stamps: [rock, chest]
      text:
        - The walls are furred with crystals, like the inside of an old honey pot.
        - A dry hollow the size of a box bed. Somebody thought well enough of it to sweep.
        - White spar covers everything, and none of it has ever been chipped.
        - The air has been shut in so long that it tastes of nothing at all.
    heart:
      name: Deep den
      stamps: [bones, rock, sacks, rubble]
      text:
        - This is the one dry, level, draughtless spot in the hill, and it has never lacked a tenant.
        - The cave opens out like a church. Where the altar would be is a heap of bracken.
        - The walls are rubbed smooth to shoulder height. It is warmer here than you would like.
        - Whatever has been carried into the hill has been carried this far, and dropped.
    prizes:
      - Lump of blue spar
      - Silver-mounted hunting horn
      - Pedlar's roll of lace
      - Carved tusk
      - Gilt spurs
      - String of amber beads
