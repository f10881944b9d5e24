sites:
  - name: Barrow
    icon: mound
    layout: halls
    terrains: [heath, hills, fields]
    least: 5
    most: 9
    roles: [dead, fairy, monster]
    names:
      - "{stem} Howe"
      - "{name}'s Low"
      - "{stem} Long Barrow"
      - King {name}'s Bed
      - The {stem} Tump
      - "{name}'s Grave"
      - "{stem} Knap"
    outside:
      - From a distance {place} looks like somebody asleep under a green blanket.
      - Every path for a mile bends a little, so as not to pass {place}.
      - The grass on {place} is long and sweet. Nothing has grazed it.
      - Two grey stones stand before {place}, with a third across them. A bowl of milk has been left, from as far off as an arm can reach.
      - Somebody began a trench into the side of {place}. The spade is still there.
    builders:
      - name: a horse people, for their queen
        signs:
          - Horses are pecked into the stone, all running inward.
          - A bronze bit lies on a ledge, worn nearly through.
          - A woman is carved here, twice the size of the men who hold her stirrup.
          - A plait of horsehair hangs from a peg, with one grey human lock worked in.
      - name: sea raiders, for a captain who died inland
        signs:
          - A ship is scratched on the wall, by someone who missed it.
          - Rows of rivets lie on the floor, in the curve of planks that have gone.
          - An oar has been built into the roof. It must have been carried for weeks.
          - Beach pebbles are set along the foot of the wall, a handful from each man.
      - name: the first farmers, for all their dead together
        signs:
          - Thigh bones are stacked in one niche and skulls in another. Nobody was anybody in particular.
          - A thumb has pressed a pattern round a pot of black barley.
          - A stone for grinding corn is set in the wall, worn to a saddle.
          - An ox is carved here, with more care than any of the people.
    fates:
      - name: the heirs came back for the grave goods
        signs:
          - Green stains on a ledge show where a row of things used to stand.
          - A clay seal has been broken, and pressed back with the same stamp.
          - A finger bone lies by itself, cut through just below the knuckle.
          - Someone has scratched a tally, divided it in three, and then in two.
      - name: one of the servants was shut in alive
        signs:
          - A lamp has been burnt dry, and the wick eaten.
          - The food jars have been opened, one at a time, and tidily stacked.
          - The clay between two stones has been picked out with a brooch pin, to the depth of an arm.
          - A cloak lies folded for a pillow, a long way from any of the proper graves.
      - name: a priest broke in to bless it and made things worse
        signs:
          - A holy sign has been daubed over the carving. The carving shows through.
          - A handbell lies here, squeezed flat.
          - Candle ends stand in a ring. Every one was blown out from the same side.
          - A page of a prayer book lies underfoot, with a sandal print on it, running.
    entrance:
      name: Portal stones
      stamps: [pillar, pillar, rubble]
      text:
        - The lintel is set low, so that everybody comes in bowing.
        - The blocking stone lies on its face. It has been there long enough to grow moss, but not much.
        - The wind stops here as if it had been told to.
        - Snail shells crunch underfoot. It smells of cold chalk.
    rooms:
      - name: Urn shelf
        stamps: [shelves, barrel, rubble]
        text:
          - Clay urns stand upside down in a row, each over its own small heap.
          - The pots are ranged by size. There are a good many little ones.
          - One urn has split, and let out a spill of grey grit and a tooth.
      - name: Feast chamber
        stamps: [table, bench, bones]
        text:
          - A meal was laid here for a long journey. The pork has not been touched.
          - A cauldron hangs from a chain, with a brown ring to show how much ale there was.
          - The mourners broke their cups when they had done. It seems to have been well attended.
      - name: Spear wall
        stamps: [shelves, bones]
        text:
          - Spearheads lie in a row at the foot of the wall, where the shafts let them down.
          - Every blade here has been bent double, so that it should be dead too.
          - Shield bosses stud the floor like mushrooms.
      - name: Cart grave
        stamps: [wheel, wheel, bones]
        text:
          - Two iron tyres lean on the wall, with nothing inside them.
          - A cart was taken apart to get it in here, and put together again slightly wrong.
          - The yoke is laid ready, and so is what is left of the team.
      - name: Spiral stone
        stamps: [pillar, altar]
        round: true
        text:
          - One line winds over the whole of a great slab. Your eye goes in and has trouble getting out.
          - Rings within rings are pecked in the rock, like rain on a pond.
          - The carving goes on round the back of the stone, where nobody living was meant to see it.
      - name: Stone cists
        stamps: [coffin, coffin, bones]
        text:
          - Stone boxes are sunk in the floor, each too short to lie straight in.
          - The lids are single slabs. One has a second slab on top, and a boulder on that.
          - The graves all point the same way, like boats at anchor.
      - name: Creep
        stamps: [rubble, rock]
        text:
          - The roof is four feet high. The builders did not expect to come often.
          - You go on hands and knees, over slabs that knock like teeth.
          - Roots hang through the roof, and comb your hair as you pass.
      - name: Burning floor
        stamps: [fire, bones]
        round: true
        text:
          - The clay is baked red in a patch about six feet by three.
          - Charcoal squeaks underfoot. Some of it is not charcoal.
          - A necklace has run in the heat, and set again as a blue puddle.
      - name: Offering pit
        stamps: [pit, altar]
        round: true
        text:
          - A round pit is full to the brim with hazelnut shells and antler.
          - A hollow in the floor has had something poured into it, yearly, for a very long time.
          - Little chalk figures stand round a hole, looking in.
      - name: Beehive cell
        stamps: [pillar, bones]
        round: true
        text:
          - The stones step inward, ring on ring, to a cap the size of a loaf. There is no mortar, and not one drip.
          - The walls close over you like a skep.
          - Each stone in the roof is held up by the others wanting to fall first.
    secretRoom:
      name: First grave
      stamps: [coffin, chest]
      text:
        - Somebody smaller and older lies here. The rest of the mound was built to draw attention away.
        - The floor is red with ochre, and the last footprints are still sharp.
        - A wreath of meadowsweet lies on the slab. It holds its shape until you breathe.
        - A cell of four slabs, fitted so closely that there is no dust.
    heart:
      name: Great chamber
      stamps: [coffin, pillar, pillar, chest]
      round: true
      text:
        - One stone roofs the whole chamber. You try not to work out what it weighs.
        - A bier stands in the middle, with a hollow in it the shape of long use.
        - Everything in the mound faces this spot, and now so do you.
        - The walls are white quartz, and sweat. A seat has been provided, in case the deceased should wish to sit up.
    prizes:
      - Gold torc
      - Jet necklace
      - Bronze mirror
      - Amber cup
      - Garnet shoulder clasp
      - Enamelled bridle
