sites:
  - name: Abandoned mine
    icon: mine
    layout: caves
    terrains: [hills, mountains, heath]
    least: 8
    most: 16
    roles: [monster, folk, fairy, beast, dead]
    lair: true
    names:
      - "{stem} Rake"
      - "{name}'s Venture"
      - "{stem} Deep"
      - "{name}'s Luck"
      - The {stem} Adit
      - Old {stem} Delving
      - "{name}'s Last Hope"
    outside:
      - Grey spoil spreads below {place} like a tongue. Nothing has grown on it yet.
      - The stream that comes out of {place} is orange, and so are its stones.
      - A windlass stands over {place}, with the rope paid out to the end.
      - The track to {place} was made by loaded ponies, and is sunk to your waist.
      - At {place} there is a row of roofless huts, and a square black hole with a horseshoe over it.
    builders:
      - name: free miners following the lead
        signs:
          - A meer stone marks where one man's claim ended. It has been moved, and moved back.
          - A wooden measuring dish is chained to the wall, so that nobody could improve it.
          - A crumb of ore glints in the rock, grey and square.
          - Three families have cut their marks here, each a little larger than the last.
      - name: foreigners brought in to find the king silver
        signs:
          - A warning is painted on the rock, in very long words that you do not know.
          - The timbering is jointed like a cabinet. Nobody from this county did that.
          - A little foreign saint stands in a niche, holding a hammer.
          - A crown is branded on a prop, with a clerk's number under it.
      - name: convicts working off their sentences in copper
        signs:
          - A groove is worn along the floor, as if by a chain.
          - Green stains run down the wall, over a count of days in bundles of seven.
          - An ankle iron lies here, padded with a sock.
          - There is one comfortable seat cut in the rock, and it faces the work.
    fates:
      - name: they holed through into an underground lake
        signs:
          - A barrow is jammed against the roof, wheel upward.
          - A tide mark runs along the wall, higher than your head.
          - Leather buckets lie in a line, an arm's length apart.
          - A small blind fish has dried on a ledge.
      - name: the air went bad between one shift and the next
        signs:
          - A wicker birdcage lies on its side.
          - Candles stand along the wall, all gone out with inches left.
          - A dinner is laid out on a cloth, and a pair of boots sticks out beyond it.
          - A great bellows has been dragged this far, by people who then sat down.
      - name: the vein ran out and the owner kept it quiet
        signs:
          - Good ore has been stuck to the wall here, with glue.
          - Baskets stand full of plain rock, with a layer of bright stuff on top.
          - Trial holes go off at all angles, each shorter than the last.
          - "Chalked on a prop: NINE WEEKS OWING."
    entrance:
      name: Adit
      stamps: [crate, rubble, wheel]
      text:
        - A board of pegs shows who is below. Three tallies are still on it.
        - The first pair of props is oak, and the second is birch. After that they economized.
        - A gutter runs down the middle of the floor, carrying out the hill a spoonful at a time.
        - The roof has a smooth place, where every man touched it going in.
    rooms:
      - name: Windlass chamber
        stamps: [wheel, pit, crate]
        text:
          - The windlass handles are worn to a waist.
          - A shaft goes down, square and black. You drop a stone, and have time to regret it.
          - A bucket big enough to ride in hangs over the shaft, turning slightly.
      - name: Stope
        stamps: [ladder, rubble, pillar]
        text:
          - The vein has been taken out, leaving a slot that goes up beyond sight.
          - Tons of waste are stacked overhead, on sticks.
          - Stemples cross the gap above you like a ladder for somebody very long in the leg.
      - name: Sump
        stamps: [barrel, rubble]
        water: true
        text:
          - All the water in the mine comes here to think.
          - A ladder goes down into green water, rung after rung, perfectly clear.
          - A plank floats in the middle, with a candle end on it.
      - name: Pump wheel
        stamps: [wheel, wheel, barrel]
        water: true
        text:
          - A treadwheel fills the chamber. The treads are worn in the shape of bare feet.
          - A chain of rag balls comes up out of a hollow elm, stiff with ochre.
          - The wheel takes a drip in its top bucket, and about once an hour it moves.
      - name: Tool forge
        stamps: [fire, table, barrel]
        text:
          - Blunt picks lie in one heap and sharp picks in another. The second heap is two picks.
          - The anvil has gone, but its stump remembers it.
          - The quenching trough has a skin on it that would bear a mouse.
      - name: Dinner hole
        stamps: [bench, bench, table]
        text:
          - Flat stones are set round the wall, each polished by its own owner.
          - Crusts have been left on a high ledge, for luck. They are thumbed with black.
          - Somebody has drawn the overseer in candle smoke. It must have been very like.
      - name: Prop walk
        stamps: [pillar, pillar, pillar]
        text:
          - The props stand as thick as a wood, and each has bent at the knee.
          - White fungus hangs from the timbers like washing.
          - The timber ticks. Miners like that; it is when it stops that they run.
      - name: Sorting floor
        stamps: [table, sacks, rubble]
        text:
          - Stone has been broken small and put in heaps, by a rule that you cannot see.
          - The hammers here are little ones, and the stools are very low.
          - Sieves hang on the wall, from coarse to fine to rotted through.
      - name: Pony stall
        stamps: [sacks, barrel, bones]
        text:
          - A manger is cut in the rock, with DUCHESS over it.
          - The roof is rubbed smooth in two lines, by a pair of ears.
          - A small collar hangs on a spike, much mended.
      - name: Fired face
        stamps: [fire, rubble, rock]
        text:
          - They lit fires against the rock here, and threw vinegar on it. It still smells like a pickle.
          - The wall is red and flaking, and comes off like pastry.
          - Faggots are stacked against the face, wanting only a spark.
      - name: Old man's working
        stamps: [rock, bones, rubble]
        text:
          - The miners broke into someone else's mine here. The picks in it are antler.
          - These tool marks are older than the rest, and start lower down.
          - The working is shaped like a coffin on end, wide at the shoulders, and is a close fit.
      - name: Candle store
        stamps: [shelves, crate]
        text:
          - Wicks hang in bunches. Something has had the tallow.
          - Balls of clay are set out in rows, each with a socket made by a thumb.
          - The shelves are greasy, and a notice says that ends must be handed in.
      - name: Barrow run
        stamps: [bridge, wheel, pit]
        text:
          - A line of planks crosses the mud, with one rut down the middle.
          - Barrows stand nose to tail, as if waiting to be served.
          - At the bend the wall is scarred at the height of a knuckle.
      - name: Miners' shrine
        stamps: [altar, statue]
        text:
          - A clay saint stands in a niche, black to the eyebrows like everybody else.
          - Small lead arms and legs hang here, from men who kept the real ones.
          - The first lump ever raised sits on a ledge, under an inch of candle grease.
    secretRoom:
      name: Private working
      stamps: [sacks, chest]
      text:
        - Somebody was working a little seam of his own here, on the owner's time.
        - The pick has rag wound round it, to keep it quiet.
        - The waste has been packed into stockings, to be walked out a pound at a time.
        - A burrow with a sheepskin in it, and a very good pair of small scales.
    heart:
      name: Last face
      stamps: [rubble, pillar, crate, chest]
      text:
        - This is as far as they got. A pick is still standing in the rock.
        - The workings open into a hollow that no one dug, glittering like a frost.
        - They took out the pillars here one by one, for the ore in them. There is one left.
        - The rock is warm at this depth, and the whole hill seems to be leaning on your ears.
    prizes:
      - Cake of fine silver
      - Assayer's balance
      - Barmaster's silver dish
      - Block of malachite
      - Rock crystal as big as a loaf
      - Guild hammer with a gilt head
