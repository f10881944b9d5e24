places:
  - name: The mill yard
    map: The mill
    at: { x: 4, y: 12 }
    text: >-
      The mill has sunk to its windowsills in its own pond. Nobody has been here since Tuesday, they said, but the wheel
      is turning, and from somewhere underneath comes a slow thump, like a heart. A mastiff stands on the doorstep to
      keep his feet dry. He has not been fed for two days, and has been thinking about it.
    again: The dog has not moved, and has not changed his mind.
    notes: The dog is the miller's, and is called Bishop. He is only hungry. Fighting him is a poor start with the family.
    first:
      - tip: >-
          Most fights tonight can be avoided, and should be. Your health is only your Constitution, at 0 you are
          unconscious, and rest would take four days to heal a single point.
        rule: health
    obstacles:
      - name: The dog on the step
        ways:
          - label: Say “Bishop, bed!”
            if: the dog's name
            say: He sags with relief. At last, somebody is in charge.
          - label: Give him a day's rations
            has: Rations
            say: He eats the bread, the cheese and the cloth, and resigns.
            then: [{ take: Rations }]
          - label: Send him to sleep
            spell: Heavy Eyes
            say: He turns round three times and goes out like a candle.
            otherwise: [{ say: He yawns. It shows you all of his teeth. }]
          - label: Sit down and let him get used to you (40 minutes)
            minutes: 40
            together: true
            say: In the end he comes and leans on you, wetly.
          - label: Drive him off
            together: true
            then: [{ meet: The miller's dog }]
    finds:
      - name: The kennel
        say: >-
          The kennel has floated into a corner. BISHOP is painted over the door, by a child, and under that, BED.
        then: [{ set: the dog's name }]
    exits:
      - { to: The meal floor, label: Go into the mill, past: The dog on the step, minutes: 2 }

  - name: The meal floor
    map: The mill
    at: { x: 12, y: 14 }
    text: >-
      Ankle deep in cold porridge. Shafts and cogs go up through the ceiling and down through the floor, and the ones
      that go down are turning. A ladder leads up to the millstones and a stair down to the cellar. One door has a cat
      hole, and must be the kitchen. The other is painted TO THE WHEEL & SLUICE, MIND YOUR HEAD.
    again: The meal floor again, and the porridge a little deeper.
    notes: >-
      The middle of the mill. The sluice is past the wheel; the coiners and the Lodger are both reached from the cellar;
      the kitchen and the lofts hold help and explanations. Remind a party that is adrift what it still lacks.
    arrive:
      - if: The sluice house
        unless: miller saved
        say: The crank went wherever the miller went. The singing comes from below.
    finds:
      - name: The new belt
        say: >-
          The millstones have been put out of gear. A new leather belt takes the whole power of the wheel down through
          the floor, toward the south wall of the cellar. Spirits do not go in for belting.
    exits:
      - { to: The miller's kitchen, label: Try the kitchen, minutes: 2 }
      - { to: The stone floor, label: Climb to the millstones, unless: village warned, minutes: 2 }
      - { to: The cellar, label: Go down to the cellar, minutes: 2 }
      - { to: The wheel pit, label: Go through to the wheel, unless: The turning wheel, minutes: 2 }
      - &to-the-sluice { to: The sluice house, label: Go to the sluice house, if: The turning wheel }

  - name: The miller's kitchen
    map: The mill
    at: { x: 9, y: 20 }
    text: >-
      Tuesday's supper is on the table, with one bite gone and the crusts cut off. The chair is on its back. By the door
      are two pegs, and on the wall under them, in clean whitewash, the shapes of a lantern and a big iron crank.
    again: Tuesday's supper has not improved.
    notes: >-
      Wat saw the water rising, took the crank and ran. Nothing dragged him. The crusts agree with Nan's story. The
      hearth is the one place in the mill to mend.
    deeds:
      - label: Light the fire and see to your hurts (half an hour)
        minutes: 30
        together: true
        say: There is dry wood in the bread oven, and a bottle behind the wood. You steam gently, and feel more like people.
        then: [{ heal: 1D4+1, everyone: true }]
    finds:
      - name: The pantry shelf
        say: On the top shelf, above the wet, are a crock of salt and a jug of cream with a label. *THRUM'S. NOT YOURS, NAN.*
        then: [{ give: [Salt, Jug of cream] }]
    exits:
      - { to: The counting room, label: Look into the little room behind, minutes: 1 }

  - name: The counting room
    map: The mill
    at: { x: 15, y: 21 }
    text: >-
      A cupboard with ambitions. The miller's book lies open on the desk, kept half in words and half in little
      drawings. Under the desk is a strongbox, bolted down.
    again: The book and the strongbox are where you left them.
    notes: >-
      The book ties Crake to the cellar and gives away the hidden door. The box holds what is left of a year's rent, all
      of it false.
    deeds:
      - label: Go through the miller's book
        minutes: 10
        say: >-
          Every month for a year: *From J.C., for the back cellar and not asking, 5 silver.* There is a drawing of a
          cider rack with a hinge on it, and another of a man with small eyes.
        then: [{ give: Miller's book, set: the cider rack }]
      - label: Pick the strongbox
        roll: Lockpicking
        trained: true
        has: Lockpicks
        say: >-
          Three dozen new shillings, and the damp has brought them all out in grey spots. They are pewter. You take one
          to show people, and leave the miller his savings.
        then: [{ give: Spotted shilling }]
        otherwise: [{ say: The wards are full of flour paste. }]
    finds:
      - name: The miller's will
        say: >-
          Pinned under the desk is a note in large capitals. *IF ANYTHING HAPPENS TO ME IT WAS PROBABLY THE CELLAR. NAN
          TO HAVE THE DOG.*
    exits:
      - { to: The meal floor, label: Go back to the meal floor, minutes: 1 }

  - name: The stone floor
    map: The mill
    at: { x: 12, y: 5 }
    text: >-
      Two pairs of millstones stand idle under a week's dust. Somebody has swept one corner, very low down. As you look
      at it a wooden spoon comes out of the dark beyond and hits the wall beside your head.
    again: The millstones, and the spoon where it fell.
    notes: The trap is Thrum's, meant for the coiners. The rats came up when the cellar flooded, and want only to be left alone.
    traps:
      - name: The hanging sack
        notice: { roll: Noticing, adjust: 10 }
        spotted:
          - say: A thread runs across the top of the ladder, up to a sack of bran on a hook. You let it down gently.
        sprung:
          - say: A thread snaps, and half a hundredweight of bran swings out of the rafters. Somebody sniggers.
            harm: 1D4
    obstacles:
      - name: Rats on the loft steps
        ways:
          - label: Scatter them with embers
            spell: Cinder
            say: The steps empty like a church at the collection.
            otherwise: [{ say: Two hundred small eyes watch you not do it. }]
          - label: Swing the lantern at them
            has: Lantern
            say: They pour away from the flame and into the walls.
          - label: Step softly between them
            roll: Stealth
            adjust: 20
            trained: true
            say: You find a board at the top, and let it down for the others.
            otherwise: [{ say: That was a tail., harm: 1D2 }]
          - label: Lay a trail of grain, and wait (20 minutes)
            minutes: 20
            say: They go, one at a time, like guests.
          - label: Wade in
            together: true
            then: [{ meet: Rats }]
    finds:
      - name: The millwright's chest
        say: >-
          The millwright's chest has been pushed behind the stones. Most of it is rust, but there is a sound crowbar.
        then: [{ give: Crowbar }]
    exits:
      - { to: The sack loft, label: Go up to the loft, past: Rats on the loft steps, minutes: 2 }
      - { to: The meal floor, label: Climb back down, unless: Rats on the loft steps, minutes: 2 }

  - name: The sack loft
    map: The mill
    at: { x: 20, y: 4 }
    text: >-
      Dry, for a wonder, and smelling of summer. Sacks are stacked to the rafters. A hoist rope hangs through a trapdoor
      that goes all the way down to the cellar, and at the far end a little door is marked FLOOD BELL.
    again: The sacks have been rearranged to spell something short.
    notes: >-
      Thrum saw the whole of Tuesday night from the gable, and will tell it for any small courtesy. He cannot leave the
      mill, so he is no use as a witness.
    obstacles:
      - name: The boggart's sulk
        ways:
          - label: Set down the cream
            has: Jug of cream
            say: There is a long silence, and then a long swallow.
            then: [{ take: Jug of cream }]
          - label: Recall what is owed to a boggart
            roll: Old tales
            trained: true
            adjust: 30
            say: Never thank one, and never look straight at it. You remark to the wall that the sweeping here is the best you have seen.
            otherwise: [{ say: "You thank him for his time. That was the one thing not to do, and a mug follows." }]
          - label: Sweep the loft for him (half an hour)
            minutes: 30
            say: He points out the places that you have missed.
        then:
          - as: Thrum
            set: [the cider rack, she holds it]
            say: >-
              Well. Since somebody's got manners. It was Reeve did it. Chained the gate, and when Wat come running he
              fetched him one with a stick, and in he went. Then up comes Herself's arm and has him under, gentle as an
              egg. She's been holding that water off ever since. And there's four more of Reeve's behind the cider rack,
              thumping. I can't hear myself curdle.
    finds:
      - name: Thrum's hoard
        say: >-
          Behind a rafter are nineteen left stockings, a thimble, and some coins that have rolled under things.
        then: [{ money: 5 silver }]
    exits:
      - { to: The bell loft, label: Go through to the bell, unless: village warned, minutes: 2 }
      - &down-the-hoist { to: The cellar, label: Ride the hoist down to the cellar, minutes: 2 }

  - name: The bell loft
    map: The mill
    at: { x: 28, y: 4 }
    text: >-
      An open gable, with the whole valley under it. The flood bell hangs out at the end of a beam. Every child in
      Sallow knows what to do when it rings: run for the tithe barn. You pull the rope, and the bell swings in perfect
      silence. Someone has taken the clapper.
    again: The bell hangs at the end of its beam.
    notes: >-
      Ringing it empties the village, so that a burst dam is a loss and not a massacre. It does not save the houses, and
      it stops no clock.
    obstacles:
      - name: The dumb bell
        ways:
          - { label: Hook the clapper back in, has: Bell clapper, then: [{ take: Bell clapper }] }
          - label: Crawl out and beat it
            roll: Climbing
            trained: true
            adjust: 20
            otherwise: [{ say: "The beam is slimy, and the gutter that catches you is sharp.", harm: 1D3 }]
          - label: Shoot blunts at it
            roll: Bow
            trained: true
            adjust: 20
            otherwise: [{ say: The wind has them. }]
          - label: Pelt it with the miller's weights
            roll: Throwing
            trained: true
            adjust: 20
            otherwise: [{ say: A series of distant splashes. }]
          - { label: Haul the bell in and hammer it (40 minutes), minutes: 40, together: true }
        then:
          - set: village warned
            say: >-
              The note goes down the valley like a dropped tray. A window lights, then ten, and a string of lanterns
              begins to wind up the hill. Whatever happens to their houses now, they will not be in them.
    finds:
      - name: The cut strap
        say: >-
          The strap that held the clapper did not wear through. It was cut, with a small sharp penknife, and the ends
          were tucked in.
    exits:
      - *down-the-hoist

  - name: The cellar
    map: The mill
    at: { x: 23, y: 17 }
    text: >-
      Waist deep, with apples bobbing in it. The thumping is very loud here, and comes from the south wall, where there
      is nothing but a cider rack. In the east wall is the mouth of an old culvert. The singing comes out of that.
    again: The apples have been joined by a boot.
    notes: >-
      The rack is a door, with a sill that keeps most of the water out of the mint. The coiners can be left alone
      altogether, but they have the key and two of the proofs.
    first:
      - tip: >-
          If a fight goes badly, choose Run for it. You defend as usual for a round, and whoever gets through it
          unwounded is away.
        rule: surprise-and-flight
      - draw: Things that the water brings
    deeds:
      - label: Swing the cider rack aside
        if: the cider rack
        unless: rack open
        say: It turns on a greased pin. Behind it are three steps up, a line of firelight and a smell of hot metal.
        then: [{ set: rack open }]
      - label: Go over the south wall stone by stone (half an hour)
        unless: [the cider rack, rack open]
        minutes: 30
        together: true
        say: At last somebody leans on the cider rack, and it turns. Behind it are three steps up and a line of firelight.
        then: [{ set: rack open }]
    finds:
      - name: The greased pin
        unless: [the cider rack, rack open]
        say: The bottles in the rack are glued in. You pull, and the whole thing turns, on three steps up and a line of firelight.
        then: [{ set: rack open }]
    exits:
      - { to: The mint, label: Go in behind the rack, if: rack open, unless: The coiners, minutes: 2 }
      - { to: The culvert, label: Follow the singing, unless: miller saved, minutes: 2 }
      - { to: The meal floor, label: Go up to the meal floor, minutes: 2 }

  - name: The mint
    map: The mill
    at: { x: 23, y: 24 }
    text: >-
      A brick vault, hot as an oven. The mill wheel lifts an iron stamp and drops it, and each time it falls there is
      one more shilling in the world. Three men are feeding it pewter spoons. They have wool in their ears, and have not
      looked round. The rack is on a spring, and one of you has to keep a foot against it.
    again: The stamp is still making money.
    notes: >-
      Gannet believes that the sluice is shut to give her a good head of water for one last night, and that Crake will
      open it before morning. Anything that shows otherwise turns her. The fight is the hardest in the adventure. A
      thief can have the key and the dies without one.
    first:
      - tip: >-
          If it comes to blows, numbers count: each attacker after the first meets a weaker defence. Armor comes off
          every blow, so look at what people are wearing. And there is no running from a room whose door shuts by
          itself.
        rule: melee
    obstacles:
      - name: The coiners
        ways:
          - label: Show her the sum on the back of the letter
            has: Assayer's letter
            say: She reads the front, and shrugs. She reads the back twice.
            then: &gannet-turns
              - as: Gannet
                set: Gannet turned
                say: >-
                  “Stay below till Friday,” he says. “I'll see to the sluice.” Lads! Wool out, we've been sold. Here's
                  my key to his padlock, and here's the dies. We'll go out by the coal hole, and if you want it sworn
                  to, I'll be at the tithe barn, looking at him.
              - give: [Padlock key, Coin dies]
          - label: Tell her that Crake has moved his bed uphill
            if: Crake's promise
            say: She asks when. You say Monday. You watch her count back.
            then: *gannet-turns
          - label: Lift her key and the spare dies
            roll: Sleight of hand
            trained: true
            say: You move when the stamp falls, and stand still when it rises. She is still counting when you leave.
            then: &robbed [{ give: [Padlock key, Coin dies] }]
            otherwise: [{ say: "She takes your wrist without looking up, and bends it.", harm: 1D2 }]
          - label: Send her to sleep over her counting
            spell: Heavy Eyes
            say: She gets to four hundred and six. The men never turn round.
            then: *robbed
            otherwise: [{ say: "She loses count, and gives you a look." }]
          - label: Rush them
            together: true
            then: [{ meet: Gannet and her men }]
    finds:
      - name: The real silver
        say: Behind the charcoal, where nobody is looking, is the little bag of true silver that they use for the outsides.
        then: [{ money: 3 gold }]
    exits:
      - { to: The culvert, label: Go back and follow the singing, unless: miller saved }
      - { to: The wheel pit, label: Follow the belt up to the wheel, unless: The turning wheel }
      - *to-the-sluice

  - name: The culvert
    map: The mill
    at: { x: 29, y: 20 }
    text: >-
      A stone throat, older than the mill, running out under the mere. For the last ten yards the roof dips below the
      water. There is green light on the other side. Between you and the light hangs a pike as long as a bench, moving
      one fin.
    again: The green light, and the long way under.
    notes: >-
      The pike is the Lodger's doorkeeper. Whoever gets through first finds a drain plug, so one success does for the
      party.
    obstacles:
      - name: The pike's ten yards
        ways:
          - label: Swim for it, low and fast
            roll: Swimming
            adjust: 30
            trained: true
            say: You are past before it has turned round. On the far side is a plug on a chain of shells, and you pull it.
            otherwise: [{ say: You come back faster than you went., harm: 1D4 }]
          - label: Put a jolt in a blade, and the blade in the water
            spell: Jolt
            say: Everyone's hair stands up. The pike rolls over with a thoughtful look, and you duck past it.
            otherwise: [{ say: "The blade fizzes, and the pike comes a little closer to see." }]
          - label: Show a holy light
            spell: Saint's Lamp
            say: The Mother of Wells is known down here. The pike stands aside like a footman, and you duck through.
            otherwise: [{ say: No light comes. The pike waits to see if there is anything else. }]
          - label: Empty the salt into the water
            has: Salt
            say: The pike tastes it, is appalled, and leaves. You hold your noses and duck through.
            then: [{ take: Salt }]
          - label: Dam the culvert with sacks, and bail (an hour)
            minutes: 60
            together: true
            say: The pike withdraws with the water, keeping its eye on you.
          - label: Go in after the pike
            together: true
            then: [{ meet: The doorkeeper }]
    finds:
      - name: The scrape in the slime
        say: >-
          A long scrape runs through the slime, with a clog at the end of it. Beside it are small webbed footprints,
          going backward, of someone dragging a heavy man by the armpits with his face carefully up.
    exits:
      - { to: The Lodger's parlor, label: Go on toward the green light, past: The pike's ten yards, minutes: 2 }
      - { to: The meal floor, label: Go back up into the mill, unless: The pike's ten yards }

  - name: The Lodger's parlor
    map: The mill
    at: { x: 35, y: 20 }
    text: >-
      A round room on the bed of the mere, furnished with everything that Sallow has dropped in the water for three
      hundred years. It has no ceiling but the mere itself, green and enormous, with fish in it.
    again: The ceiling has come down another inch.
    notes: >-
      She takes the party for Crake's killers, which is what they were hired as. She can speak between verses, but
      cannot lower her arms. If she is beaten, the dam goes at once. Give anyone who draws on her one plain chance to
      think again.
    obstacles:
      - name: Her suspicion
        ways:
          - label: Say “Good evening, Mistress Ondry”
            if: her name
            say: Nobody has called her that for ninety years. The whole mere goes faintly pink.
          - label: Offer her Nan's loaf
            has: Nan's loaf
            say: You have to hold it for her. She eats it to the crust, and then eats the crust, pointedly.
            then: [{ take: Nan's loaf }]
          - label: Say that you know she is holding it back
            if: she holds it
            say: “Somebody looked,” she says. “Two days, and somebody finally *looked*.”
          - label: Greet her as the old tales advise
            roll: Old tales
            trained: true
            adjust: 20
            say: Left hand, wet forehead, and a compliment for the eels. She unbends a little, from the neck up.
            otherwise: [{ say: That is the greeting for a well. She is not a well. }]
          - label: Lay down your iron, and wait to be spoken to (40 minutes)
            minutes: 40
            together: true
            say: She lets you stand there for eleven verses.
        then:
          - as: The Lodger
            set: she holds it
            say: >-
              Then listen, for I have not much breath. Your reeve has put iron on my sluice, and I cannot touch it. Get
              it off, and wind up the gate. I can hold until cockcrow. The miller has the handle, and he is in the spare
              room, and I should be glad if you would take him away.
          - say: A drop falls on each of you from the ceiling, and where it runs down, things stop hurting.
            heal: 1D6
            everyone: true
    deeds:
      - label: Draw iron, as the reeve asked
        unless: Her suspicion
        together: true
        say: >-
          She looks at the blade, and then up at what she is carrying. “I can stop you or I can hold this,” she says. “I
          am going to hold this. Think what is downhill.”
        then: [{ set: iron drawn }]
      - label: Strike, and earn the ten gold
        if: iron drawn
        unless: Her suspicion
        together: true
        then: [{ meet: Iron against the Lodger }]
    finds:
      - name: The rent book
        say: >-
          One wall is scratched all over with tiny loaves, fifty-two to a row. She has never been a week out, and
          neither have they.
    exits:
      - { to: The spare room, label: Go through the curtain of weed, past: Her suspicion, minutes: 1 }
      - { to: The meal floor, label: Go back up into the mill, unless: Her suspicion }

  - name: The spare room
    map: The mill
    at: { x: 36, y: 11 }
    text: >-
      A bubble in the bank, with a bed made out of a sunken boat. A neat pile of crusts stands beside it. In the corner
      a flight of slimy steps goes up, much too steep for a man with one good leg.
    again: The boat, the crusts and the steps.
    notes: >-
      Wat gives up the crank as soon as he can be moved. The steps come out in the sluice house, under a flagstone that
      only lifts from below.
    obstacles:
      - name: The miller's leg
        ways:
          - label: Set it and splint it
            roll: First aid
            trained: true
            adjust: 30
            say: He says a word that millers know, and then that it feels much better.
            otherwise: [{ say: He asks if anybody else would like a turn. }]
          - label: Pray over it
            spell: Close Wounds
            say: The swelling goes down like a loaf in a draught.
            otherwise: [{ say: The leg remains a layman. }]
          - label: Take him on your back
            roll: Strength
            say: It is like carrying a sack of flour that gives directions.
            otherwise: [{ say: "He has been lying still and eating bread for two days, and it tells." }]
          - label: Make a litter from the boat (40 minutes)
            minutes: 40
            together: true
            say: It is slow work, and he tells you how he would have done it.
        then:
          - as: Wat Tarrant
            set: miller saved
            say: Here, you'd best have the crank. I never let go of it, you know. I expect that's why I sank.
          - give: Sluice crank
    finds:
      - name: Lost property
        say: Under the bed are eleven wedding rings, all thrown in hard. “Take them,” calls the Lodger. “They won't be asked for.”
        then: [{ give: Ring, money: 2 gold }]
    exits:
      - { to: The sluice house, label: Climb the steps, past: The miller's leg }

  - name: The wheel pit
    map: The mill
    at: { x: 19, y: 11 }
    text: >-
      The wheel fills the room, sixteen feet high and going round like a bad idea. The catwalk to the sluice house used
      to pass beside it. Now the wall has shifted, and the only way on is between the spokes.
    again: The wheel goes round.
    notes: >-
      The wheel takes only a trickle, far too little to relieve the dam. The coiners do not come up when it is checked;
      they are used to it sticking, and it soon starts again.
    obstacles:
      - name: The turning wheel
        ways:
          - label: Count the spokes and jump
            roll: Dexterity
            say: Through! On the far side is a brake lever, which holds it long enough for anyone to pass.
            otherwise: [{ say: There was one more spoke than you counted., harm: 1D4 }]
          - label: Knock the pin out of the coupling
            roll: Blacksmithing
            trained: true
            adjust: 20
            say: One tap, in the right place. The wheel drops on its bearing and stands still for as long as you need.
            otherwise: [{ say: It has rusted in. }]
          - {
              label: Jam it with the crowbar,
              has: Crowbar,
              say: "It stops with a shriek, for as long as you care to lean on the bar.",
            }
          - label: Choke the race with sacks (an hour)
            minutes: 60
            together: true
            say: At the fortieth sack it slows to a stroll, and you walk through.
    finds:
      - name: The charcoal sacks
        say: >-
          Empty charcoal sacks have been stuffed behind the axle, a year's worth. Nobody needs charcoal to grind flour.
    exits:
      - { to: The sluice house, label: Go on to the sluice house, past: The turning wheel, minutes: 2 }
      - { to: The meal floor, label: Go back to the meal floor, unless: The turning wheel, minutes: 2 }

  - name: The sluice house
    map: The mill
    at: { x: 28, y: 10 }
    text: >-
      A stone hut over an oak gate as big as a barn door. Raise that, and the mere goes down the river a little at a
      time, instead of all at once. But the windlass has been wound round with new iron chain, and padlocked, and where
      its crank should be there is only a square stub.
    again: The sluice house, shuddering.
    notes: >-
      First the chain, then the gate. With the key and the crank it takes minutes; with neither, and no luck, half the
      night. Opening it floods the way to the miller, so let them know that before they do.
    first:
      - unless: miller saved
        say: >-
          On the floor lie a smashed lantern and one clog. Wherever the miller went, he took the crank with him. If you
          mean to look for him under the mill, do it first: once this gate is up, the cellars will be a river.
    obstacles:
      - name: The chain
        ways:
          - {
              label: Unlock the padlock,
              has: Padlock key,
              say: It is well oiled. He meant to be able to sell it again.,
            }
          - label: Pick the padlock
            roll: Lockpicking
            trained: true
            has: Lockpicks
            lacks: Padlock key
            say: With the floor jumping under you, it is the best work you have ever done, and nobody is watching.
            otherwise: [{ say: Joan Tewk makes a good padlock., minutes: 10 }]
          - label: Find the weak weld and break it
            roll: Blacksmithing
            trained: true
            lacks: Padlock key
            say: Every chain has a link that was made just before dinner.
            otherwise: [{ say: Joan Tewk makes a good chain., minutes: 10 }]
          - label: Heat a link and quench it
            spell: Cinder
            lacks: Padlock key
            say: Red, then a hatful of the mere, and it cracks like a nut.
            otherwise: [{ say: The chain gets no more than warm. }]
          - label: Grind through it with a piece of millstone (an hour and a half)
            lacks: Padlock key
            minutes: 90
            together: true
            say: You take turns. Nobody will ever want to hear about it.
      - name: The sluice gate
        if: The chain
        ways:
          - { label: Fit the crank and wind, has: Sluice crank, minutes: 10 }
          - label: Grip the stub with the smith's tongs
            has: Hammer and tongs
            lacks: Sluice crank
            roll: Blacksmithing
            trained: true
            adjust: -30
            minutes: 30
            otherwise: [{ say: The tongs skid off. It wants the proper crank. }]
          - label: Lever it round with the crowbar
            has: Crowbar
            lacks: Sluice crank
            roll: Strength
            adjust: -4
            minutes: 30
            otherwise: [{ say: The bar springs back. It wants the proper crank., harm: 1D2 }]
          - {
              label: Wedge it up the last of the way (an hour),
              if: gate half up,
              lacks: Sluice crank,
              minutes: 60,
              together: true,
            }
        then:
          - say: >-
              The gate groans, sticks, and rises. A brown rope of water as thick as a hayrick leaps out into the dark
              and goes roaring down the riverbed, where it belongs. Far below you the singing stops, and somebody says,
              quite distinctly, “About time.”
    deeds:
      - label: Start wedging the gate up by hand (three hours, and one more to finish)
        if: The chain
        unless: The sluice gate
        lacks: Sluice crank
        minutes: 180
        together: true
        say: A wedge, a blow, a thicker wedge. It has moved the width of a hand, and so far that is all.
        then: [{ set: gate half up }]
    finds:
      - name: The ferrule
        say: >-
          Wedged between two flags is the silver tip of a walking stick. It is pewter underneath. He cannot help
          himself.
    exits:
      - { to: The tithe barn, label: Take the spillway path and find the reeve, if: The sluice gate, minutes: 20 }
      - to: The cellar
        label: Go and look under the mill
        unless: [miller saved, The sluice gate]
      - to: The meal floor
        label: Go back into the mill
        if: miller saved
        unless: The chain
        then:
          - unless: The turning wheel
            set: The turning wheel
            say: The mill wheel is in the way, but its brake is on this side. You hold it, and duck between the spokes.
