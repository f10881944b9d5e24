sites:
  - name: Root warren
    icon: cave
    layout: caves
    terrains: [forest, marsh, heath]
    least: 5
    most: 11
    roles: [beast, monster, fairy]
    lair: true
    names:
      - The {stem} Oak
      - "{name}'s Elm"
      - "{stem} Roots"
      - The Dead Yew of {stem}
      - "{name}'s Earth"
      - "{stem} Stag-Head"
      - Old {name}'s Toes
    outside:
      - The tree over {place} has been dead for a century, and is still the tallest thing in the hundred.
      - You take the trunk at {place} for a tower, until you see that it has no windows.
      - A fallen bough lies before {place}. It takes some time to walk round.
      - The bark has dropped from the tree at {place} in sheets like barn doors. The wood beneath is as white as a shin.
      - Nothing grows within a bowshot of {place}. The ground is all knuckles, with holes between.
    builders:
      - name: people who worshipped the tree
        signs:
          - A face is cut in a root, and has stretched as the root grew.
          - Bronze rings have been put on the rootlets, and are sunk deep in the wood.
          - A clay spout is set to pour on a root. The stain is not water.
          - A dry garland hangs here, on the remains of a great many others.
      - name: villagers hiding from a war
        signs:
          - A family's name is chalked over a hollow the size of a cart bed.
          - A cowbell lies here, stuffed with wool.
          - A flue has been led thirty feet sideways, to let the smoke out somewhere else.
          - A child has drawn horsemen on the clay, and a house with orange hair.
      - name: poachers, over five generations
        signs:
          - Snare pegs are stuck in the wall, in bundles of ten.
          - A list of foresters is cut in a root, with the price of each.
          - Antlers have been buried here, and are working their way out.
          - Five sets of initials go down a post. The last letter is the same in all.
    fates:
      - name: a jealous neighbour killed the tree with copper nails
        signs:
          - A green nail head stands out of a root. Now you see the others.
          - A streak of blue-green runs through the wood, like a bad vein.
          - A mallet lies here, with its face muffled in felt.
          - An empty keg is marked NAILS, and under that, MY BARLEY WILL HAVE SUN.
      - name: something gnawed through the taproot from below
        signs:
          - There are tooth marks in the wood. You can lay your arm in one.
          - Chips lie about, the size of roof tiles.
          - The floor has been heaved up from underneath, and has not quite settled.
          - Sap once poured down this wall, and has set like a candle.
      - name: the roots closed in one spring on those who lived there
        signs:
          - A root has grown through a cooking pot, in at the side and out at the lid.
          - An axe is sunk in the wood, and the wood has healed over the handle.
          - A belt is buckled round a root, about where a waist would be.
          - The walls have been cut back again and again, each time less far.
    entrance:
      name: Root arch
      stamps: [tree, rock, bones]
      text:
        - Two roots rise on either hand, higher than your head, and meet.
        - The earth is packed hard and shiny, with hair in it.
        - You go in under an arch of dead wood, and a little of it goes down your neck.
        - It smells of mushrooms, and under the mushrooms, of dinner.
    rooms:
      - name: Hollow trunk
        stamps: [tree, rubble]
        text:
          - You look up the inside of the tree, to a ragged button of sky.
          - The heartwood has rotted to red cubes, and lies about like spilled bricks.
          - The wind blows across the top of the trunk, and you feel the note in your stomach.
      - name: Root curtain
        stamps: [bush, bush, tree]
        text:
          - Rootlets hang to the floor, as thick as a horse's tail. You swim through.
          - Dry threads trail over your face, and some of them catch.
          - Everything more than a yard off is a rumour, behind a brown fringe.
      - name: Fungus shelves
        stamps: [shelves, bush]
        text:
          - Brackets grow up the wall, broad enough to sit on.
          - Puffballs cover the floor. However you tread, it is wrong.
          - The fungus is the colour of liver, and drips to match.
      - name: Foxfire gallery
        stamps: [tree, rubble]
        text:
          - The rotten wood shines green, just enough to make everyone look ill.
          - Your footprints glow for a moment behind you.
          - A cold light runs along the grain, like writing about to make sense.
      - name: Mast store
        stamps: [sacks, sacks, barrel]
        text:
          - Nuts are heaped to the roof, every one with a small hole in it.
          - You wade in husks, with a noise that could be heard in the next parish.
          - Seeds have sprouted here in the dark, a foot high and dead white, and given up.
      - name: Tan pool
        stamps: [reeds, tree]
        water: true
        text:
          - The water has steeped in bark until it is the colour of strong ale.
          - A boot lies in the brown pool, in better condition than your own.
          - Roots go down into the water all round, like cattle drinking.
      - name: Gripped stone
        stamps: [rock, tree]
        text:
          - A boulder hangs overhead in a fist of roots. The fist is dead.
          - The tree met a rock here, and over two hundred years, won.
          - A boundary stone has been dragged down from above, and still says whose side this is.
      - name: Beetle walk
        stamps: [tree, rubble]
        text:
          - The wood is engraved all over with tunnels, like the map of a bad town.
          - Fine flour sifts from the roof, and lies in drifts.
          - You put a hand on the wall, and it goes in to the wrist.
      - name: Leaf bed
        stamps: [bed, bush, bones]
        text:
          - Dead leaves have been brought down here and trodden round and round.
          - The bedding is moss, wool, and part of a tabard.
          - The leaf mould is warm when you put your hand in. It may only be rotting.
      - name: Old comb
        stamps: [barrel, shelves]
        text:
          - Black honeycomb hangs in sheets, as tall as a man and as dry as paper.
          - The floor is wax, and takes the print of every nail in your boots.
          - Honey once ran down this wall. A number of small things are still in it.
    secretRoom:
      name: Knot hole
      stamps: [chest, tree]
      text:
        - The tree grew round this place and forgot it. The grain goes round you like a thumbprint.
        - One root here is alive. It has put out a leaf, in the dark.
        - A chamber as smooth as a nutshell, and varnished with old resin.
        - Things pushed into a cleft for safety, long ago, have been handed down to here.
    heart:
      name: Taproot
      stamps: [tree, bones, sacks, pit]
      text:
        - The great root comes down through the roof and on through the floor, as thick as a church tower.
        - Every root in the warren starts from here. It is like standing under a hand.
        - The wood has been hollowed to a hall, and the rings go round it, one for each of a thousand summers.
        - The tree is directly overhead. When the wind leans on it, the whole chamber creaks like a ship.
    prizes:
      - Great lump of amber
      - Gold sickle
      - Burr-wood bowl bound in silver
      - Forester's silver baldric
      - Bale of marten skins
      - Bronze mask of leaves
