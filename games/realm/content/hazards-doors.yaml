hazards:
  - name: The swollen door
    is: door
    layouts: [halls]
    text:
      - One way on has a door that has swollen in its frame.
      - An oak door here has drunk so much damp that it bulges.
    ways:
      - label: Shoulder it
        knack: force
        say:
          - It opens with a bark.
          - It gives all at once, and you enter at a run.
        fail:
          - The door is unmoved, and your shoulder is not.
          - You knock a fungus off the other side.
        harm: "1"
      - label: Whittle the edge (half an hour)
        minutes: 30
        say:
          - You make a heap of wet shavings, and it scrapes open.
          - It comes away like cheese rind.
  - name: The locked door
    is: door
    layouts: [halls]
    text:
      - A studded door is locked, and the keyhole has a cobweb in it.
      - One door has a lock as big as a loaf.
    ways:
      - label: Pick the lock
        knack: locks
        say:
          - It is all size and no brains.
          - The wards go over one by one, like old men in bed.
        fail:
          - Something drops down inside.
          - You lock it a second time.
      - label: Work out the hinge pins (40 minutes)
        minutes: 40
        say:
          - The door opens from the wrong side, still locked.
          - The pins come up a hair at a time, squealing.
  - name: The rusted grate
    is: door
    layouts: [halls]
    text:
      - An iron grate has been let down across one way, and has rusted there.
      - Bars close off one passage. You can see the winch, beyond them.
    ways:
      - label: Heave it up
        knack: force
        say:
          - It goes up shrieking, and sticks.
          - You get it to your chest, and kick a stone under.
        fail:
          - It rises a foot, and you find that your foot is the one.
          - You get two handfuls of rust.
        harm: 1d2
      - label: Wriggle under to the winch
        knack: nimble
        say:
          - You leave some buttons behind, and wind it up from within.
          - Where the head goes the rest will follow, and does.
        fail:
          - You get halfway, and have to be drawn back by the ankles.
          - Your ears go through, but only in one direction.
      - label: Dig out the sill (an hour)
        minutes: 60
        say:
          - The stone is softer than the iron.
          - You make a gap that a badger would be ashamed of, and use it.
  - name: The barred door
    is: door
    layouts: [halls]
    text:
      - One door is barred on the far side. You can see the bar through the crack.
      - A plank door gives half an inch, and knocks against a beam.
    ways:
      - label: Lift the bar with a blade
        knack: locks
        say:
          - It tips, slides, and lands with a boom.
          - You walk it up out of its brackets.
        fail:
          - It drops back, a little more snugly.
          - The blade bends, and the bar does not.
      - label: Burn through it
        knack: fire
        say:
          - The beam chars through and sags.
          - It is as dry as a biscuit, and goes about as fast.
        fail:
          - You fill the place with smoke.
          - The wood hisses, and goes out.
      - label: Cut through a plank (40 minutes)
        minutes: 40
        say:
          - You make a hole for an arm, and feel about.
          - The last splinter gives, and so does the bar.
  - name: The walled-up arch
    is: door
    layouts: [halls]
    text:
      - An archway has been walled up, in a hurry.
      - One doorway is filled with rough stones, and a draught comes between them.
    ways:
      - label: Find the stone that matters
        knack: craft
        say:
          - You draw out one, and the rest sit down.
          - The mortar is mostly sand. You open it like a drawer.
        fail:
          - It was the one above your foot that mattered.
          - You remove the only stone that was doing nothing.
        harm: 1d2
      - label: Take it down by hand (an hour)
        minutes: 60
        say:
          - You stack the stones neatly, from habit.
          - It comes down much as it went up, with swearing.
  - name: The missing floor
    is: door
    layouts: [halls]
    text:
      - Along one passage the floor has gone, leaving a joist.
      - One way on is a hole, with a ledge of floorboard down each side.
    ways:
      - label: Edge across
        knack: nimble
        say:
          - It creaks at each step, but only creaks. You make a rope fast.
          - You are over before it has thought about it.
        fail:
          - You find out what is underneath. It is more floor, in pieces.
          - You hang by the armpits for a while.
        harm: 1d4
      - label: Float across
        knack: float
        say:
          - You drift over with the end of a rope.
          - You walk where the floor used to be.
        fail:
          - You bob at the edge, like a cork on a string.
          - Your feet decline.
      - label: Bridge it with wreckage (40 minutes)
        minutes: 40
        say:
          - It is a bad bridge, but a short one.
          - You lay whatever is longest across, and crawl.
  - name: The lettered door
    is: door
    layouts: [halls]
    text:
      - A slab closes one way. It has a ring of letters that turn, and a verse.
      - One door has no handle, only rows of carved signs, some more worn than others.
    ways:
      - label: Read it
        knack: letters
        say:
          - It is a riddle, and the answer is *door*.
          - It is the instructions.
        fail:
          - You spell out something that makes the stone blush, but not open.
          - The important word has flaked off.
      - label: Look for the wear
        knack: notice
        say:
          - Four signs are greasy with thumbs.
          - You press where everybody else did.
        fail:
          - Everybody else, it seems, got it wrong too.
          - You press a flaw in the stone for some time.
      - label: Try every order (two hours)
        minutes: 120
        say:
          - It is the last but one.
          - It opens while you are leaning on it, and you will never know why.
  - name: The warded threshold
    is: door
    text:
      - A line of signs crosses one way on. The dust stops at it.
      - One opening has nothing in it, and a moth is walking up the nothing.
    ways:
      - label: Undo the ward
        knack: dispel
        say:
          - It goes with a pop, and the dust rolls in.
          - The air slackens like a cut cord.
        fail:
          - It takes what you give it, and is a little thicker.
          - It stings you to the elbow.
        harm: "1"
      - label: Feel for a gap
        knack: sense-magic
        say:
          - It has worn through at the bottom corner, like a sack.
          - Whoever made it did not go right up to the wall.
        fail:
          - It is all of a piece, and gives you a headache.
          - You feel a gap, and walk smartly into the rest.
      - label: Chip away its footing (an hour)
        minutes: 60
        say:
          - The spell is perfect, but the stone was only stone.
          - It flickers, and you hurry through.
  - name: The roof fall
    is: door
    text:
      - One way is choked with fallen stone, nearly to the top.
      - A draught comes through a heap of rubble, where a passage used to be.
    ways:
      - label: Shift the big one
        knack: force
        say:
          - It rolls, and the small ones follow it out.
          - You walk it aside like a drunken uncle.
        fail:
          - More comes down to take its place.
          - It settles on your fingers.
        harm: 1d3
      - label: Prop a crawlway
        knack: craft
        say:
          - Two slabs and a wedge make a hole that stays a hole.
          - It holds. You do not sneeze.
        fail:
          - The prop shoots out like a pip.
          - You build a very sound entrance to more rubble.
      - label: Clear it stone by stone (an hour)
        minutes: 60
        say:
          - You move the heap from there to here.
          - At last an arm goes through, and then the rest.
  - name: The sump
    is: door
    layouts: [caves]
    text:
      - One way on dips under water. There may be air beyond.
      - The roof of one passage comes down to meet a pool.
    ways:
      - label: Duck through
        knack: swim
        say:
          - Three strokes, and your head comes up in the dark. You tug the line.
          - It is short, and so cold that it feels hot.
        fail:
          - You come up too soon, into rock.
          - You turn round under water, and surface proudly where you began.
        harm: 1d3
      - label: Dig a drain (an hour)
        minutes: 60
        say:
          - The water drops four inches, and you go through with your nose on the roof.
          - It gurgles off, to be someone else's trouble.
  - name: The tight crack
    is: door
    layouts: [caves]
    text:
      - One way on is a crack about as wide as a loaf.
      - A slot in the rock breathes on you. It widens further in, probably.
    ways:
      - label: Squeeze through
        knack: nimble
        say:
          - There is a trick to it, with one arm up. Once shown, anybody can.
          - You breathe out, and are born.
        fail:
          - You stick, and have leisure to think about the hill.
          - You come back out with less skin.
        harm: "1"
      - label: Knock off the corners (an hour)
        minutes: 60
        say:
          - One knob of rock was the whole difficulty.
          - You widen it to the size of the widest.
  - name: The slick wall
    is: door
    layouts: [caves]
    text:
      - One passage starts twelve feet up, above a slope like wet soap.
      - A frozen waterfall of stone leads up to an opening.
    ways:
      - label: Climb it
        knack: climb
        say:
          - There are pockets, each full of cold water. You let down a rope.
          - You go up on knees and faith.
        fail:
          - You reach the lip, and then the floor.
          - You slide back slowly, with time to look about.
        harm: 1d3
      - label: Pile up stones (40 minutes)
        minutes: 40
        say:
          - You build a sort of stair, and it lasts just long enough.
          - It takes every loose rock in the place.
  - name: The chasm
    is: door
    layouts: [caves]
    text:
      - A crack crosses one way on, a little wider than you would like.
      - One passage is cut by a black gap, with water muttering at the bottom.
    ways:
      - label: Jump it with a rope
        knack: nimble
        say:
          - You land with a yard to spare, and make fast.
          - It is nothing, afterward.
        fail:
          - You hit the far side with your chest, and are hauled back.
          - You take a long run, and stop.
        harm: 1d4
      - label: Float over
        knack: float
        say:
          - You try not to look at what you are not standing on.
          - You waft across, and tie off a line.
        fail:
          - You rise, think about the drop, and come down.
          - The draught blows you back.
      - label: Climb down and up (an hour)
        minutes: 60
        say:
          - At the bottom are the hats of those who jumped.
          - It is wet, slow and perfectly safe.
  - name: The foul air
    is: door
    layouts: [caves]
    text:
      - A dead mouse lies at the mouth of one low passage, and another a little further in.
      - One way on smells of eggs, and makes your head swim.
    ways:
      - label: Hold your breath and run
        knack: endure
        say:
          - You come out seeing stars, and kick open an air hole.
          - It is thirty paces. You had thirty-one in you.
        fail:
          - You wake up back here, having crawled.
          - You gasp at the worst place.
        harm: 1d3
      - label: Fan it clear (an hour)
        minutes: 60
        say:
          - You flap a cloak until your arms drop.
          - It thins, and most of it is now in your clothes.
  - name: The mat of roots
    is: door
    text:
      - Roots have grown across one way, as close as a basket.
      - One opening is stitched shut with something pale and woody.
    ways:
      - label: Burn it
        knack: fire
        say:
          - It shrinks back, squeaking.
          - It goes up like a beard.
        fail:
          - It smoulders, and you weep.
          - It is too wet to do anything but stink.
      - label: Find the main stem
        knack: herbs
        say:
          - One cut, low down, and it all hangs slack.
          - It is only old man's beard, and draws like a curtain.
        fail:
          - The sap brings you up in blisters.
          - You cut the wrong one, and it tightens.
        harm: "1"
      - label: Hack through (half an hour)
        minutes: 30
        say:
          - Every strand has to be cut twice.
          - You come through with earth down your neck.
  - name: The thick dark
    is: door
    text:
      - One passage is darker than it should be. An arm put into it ends at the elbow.
      - The dark in one opening has a surface, like a pond on its side.
    ways:
      - label: Put a light to it
        knack: light
        say:
          - It shrivels into the corners.
          - It backs off down the passage, and there is only a passage.
        fail:
          - Your light goes in, and you hear it swallowed.
          - It flinches, and comes back.
      - label: Walk in praying
        knack: holy
        say:
          - It parts at the second verse.
          - It thins to ordinary night.
        fail:
          - Something joins in, and you come out again.
          - You lose your place, and then your nerve.
      - label: Feel your way (40 minutes)
        minutes: 40
        say:
          - You go by inches. Some of the wall is warm.
          - You find every step with your shins.
