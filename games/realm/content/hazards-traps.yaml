hazards:
  - name: A deadfall
    is: trap
    ways:
      - label: Look up
        knack: notice
        say:
          - A stick stands where no stick would. It is holding up a quarter of a ton.
          - One stone in the roof has a rope round it. You go by the wall.
        fail:
          - You kick a stick away, and learn what it was for.
          - There is a creak overhead, and you are nearly quick enough.
        harm: 1d6
  - name: A covered pit
    is: trap
    ways:
      - label: Try the floor
        knack: notice
        say:
          - One patch of floor has been dusted on purpose.
          - A corner of hurdle shows through the dirt. You walk round.
        fail:
          - The floor was sacking.
          - You go down eight feet, with the lid.
        harm: 1d6
  - name: A set crossbow
    is: trap
    ways:
      - label: Watch for threads
        knack: traps
        say:
          - A thread crosses the way at shin height. You follow it to a crossbow, and stand elsewhere.
          - There is a hole in one wall, and a chipped place in the other.
        fail:
          - Something plucks at your shin, and something else arrives.
          - There is a twang. The string has slackened with age, but not enough.
        harm: 1d6
  - name: A wolf trap
    is: trap
    ways:
      - label: Prod ahead
        knack: traps
        say:
          - A chain runs into a heap of litter. You feed it a stick.
          - You see a half circle of teeth in the dirt, and then the other half.
        fail:
          - The floor bites you.
          - There is a clang, and it takes both hands to get your boot back.
        harm: 1d4
  - name: A tipping slab
    is: trap
    layouts: [halls]
    ways:
      - label: Watch the joints
        knack: notice
        say:
          - One flagstone has no dirt in its joints.
          - A slab nods as you touch it. You take the hint.
        fail:
          - The slab goes down at your end, and comes up at the other to meet you.
          - The floor turns over like a page, with your leg in it.
        harm: 1d4
  - name: A swinging log
    is: trap
    ways:
      - label: Mind the cord
        knack: traps
        say:
          - A log is hauled up under the roof, with spikes in. You let it go by first.
          - There is a long scuff on the floor, in the shape of a swing.
        fail:
          - Something sighs in the dark, getting louder.
          - A length of tree comes through at the height of your ribs.
        harm: 1d6
  - name: A pot of quicklime
    is: trap
    ways:
      - label: Look overhead
        knack: notice
        say:
          - White dust on the floor makes you look up. The pot is on a very small ledge.
          - A crock is balanced overhead, with a string to it. You leave the string alone.
        fail:
          - A crock breaks on your head, and then the contents begin.
          - Everything goes white, and then it stings.
        harm: 1d3
  - name: A scatter of caltrops
    is: trap
    ways:
      - label: Watch your feet
        knack: notice
        say:
          - The grit here has points on. You shuffle through.
          - Somebody has sown nails, twisted in pairs. You sweep a path.
        fail:
          - You find one with your foot, and hop on to another.
          - It goes through the sole as if invited.
        harm: 1d3
  - name: A burning sign
    is: trap
    layouts: [halls]
    ways:
      - label: Look for scorching
        knack: notice
        say:
          - There is a mark on the floor, with a ring of baked beetles round it.
          - A painted sign brightens as you come near. You stop coming near.
        fail:
          - You tread on a painted mark, and it goes off like fat in a pan.
          - A sign on the wall lights up. You have just time to wonder what it means.
        harm: 1d6
  - name: A sprung stake
    is: trap
    layouts: [caves]
    ways:
      - label: Watch the walls
        knack: traps
        say:
          - A sapling is bent back along the wall, and saplings do not grow here.
          - You see the peg, and trip it from behind. It whistles.
        fail:
          - A pole whips out of a crack, with a point on it.
          - You brush a peg, and are struck across the thighs like a schoolboy.
        harm: 1d4
