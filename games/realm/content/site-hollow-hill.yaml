sites:
  - name: Hollow hill
    icon: mound
    layout: caves
    terrains: [hills, heath, forest]
    least: 6
    most: 11
    roles: [fairy, monster]
    names:
      - "{stem} Knowe"
      - The Hill of {name}
      - "{name}'s Bower"
      - "{stem} Under Hill"
      - The Green Hat of {stem}
      - "{name}'s Dancing"
      - "{stem} Toot"
    outside:
      - The hill at {place} is perfectly round, and a little greener than is called for.
      - One thorn grows on top of {place}, in flower and in berry at once.
      - You walk round {place} once and find nothing. You walk round the other way.
      - The shepherds' path stops short of {place}, at a heap of things made of iron.
      - If you stand still at {place}, your feet can hear a fiddle.
    builders:
      - name: a fairy queen who had left her husband
        signs:
          - A crowned couple is carved here. Moss has been trained over one of them.
          - A man's name is written on the floor, where it will be walked on.
          - Half of a very fine set of something stands on a ledge.
          - A heap of presents lies unopened, the ones at the bottom gone to earth.
      - name: small people who went under when iron came
        signs:
          - The handholds are all at the height of your knee.
          - An arrowhead lies here, of flint, no bigger than a fingernail.
          - A plough is drawn on the wall, with teeth.
          - The fields outside are mapped in coloured clay, as they were before the hedges.
      - name: a stolen mason, in what he took for one night
        signs:
          - There is good plain parish work here, and it looks embarrassed.
          - A mason's mark is cut in the wall, in a hand that has begun to shake.
          - Forty chisels lie in a heap, each worn down to the handle.
          - "Scratched by a ledge: *Tell Joan back by breakfast.*"
    fates:
      - name: the church bells drove the court away
        signs:
          - Every crack on the village side is stuffed with thistledown.
          - Tiny pairs of beeswax plugs lie all about.
          - A bundle has been packed, corded with grass, and found too heavy.
          - Somebody has drawn a bell, and then stabbed it.
      - name: a guest said thank you and broke the spell
        signs:
          - A golden dish lies here. The far half of it is a dock leaf.
          - A gown has been dropped in mid step, and is mostly cobweb.
          - A farmer's hat lies on the floor, with a wide space round it.
          - Two short words have been written on the wall and scorched out.
      - name: the dance went on until nobody was left to stop it
        signs:
          - Shoes lie along the wall, worn through to the uppers.
          - A fiddle bow lies here, with one hair.
          - A line of small footprints goes by in threes, and gets fainter.
          - A drift of fine dust keeps turning over by itself, in time.
    entrance:
      name: Green porch
      stamps: [bush, rock, pillar]
      text:
        - The turf is turned back like a bedsheet. It smells of May, whatever the month.
        - Your shadow hangs back a moment, and then comes in after you.
        - Toadstools stand in two rows, like footmen.
        - A walking stick has been left here by someone who would only be a minute. It has taken root.
    rooms:
      - name: Dancing floor
        stamps: [pillar, pillar, rug]
        text:
          - A ring is worn in the rock, ankle deep. It is hard to walk across it straight.
          - The floor is sprung, though it is stone.
          - You notice that you are counting your steps, and that they come in eights.
      - name: Feast table
        stamps: [table, bench, barrel]
        text:
          - The dishes are heaped and steaming. From the corner of your eye they are leaves.
          - There is a place laid for you, with the chipped cup that you had as a child.
          - The fruit is perfect, and none of it has a smell.
      - name: Under-orchard
        stamps: [tree, tree, bush]
        text:
          - Apple trees grow down from the roof, and the windfalls lie up there among them.
          - The trees are white, and lean toward a sun that is somewhere under the floor.
          - Each apple has one bite gone, and is still growing.
      - name: Cradle room
        stamps: [bed, bed, shelves]
        text:
          - Cradles stand in a row. Each has a log in it, with the face half done.
          - Small shirts are pegged on a line, every one from a different village.
          - A list of things that babies do is pinned up, with *not talk* underlined.
      - name: Spinning room
        stamps: [wheel, chair, sacks]
        text:
          - The wheel is threaded with fog.
          - Straw is heaped on one side, and on the other, straw. It seems to need the knack.
          - A shirt of nettles lies finished, but for one sleeve.
      - name: Borrowed things
        stamps: [shelves, crate, chest]
        text:
          - Here are the county's thimbles.
          - Odd stockings, spoons and keys are ranged on ledges, like the plate in a great house.
          - You see something that you lost years ago. It has been much better looked after.
      - name: Moon pool
        stamps: [fountain, reeds]
        water: true
        text:
          - The pool has the moon in it. The roof is solid rock.
          - Your reflection arrives late, and a little out of breath.
          - The water shows the same cave, with the furniture differently arranged.
      - name: Cream cellar
        stamps: [barrel, shelves]
        text:
          - Saucers are stacked to the roof, from every doorstep for ten miles.
          - A row of straws comes through the wall, each labelled with the name of a cow.
          - This is where the butter goes, on the days when it will not come.
      - name: Cobbler's nook
        stamps: [bench, table]
        text:
          - The last would fit a mouse. The bill on the spike is full size.
          - The stitches in this scrap of leather are too small to see, and you have to take them on trust.
          - A little suit of clothes has been flung in the corner, in a temper.
      - name: Sleepers' moss
        stamps: [bed, bush, rock]
        text:
          - The moss is deep, and dented in the shapes of people. One dent is your size.
          - A beard lies along the bank, eleven feet of it, cut off in a hurry.
          - It is always just after dinner here. You yawn until your jaw clicks.
    secretRoom:
      name: Room behind the seeming
      stamps: [chest, rubble]
      text:
        - No enchantment has been wasted here. It is a hole in the ground, and rather restful.
        - Names are kept here, in nutshells, stopped with wax.
        - Bare clay, a stool, and a piece of looking glass turned to the wall.
        - One real loaf sits on a shelf, hard as a stone, and worn smooth with handling.
    heart:
      name: Presence chamber
      stamps: [chair, pillar, tree, fountain]
      text:
        - The roof is held up on pillars of red gold, or if you blink, on roots.
        - Two thrones of living thorn stand on a bank. Only one has been kept pruned.
        - It is a summer evening in here, and has been for some time.
        - Stars shine overhead, in better patterns than the usual ones.
    prizes:
      - Cup of green glass
      - Harp strung with silver
      - Mantle of kingfisher feathers
      - Gold comb
      - Bridle with thirty bells
      - Moonstone circlet
