sites:
  - name: Temple of the Ancients
    icon: stones
    layout: halls
    terrains: [hills, forest, heath, marsh, mountains]
    least: 9
    most: 17
    roles: [monster, dead, folk]
    ancient: true
    names:
      - The {stem} Stones
      - The Giants' Church at {stem}
      - "{name}'s Dread"
      - The {stem} Altars
      - The Black Steps of {stem}
      - "{stem} Fane"
      - The Old Work at {stem}
    outside:
      - You count the stones in the front of {place}. There are five.
      - No moss grows on {place}, and birds go round.
      - What you took for a crag has corners. This is {place}.
      - Somebody once tried to quarry {place}. You can see the scratch.
      - A paved way as wide as a field leads up to {place}, from nowhere at all.
    builders:
      - name: priests of the Ancients who fed the sun
        signs:
          - A painted sun has its mouth open, and a line of small people is walking up a ramp.
          - A gold disc has been daubed on the wall, lopsided. It is warm.
          - A calendar is cut here, with a little heart against every day.
          - In a mural the sun comes up, and the priests are taking the credit.
      - name: a king of the Ancients who had decided to be a god
        signs:
          - The same face is carved forty times along the wall, never twice with the eyes level.
          - Older gods have been painted in a row, holding somebody's coat.
          - One footprint is sunk in the stone. It has been enlarged with a chisel.
          - A mural shows a man on a throne, and what became of the people who laughed.
      - name: the Ancients, to keep something under it asleep
        signs:
          - The painted figures all have a finger to their lips. Those who had not are shown lower down.
          - Rotten felt is stuck to the floor, in many layers.
          - A mural shows this building from the side. Beneath it is a closed eye, to the same scale.
          - The same five notes are carved again and again. They go like a cradle song.
    fates:
      - name: the slaves rose on a feast day
        signs:
          - A collar lies here, sawn through with sand and string.
          - Every painted master has lost his face, as high as a short person can reach.
          - A tall headdress has been stamped flat by bare feet.
          - Over the mural somebody has drawn, much better, a man walking home.
      - name: one day the prayers were answered
        signs:
          - Shadows are printed on the wall, with their arms up.
          - The stone has run here like wax, from above.
          - Sandals lie in rows, still laced.
          - The last mural is unfinished. The painter had begun on something very large, from life.
      - name: the victims ran out and the priests drew lots
        signs:
          - A jar holds white pebbles, and a black one worn smooth.
          - The painted processions get shorter, and the people in them better dressed.
          - A fine robe lies folded, with its owner's badge on top.
          - Somebody has been painting a black pebble white.
    entrance:
      name: Great threshold
      stamps: [pillar, pillar, rubble]
      text:
        - The step is chest high. Smaller ones have been piled against it, for the congregation.
        - The lintel is one stone, longer than a tithe barn. It has been put on crooked.
        - Painted figures on both sides show you how to approach. You stay on your feet.
        - Your ears pop as you cross the sill, and the hair lifts on your arms.
    rooms:
      - name: Hall of pillars
        stamps: [pillar, pillar, pillar, pillar]
        text:
          - The pillars are so thick that the room is mostly pillar.
          - No two columns are the same height. The roof rests on the tallest and ignores the rest.
          - One pillar stops a yard short of the floor, and bears its load like the others.
      - name: Washing place
        stamps: [fountain, bench]
        water: true
        text:
          - Water comes out of the bare wall, blood warm, and has for three thousand years. The basin leaks.
          - There are two troughs, one for before and one for after.
          - The water runs up a groove to the basin. It did not occur to them to put the basin lower.
      - name: Procession wall
        stamps: [statue, statue]
        text:
          - Painted captives go by, roped at the neck. The painter could not do hands, and has had them cut off.
          - A parade runs round the room. It takes you a moment to see what the banners are made of.
          - The colours are as wet and bright as this morning. You wish that they had faded.
      - name: Robing room
        stamps: [shelves, bench, chest]
        text:
          - The vestments are raw hides with a hole for the head, and rubies tied on with gut.
          - Masks hang in a row. The eyeholes are in the wrong places for anybody.
          - A cloak still hangs in the air, where its peg used to be.
      - name: Holding pens
        stamps: [pit, bones, bench]
        text:
          - Stone stalls line the wall. The mangers are at the height of a table.
          - There are no bars, only a line on the floor. It is worn deep on one side.
          - Low down, where the keepers would not see, somebody has scratched a bird.
      - name: Cold fire
        stamps: [fire, altar]
        round: true
        text:
          - A white flame stands in a bowl with nothing to burn. The bowl is like a child's first pot.
          - The fire here gives no heat, and the shadows lean toward it.
          - A flame has stopped in the middle of a flicker. There is dust on it.
      - name: Gutter room
        stamps: [altar, pit]
        text:
          - Channels cross the floor to a hole. It is the only careful work that you have seen here.
          - The slab is tilted a little, and has a rest for the neck.
          - The floor is a different colour from the walls, but is the same stone.
      - name: Oracle
        stamps: [statue, chair]
        round: true
        text:
          - A stone head as big as a hayrick has its mouth ajar. It is just drawing breath, and always has been.
          - A voice in the wall says one word, every minute or so. It sounds like a number, and like a smaller one each time.
          - Whatever you say here is said back a moment before.
      - name: Star ceiling
        stamps: [pillar, altar]
        round: true
        text:
          - Sparks hang under the roof in the shapes of the stars. There are some that the sky has since lost.
          - A stone moon goes slowly round the room, and has worn a groove where it scrapes.
          - It is night overhead, with a cold wind coming out of it.
      - name: Tribute store
        stamps: [barrel, sacks, crate]
        text:
          - Lumpy jars stand in hundreds. The grain in them is fresh, and of no kind that you know.
          - The wealth of nations was thrown in here with shovels. What is left is the shovels.
          - Each subject people is painted over its own bin, being sorry.
      - name: Priests' cells
        stamps: [bed, bed, shelves]
        text:
          - They could lift a hill with a word, and they slept on wet straw.
          - Each cell has a stone shelf, a stone pillow, and a peephole into the next.
          - A stool stands here with three legs of three lengths. A spell is still holding it level.
      - name: Fallen idol
        stamps: [statue, rubble, rubble]
        text:
          - The god is lying on its face. You walk the length of one arm.
          - Two feet stand on a plinth, each with six toes, probably by mistake.
          - The head has rolled into a corner, and its eyes have come round to keep the room in view.
      - name: Drum chamber
        stamps: [barrel, pillar]
        round: true
        text:
          - A drum as wide as a threshing floor fills the middle. The skin is pieced from many small ones.
          - A slab hangs on nothing, with a dent where it was struck. It has not quite finished sounding.
          - The dust on the floor lies in rings, and jumps a little with your pulse.
      - name: School
        stamps: [bench, bench, table]
        text:
          - Low benches face a diagram of a person, divided into joints.
          - Clay tablets lie about, with the same curse copied twenty times on each.
          - The practice altar is two feet high.
    secretRoom:
      name: Behind the god
      stamps: [chair, chest]
      text:
        - A seat, a speaking tube, and a cup. With all their power, they still did this as well.
        - Someone has painted a small brown dog here, over and over, trying to get it right.
        - The builders left a gap by mistake, and somebody has made it snug.
        - The oldest idol is kept here. It is a river pebble, with a slight look of a face.
    heart:
      name: Sanctuary
      stamps: [altar, statue, pillar, fire]
      text:
        - The altar is a single black block, and hangs a hand's breadth off the floor.
        - The idol goes up into the dark. Only the knees are in view, and the dish.
        - All the painted processions arrive here. The wall that they are walking toward is blank.
        - The room is so large that it has a little weather of its own, up near the roof.
    prizes:
      - Lopsided gold mask
      - Obsidian knife
      - Uncut ruby on a thong
      - Bowl that is always warm
      - Jade idol
      - Hammered sun disc
