sites:
  - name: Ruined tower
    icon: tower
    layout: halls
    terrains: [hills, heath, mountains, forest]
    least: 5
    most: 10
    roles: [folk, monster, dead, beast]
    names:
      - "{stem} Peel"
      - "{name}'s Folly"
      - "{stem} Tower"
      - The {stem} Stump
      - "{name}'s Lookout"
      - "{stem} Beacon"
      - "{name}'s Spite"
    outside:
      - What is left of {place} stands against the sky like a bad tooth.
      - An ash tree is growing from the top of {place}, where the flag used to be.
      - Every wall for a mile round has good squared stone in it. The rest is still at {place}.
      - Ivy has been pulling {place} down for years, and is now all that holds it up.
      - You are in view of {place} for the last half hour of the walk. That was the idea.
    builders:
      - name: a knight who lived by tolls
        signs:
          - "A board gives the charges: so much a wheel, so much a hoof, so much for arguing."
          - A length of road chain lies rusted into one lump.
          - A coat of arms is cut in the wall. It shows a hand, held out.
          - Split tally sticks lie about like kindling.
      - name: an astrologer with a rich patron
        signs:
          - A brass line is let into the floor, pointing at nothing that is there now.
          - Sums run along the plaster, and get smaller toward the corner.
          - A slot in the wall frames one small piece of sky, and is labelled with a date.
          - Somebody's birth chart is painted here, with the bad parts gone over in gold.
      - name: the king's masons, to watch a border that has since moved
        signs:
          - Every stone has a crown on it, and a number.
          - The arrow slits all face one way, toward people who are now neighbours.
          - A soldier has carved the name of his village, and how many miles it is.
          - Standing orders are painted on the wall. The third forbids carving on it.
    fates:
      - name: lightning opened it from top to bottom
        signs:
          - A black fern is scorched down the wall, taller than you are.
          - Roof lead has run down here and set in icicles.
          - A bunch of keys lies on the floor, melted into one key.
          - A pair of boots stands by itself, with the nails blown out.
      - name: a siege starved it out in the eleventh week
        signs:
          - A saddle has been cut in strips, and the strips boiled.
          - A stone ball sits in the floor, in a dent of its own making.
          - A list of rations is chalked up. The last entry has a name, and was a horse.
          - Mouse bones lie in a dish, picked very clean.
      - name: two brothers inherited it and neither would leave
        signs:
          - A line of whitewash runs across the floor and up the wall.
          - Half a bench stands here, neatly sawn.
          - MINE is cut in a beam. Under it, in much the same hand, is LIAR.
          - A spyhole has been bored in the wall, and stopped with a rag, and the rag bored through.
    entrance:
      name: Gate passage
      stamps: [rubble, barrel]
      text:
        - There are holes in the vault overhead, for pouring things on callers.
        - The porter's seat is a niche in the wall, with a smaller niche for his jug.
        - The wall is nine feet thick, and you feel the cold of every one.
        - A boot scraper has outlasted the household. You use it without thinking.
    rooms:
      - name: Guardroom
        stamps: [table, bench, fire]
        text:
          - A board for merels is cut into the bench, and worn nearly smooth.
          - The fireplace is small, and the floor is worn in a half circle close round it.
          - The wall is grooved where forty years of bored men sharpened things.
      - name: Well chamber
        stamps: [well, barrel]
        round: true
        text:
          - The well has a windlass, a rope, and the handle of a bucket.
          - Cold air stands in the well like water. The water is a good deal further down.
          - Ferns line the shaft as far as you can see, getting paler.
      - name: Armoury
        stamps: [shelves, crate, barrel]
        text:
          - The racks are labelled for thirty bills and twelve bows. They hold a broom.
          - A mail shirt has rusted to its stand, and could now go to war by itself.
          - A barrel of arrows has lost its feathers to the moth.
      - name: Kitchen
        stamps: [fire, table, barrel]
        text:
          - The hearth would take an ox. It has taken a cartload of old nests.
          - A stone sink drains through the wall, on to whoever was besieging.
          - Hooks hang from the vault, each over its own grease spot.
      - name: Solar
        stamps: [bed, chair, rug]
        text:
          - Roses are painted on the plaster, by someone who had them described to him.
          - The window seat has the only sun in the building, and a needle in the crack.
          - A hanging has rotted from the bottom up, leaving a hunt with no legs.
      - name: Lock-up
        stamps: [pit, bones]
        round: true
        text:
          - A ring is set in the wall, just too high to sit down under.
          - The floor slopes to a drain. There are no other furnishings.
          - Prisoners have cut their names here. One has come back and added a second date.
      - name: Fallen floor
        stamps: [rubble, rubble, fire]
        text:
          - Three fireplaces hang one above another, with nothing to sit on in front of them.
          - The room above has come down into this one, and the furniture has mingled.
          - Joists lean from the wall like dropped spills.
      - name: Oratory
        stamps: [altar, bench]
        round: true
        text:
          - There is room for a priest and two sinners, if they are friends.
          - A painted saint has weathered down to a pair of eyes and a raised finger.
          - One pane of blue glass is left, and lays a small blue patch on the wall.
      - name: Mews
        stamps: [shelves, bench]
        text:
          - Perches run along the wall, with a long white stain under each.
          - A tiny leather hood hangs on a nail, with its plume still on.
          - You tread on something, and it is a bell the size of a pea.
      - name: Undercroft
        stamps: [barrel, sacks, pillar]
        text:
          - The barrels have fallen open like flowers.
          - One fat pillar carries the whole tower, and has begun to flake.
          - The salt has drawn the damp and set hard, in the shape of sacks.
    secretRoom:
      name: Wall closet
      stamps: [chest, shelves]
      text:
        - A room in the thickness of the wall, with a stool, and a slit for listening.
        - The mason who built this was paid extra, or else not at all.
        - A cloak and a pair of riding boots are laid ready. Whoever it was did not get this far.
        - It is dry here, and the whitewash is as clean as the day it went on.
    heart:
      name: Great chamber
      stamps: [chair, table, fire, chest]
      round: true
      text:
        - The high seat has its back to the only wall with no window in it.
        - A hooded fireplace takes up one side. The arms on it have been used for target practice.
        - Half the vault is open to the weather. Everything that matters has been dragged under the other half.
        - From here you can see every yard of the way you came, including where you stopped to creep.
    prizes:
      - Brass astrolabe
      - Silver-gilt salt
      - Ivory chessmen
      - Tapestry of a boar hunt
      - Inlaid tilting helm
      - Silver seal and chain
