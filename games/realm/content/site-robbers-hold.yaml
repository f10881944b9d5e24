sites:
  - name: Robbers' hold
    icon: camp
    layout: halls
    terrains: [forest, hills, heath, marsh]
    least: 5
    most: 11
    roles: [folk]
    lair: true
    names:
      - "{name}'s Rest"
      - "{stem} Hold"
      - "{name}'s Kitchen"
      - The {stem} Roost
      - "{stem} Bastle"
      - "{name}'s Welcome"
      - "{stem} Stockade"
    outside:
      - The bank round {place} has been topped with thorn, and the gaps mended with other people's carts.
      - A good many hoofprints lead to {place}, and they were not all going willingly.
      - You would walk straight past {place}, but for the smell of onions.
      - There is a platform in a tree above {place}, with a cushion on it.
      - Empty trunks lie in the ditch before {place}, with their linings slit.
    builders:
      - name: an innkeeper, on a road that is no longer used
        signs:
          - A painted board says NO MORE THAN FIVE TO A BED.
          - A score is chalked on the wall, and runs to a second column.
          - An inn sign has been used to patch the floor. It was a swan, or a ham.
          - A row of numbered pegs still has one carrier's whip on it.
      - name: a company of archers whom nobody had paid
        signs:
          - Foreign towns are listed on a beam, each with a sum owing.
          - A worn-out bowstring has been used to tie up a shelf.
          - A faded banner is stuffed in a crack, against the draught.
          - The drains are dug straight and deep, by men who had seen what comes of not doing it.
      - name: an earl, as a lodge for his hunting
        signs:
          - Antlers are nailed along the wall, each with a date and the same name.
          - Under the soot, the beams are painted with coronets.
          - A list of hounds is lettered on the plaster. The servants are given as a number.
          - A scrap of green hanging shows a hand, with a hawk on it.
    fates:
      - name: its first gang fell out over the shares
        signs:
          - A pair of scales has been nailed to the wall with a dagger.
          - Seven names are cut in a post. Six are struck out, with the same knife.
          - A fine cloak lies here, cut into five exactly equal useless pieces.
          - There is an old stain on the floor, and a die with two sixes.
      - name: the sheriff hanged everyone he found there
        signs:
          - A beam has nine rope marks, evenly spaced.
          - A proclamation is nailed up, and has been used since for darts.
          - Old shoes stand along the wall in pairs. The hangman had no use for that size.
          - An official hand has chalked a number here, and SEEN TO.
      - name: a pardon came, and all but one took it
        signs:
          - A heap of masks lies in the corner, gone green.
          - "A letter is pinned up: *Come home, Jack, it is not so bad. I have a pig.*"
          - A dozen mugs hang on nails. One has no dust in it.
          - "Scratched on the wall, a good many times: THEY WILL BE BACK."
    entrance:
      name: Barricade
      stamps: [crate, barrel, wheel]
      text:
        - A wagon lies on its side, with loopholes cut through a vintner's name.
        - The watchword is chalked on the wall, where it will not be forgotten.
        - There is a stool, a horn, and a heap of nutshells as high as the stool.
        - A mat has been put down. It has a bishop's arms on it.
    rooms:
      - name: Common room
        stamps: [table, bench, fire, barrel]
        text:
          - The table is a church pew, and the tablecloth was meant for a wedding.
          - No two chairs match, and each is the best one from somewhere.
          - Rules are posted over the hearth. They are stricter than most abbeys'.
      - name: Cookhouse
        stamps: [fire, table, sacks]
        text:
          - The pot has never been emptied, only added to.
          - A deer hangs from the rafters, and has the look of being the king's.
          - There are forty pounds of stolen pepper here, and no bread.
      - name: Sleeping loft
        stamps: [bed, bed, sacks]
        text:
          - Straw is spread with velvet, and both are alive.
          - Every bed has its head to the wall and something hard under the pillow.
          - Somebody has been darning a stocking with gold thread.
      - name: Stable
        stamps: [sacks, barrel, bench]
        text:
          - A pot of brown dye stands by the stalls, for horses with memorable faces.
          - The shoes on the wall are made to go on backward. It has never fooled anyone.
          - Eleven saddles sit along a rail, with the crests picked off.
      - name: Guest room
        stamps: [bed, chair, bones]
        text:
          - It has a good bed, a writing desk and a chain.
          - A model letter is pinned over the desk, with a gap left for the sum.
          - Somebody has kept a calendar here, and some remarks about his family's thrift.
      - name: Sorting room
        stamps: [table, crate, chest]
        text:
          - Purses are heaped in a corner, all with the strings cut.
          - "There are three piles: sell, keep, and find out what it is."
          - Two hundred left gloves lie in a crate. The rights went by another carrier.
      - name: Wardrobe
        stamps: [shelves, chest, rug]
        text:
          - A friar's habit, a widow's weeds and a leper's clapper hang on one peg, all the same size.
          - A wooden leg stands in the corner, with a place behind for tucking up the real one.
          - Beards hang along a string, drying.
      - name: Practice yard
        stamps: [statue, barrel, bench]
        text:
          - A straw merchant stands here, with bells sewn to his pockets.
          - The target is a portrait of somebody in a chain of office.
          - Cudgels stand in a tub of water, to keep their weight up.
      - name: Ale store
        stamps: [barrel, barrel, crate]
        text:
          - The good wine has been drunk out of buckets, and the bad is being saved.
          - Every cask has a chalk line on it, and a second, lower line with a question mark.
          - The floor is sticky, and remembers each step for a moment.
      - name: Melting room
        stamps: [fire, table, crate]
        text:
          - Half a candlestick stands up out of a crucible, like a man in a bog.
          - Files are laid out in order, for taking the names off things.
          - A saucer holds the glass from a number of rings whose owners had thought it was not.
    secretRoom:
      name: Captain's bolt-hole
      stamps: [chest, bed]
      text:
        - A packed bag, a plain coat, and a letter of good character in a different name.
        - This is where the difference went, between what was taken and what was shared.
        - A seed list is pinned to the wall, with a drawing of a small farm.
        - There is just room for one, with a bolt on the inside.
    heart:
      name: Captain's hall
      stamps: [chair, table, chest, rug]
      text:
        - A judge's chair stands on a stack of wool bales. It has been set where nobody can get behind it.
        - Carpets lie four deep on a mud floor.
        - The county's roads are drawn on the table in knife cuts, with the market days.
        - An altar cloth does for a canopy, and the rain comes through the lamb.
    prizes:
      - Bolt of crimson velvet
      - Alderman's chain
      - Cask of peppercorns
      - Dozen silver spoons
      - Sable-lined cloak
      - Box of saffron
