places:
  - name: The Pump Room
    map: Tepping Baths
    at: { x: 6, y: 8 }
    text: >-
      Six in the evening. Marble, ferns, and forty gilt chairs set out for tomorrow. You can see your breath. The
      steward's office is on one side, the kitchen on the other, and ahead an arch leads to the Great Bath.
    again: The forty chairs are still waiting.
    notes: >-
      Miss Voss is honest, and has no idea what is under her floor. Once told, she signs anything that is fair. The
      office is worth opening, but nothing in it is needed.
    first:
      - tip: >-
          There are no dice. An action is worth your level × (an attribute or skill + an item), and it works if that
          reaches a hidden difficulty. Success costs its whole worth in action points, and failure costs 1.
        rule: points-tasks
    obstacles:
      - name: The office door
        ways:
          - label: Pick the lock
            roll: Lockpicking
            difficulty: 2
            say: The lock is mostly brass scrollwork, and gives up at the first hint.
          - label: Kick it just under the handle
            roll: Door Breaking
            difficulty: 1
            say: The door opens. Miss Voss writes something down.
          - label: Put a shoulder to it
            roll: Strength
            difficulty: 9
            say: The door goes in, with some of the frame. Miss Voss writes something down.
            otherwise: { say: "It is a better door than it looks." }
          - label: Take it off its hinges with a butter knife (an hour)
            minutes: 60
            together: true
            say: There are eighteen screws, and somebody has painted over all of them.
        then:
          - tip: >-
              Each of you has 100 action points until you next sleep, and fights are paid for from the same pool. A
              skill of 1 that fits the job costs 1. Doing it with an attribute of 12 costs 12.
            rule: points-action-points
    exits:
      - { to: The Steward's Office, label: Go into the office, past: The office door }
      - { to: The Kitchen, label: Go to the kitchen }
      - { to: The Great Bath, label: Go through to the Great Bath }

  - name: The Steward's Office
    map: Tepping Baths
    at: { x: 5, y: 2 }
    text: >-
      A narrow room, in which the pens are arranged by length. Sixty years of account books fill one wall. The
      steward's good coat is on its hook, but his overshoes have gone.
    again: The pens are as you left them.
    notes: The books hint at the boiler. The desk holds Crake's motive, and the cash that settles the strike.
    deeds:
      - label: Look through the account books
        minutes: 15
        say: >-
          Every week for sixty years: "To the Saint, 3 gold and a cheese." For the last three, a new pen has struck it out.
          Another entry still stands, each autumn: "Incense, best Northern, 400 tons."
    finds:
      - name: Crake's drawer
        say: >-
          Behind the bottom drawer is an offer to buy the baths for a twentieth of their worth, "in view of this
          morning's sad events". It is signed L. Crake, and dated tomorrow. The deposit is with it.
        then: { give: Crake's offer, money: 500 }
    exits:
      - { to: The Pump Room, label: Go back to the Pump Room }

  - name: The Kitchen
    map: Tepping Baths
    at: { x: 5, y: 14 }
    safe: true
    text: >-
      The only warm room in the building, with a settle by the range that is long enough to sleep on. Through the bars
      of the larder you can see three cheeses the size of footstools, each with a label: SAINT.
    again: The range mutters to itself. The settle looks better every time.
    notes: >-
      The cheeses are three weeks of the stokers' wages, and open the picket without a blow. Mrs. Dabney suspects a good
      deal, and has been too well brought up to say so.
    first:
      - tip: >-
          A night's rest heals every wound and restores all action points. It also takes eight hours, and you began with
          fourteen.
        rule: points-action-points
    obstacles:
      - name: The larder
        ways:
          - label: Slip in while the cook is basting
            roll: Stealth
            difficulty: 1
            say: In, out, and three trips. It is good to get back to one's roots.
          - label: Point out that cheese does not keep
            roll: Barter
            difficulty: 1
            say: By the end Mrs. Dabney is grateful to you for taking them away.
          - label: Buy the cheeses
            costs: 150
            say: Mrs. Dabney puts the money in a jug. "I'm sure I never saw them go."
          - label: Earn them by scouring tomorrow's pans (an hour and a half)
            minutes: 90
            together: true
            say: A duchess, it turns out, takes thirty-one pans. Mrs. Dabney unlocks the larder herself.
        then: { give: Three cheeses }
    exits:
      - { to: The Pump Room, label: Go back to the Pump Room }

  - name: The Great Bath
    map: Tepping Baths
    at: { x: 12, y: 8 }
    text: >-
      Sixty feet of green water under a painted dome. A bronze dolphin, which ought to be gushing, drips. At the far end
      a little door is marked TO THE GROTTO, SILENCE PLEASE.
    again: The dolphin drips.
    notes: >-
      The Colonel has been listening to the stokers for years without knowing it. Anyone who warms him up gets his
      flask, which is good for one round of healing below.
    finds:
      - name: The maker's plate
        say: >-
          Far back in the mouth of the dolphin, where the miracle comes out, is a small plate: HOBDAY & SONS, DO NOT
          EXCEED 40 LBS.
    exits:
      - { to: The Pump Room, label: Go back to the Pump Room }
      - { to: The Grotto, label: Go to the grotto }

  - name: The Grotto
    map: Tepping Baths
    at: { x: 29, y: 8 }
    text: >-
      A cave, made of cement. Saint Ebba stands against the back wall, eight feet tall, with one toe rubbed bright and a
      hatch in her plinth for offerings. Over her head runs a line of Elvish, which the guidebook gives as "Warmth
      Cometh from Below". The candle flames all lean toward her.
    again: Saint Ebba gazes over your heads, like someone waiting for a cart.
    notes: >-
      The statue is a door on a pivot, and her toe is the latch. The hatch is a dumbwaiter. The founder had the
      instructions carved in Elvish because it looked holy.
    obstacles:
      - name: The Saint
        ways:
          - label: Read the Elvish for yourself
            roll: Reading
            difficulty: 1
            say: It says "Lift Toe and Push. Mind Your Head." You do the first two.
          - label: Contemplate her closely
            roll: Wisdom
            difficulty: 9
            say: >-
              Pilgrims rub the top of a toe. This one is worn underneath. You lift it, and something goes clunk.
            otherwise: { say: "You feel a certain peace, and a draft." }
          - label: Squeeze in through the offering hatch
            roll: Dexterity
            difficulty: 10
            say: It is a dumbwaiter, and smells of cheese. On the other side of it is a handle.
            otherwise: { say: "You get in as far as the hips. Getting out costs some skin.", harm: 1 }
          - label: Prod and pull every inch of her (an hour and a half)
            minutes: 90
            together: true
            say: You begin at the halo and work down. It is the toe.
        then:
          - say: Saint Ebba swings round on a well-greased pivot. Behind her are a stair, a handrail and a boot scraper.
    exits:
      - { to: The Great Bath, label: Go back to the Great Bath }
      - { to: The Pipe Gallery, label: Go down the stair, if: The Saint }

  - name: The Pipe Gallery
    map: Tepping Baths
    at: { x: 27, y: 16 }
    text: >-
      A brick tunnel, lined with copper pipes as thick as a pig. So much for the miracle. Along the largest, at about
      the height of your belt, someone has chalked NO CHEESE NO STEAM. One way there is firelight and ragged singing.
      The other way, water laps in the dark.
    again: NO CHEESE NO STEAM, says the pipe.
    notes: >-
      Both ways lead to the coal hole: one through the picket, and one across the cistern. The wire is Rook's, and the
      goblins walk under it.
    traps:
      - name: The wire
        notice: { roll: Wisdom, difficulty: 10 }
        spotted:
          - say: >-
              A wire crosses the tunnel at chest height, and runs up to a scuttle full of bricks. You duck. Whoever set
              it was not worried about the person with the chalk.
        sprung:
          - say: A wire plucks at somebody's chest, and a scuttle full of bricks comes off the top of the pipes.
            harm: 3
          - tip: Hit points are Strength + Constitution. At 0 you are down until you are healed or have slept.
            rule: points-hit-points
    deeds:
      - label: Read the footprints in the soot
        roll: Tracking
        difficulty: 1
        say: >-
          Years of small bare feet. Over them, since yesterday: overshoes, some heavy boots, and a woman in marsh
          pattens, carrying something that she dared not drop. Where she set it down to rest, the brick is scorched.
        then:
          - has: Shed-Scale Mantle
            say: Sesketh has followed those pattens for three hundred miles. He loosens one of his scarves.
    exits:
      - { to: The Picket, label: Go toward the singing }
      - { to: The Cistern, label: Go toward the water }
      - { to: The Grotto, label: Climb to the grotto }

  - name: The Picket
    map: Tepping Baths
    at: { x: 15, y: 21 }
    text: >-
      Goblins in leather aprons stand round a brazier, behind a barricade of wheelbarrows. They have a keg, a banner,
      and one song. The banner says AMALGAMATED STOKERS. Past them a sign points to the coal hole, and a curtain of
      sacking hides a side room.
    again: The brazier glows among the wheelbarrows.
    notes: >-
      This is the fight that can be avoided. The pickets are cold, hungry and longing to be asked what the matter is.
      Nobody dies of it on either side, but a party that starts it cannot sweet-talk Nan Clinker afterward.
    first:
      - as: A picket
        say: >-
          Nobody goes through to the coal, and nobody sees the Secretary. This is an official dispute. Have you brought
          anything to eat?
    obstacles:
      - name: The picket line
        ways:
          - label: Hand over the cheeses
            has: Three cheeses
            say: The song stops. One of the older goblins takes off his cap.
            then: { take: Three cheeses, set: Fed }
          - label: Join them at the keg, and keep up
            roll: Carousing
            difficulty: 1
            minutes: 30
            say: It is brewed from potato peel and boiler scale. After the fourth mug you are voted a member.
          - label: Make a speech on the dignity of labor
            roll: Charisma
            difficulty: 8
            say: They have never heard it put like that. They had thought that it was just shoveling.
            otherwise: { say: 'They hear you out. "Management," says one, and the rest nod.' }
          - label: Take a turn on the line yourselves (two hours)
            minutes: 120
            together: true
            say: You hold the banner. You learn the song. Somewhere in the ninetieth verse they stop watching you.
    deeds:
      - label: Force a way through
        unless: The picket line
        together: true
        repeat: true
        then: { set: Blows struck, meet: The pickets }
    exits:
      - { to: The Stokers' Mess, label: Go behind the curtain, past: The picket line }
      - { to: The Coal Hole, label: Go through to the coal hole, past: The picket line }
      - { to: The Pipe Gallery, label: Go to the pipe gallery }

  - name: The Stokers' Mess
    map: Tepping Baths
    at: { x: 6, y: 22 }
    safe: true
    text: >-
      Bunks four deep, a long table, and twenty-two shovels in a rack, each with a name burned into the handle. Somebody
      has painted a window on the wall, with a cow in it. In the bottom bunk a very old goblin is coughing.
    again: The painted cow looks in at the painted window.
    notes: >-
      The best ending needs the strike settled here. Nan wants to go back to work and cannot be seen to. She takes Miss
      Voss's signature, the arrears in cash, a good negotiator, cheese and a doctor for her father, or simply being heard to the end.
    exits:
      - { to: The Picket, label: Go out to the picket }

  - name: The Cistern
    map: Tepping Baths
    at: { x: 33, y: 20 }
    text: >-
      Here is the real spring of Saint Ebba: a black pool under a brick vault, cold enough to make your teeth ring. It
      lies between the pipe gallery and a low door with coal dust on its sill. A punt is tied up by that door. A ledge,
      one brick wide, runs round the wall.
    again: The black water has not got any warmer.
    notes: >-
      The way round the picket. A party that takes it may never meet the stokers, and will have to do their work.
    obstacles:
      - name: The black water
        ways:
          - label: Swim over for the punt
            roll: Swimming
            difficulty: 1
            say: Twelve strokes, and a thirteenth to break the ice on the rope. You bring the punt back.
          - label: Edge round by the ledge
            roll: Dexterity
            difficulty: 11
            say: You go round with your cheek to the bricks, and come back by punt.
            otherwise: { say: "The ledge is narrower than your feet. They fish you out blue.", harm: 2 }
          - label: Wade across, up to the neck
            together: true
            say: It is like being bitten all over by one large animal. But you have the punt.
            then: { harm: 3, everyone: true }
          - label: Open the sluice and wait for it to drop (two hours)
            minutes: 120
            together: true
            say: The water goes down a brick at a time, until it is only miserable.
    finds:
      - name: The lost property
        say: >-
          A grating has caught sixty years of whatever came down the drain: eleven sets of teeth, a glass eye, and a
          good deal of small change.
        then: { money: 140 }
    exits:
      - { to: The Coal Hole, label: Cross to the low door, past: The black water }
      - { to: The Pipe Gallery, label: Go to the pipe gallery }

  - name: The Coal Hole
    map: Tepping Baths
    at: { x: 24, y: 22 }
    text: >-
      Four hundred tons of coal, in sacks marked INCENSE. At the end is an iron door, barred on the other side. Behind it
      some large men are playing cards, and a dry voice is telling them that they have only to sit there until eight. A
      stovepipe comes out through the wall above the door, and climbs into the dark.
    again: Coal, the iron door, and the stovepipe over it.
    notes: >-
      The last place to prepare. Stopping the stovepipe drives off Rook and leaves the rest half blind, which turns a
      hard fight into one that any single hero can win. Crake's men stay put whatever they hear.
    first:
      - tip: >-
          That sounds like a fight, so look at your action points. Each hit costs its whole worth, and someone who cannot
          pay cannot attack. An ally can boost you with points of their own.
        rule: points-action-points
    deeds:
      - label: Pass the Colonel's flask round
        has: The Colonel's flask
        say: It tastes of saddle. Whatever was hurting thinks better of it.
        then: { take: The Colonel's flask, heal: 6, everyone: true }
      - label: Stack sacks up to the stovepipe, stuff it, and wait (two hours)
        unless: [Smoked, Cleared]
        minutes: 120
        together: true
        say: For a long while nothing happens. Then somebody asks whether it is getting thick in here.
        then: { set: Smoked }
      - label: Pull the third chain, as Nan said, and wait (half an hour)
        if: Damper known
        unless: [Smoked, Cleared]
        minutes: 30
        say: High up, a damper drops. By and by the card game turns into a coughing match.
        then: { set: Smoked }
    obstacles:
      - name: The firehouse door
        ways:
          - label: Burst it at the hinges
            roll: Door Breaking
            difficulty: 1
            say: The door is iron, but the wall is only brick. You pull the one a little way out of the other.
          - label: Heave until the bar bends
            roll: Strength
            difficulty: 12
            say: The bar bends, groans, and slides out of its bracket.
            otherwise: { say: '"Occupied," calls someone inside.' }
          - label: Lift the bar with a blade through the crack
            roll: Dexterity
            difficulty: 10
            say: The bar comes up a hair at a time, and you let it down without a sound.
            otherwise: { say: "The bar lifts an inch and drops back." }
          - label: Pick the mortar out from round the frame (an hour)
            minutes: 60
            together: true
            say: It was laid by the lowest bidder. The whole door will go over at a push.
    exits:
      - { to: The Firehouse, label: Go through the iron door, past: The firehouse door }
      - to: The Picket
        label: Go toward the firelight
        then:
          - unless: The picket line
            say: Small hands pass you over a barricade. It is only going the other way that they object to.
      - { to: The Cistern, label: Go to the cistern, if: The black water }

  - name: The Firehouse
    map: Tepping Baths
    at: { x: 24, y: 28 }
    text: >-
      The boiler fills the room like a whale in a barn, all copper, and polished by people who loved it. Its firebox is
      open and cold. Beside it are a card table, a small stove, and a crate of wet sand in which something the size of a
      loaf glows red, fades, and glows again.
    again: The great boiler towers over the card table.
    notes: >-
      Crake does not fight. Once his men are beaten there are three ways to raise steam: the stokers, the party's own
      backs, or the egg. The egg is a disaster, and anyone who asks or looks is told so. The water must still be let
      through before eight.
    first:
      - tip: >-
          An attack hits if it reaches the target's armor rating, and here does the difference + 1 in damage. A miss
          costs 1, and the target strikes back for free. If it goes badly, run for it.
        rule: points-combat
    arrive:
      - { unless: [Cleared, Smoked], meet: Crake's men }
      - { if: Smoked, unless: Cleared, meet: Crake's men in the smoke }
    obstacles:
      - name: The cold firebox
        if: Cleared
        unless: Settled
        ways:
          - label: Light it with a fireball
            roll: Fireball
            difficulty: 1
            say: Half a ton of coal catches with a thud. It is exactly as the books said, only with more eyebrow in it.
          - label: Light it with the tinderbox and the card table
            has: Tinderbox
            minutes: 30
            say: The table takes, then the cards, and at last the coal.
          - label: Coax it alight with embers from the stove (an hour)
            minutes: 60
            together: true
            say: It goes out four times. The fifth time, nobody breathes, and it catches.
        then:
          - say: >-
              Now it only needs feeding. The needle on the gauge has not stirred, and there is a reason why this is
              usually done by twenty-two people.
    deeds:
      - label: Blow the whistle for the stokers
        if: [Cleared, Settled]
        unless: Steam up
        minutes: 30
        say: >-
          They come in at a trot, in order of seniority. Nobody gives an order. The shovels go round like the spokes of
          a wheel, and in half an hour the needle stands at forty and the pipes are singing.
        then: { set: [Steam up, Stokers back] }
      - label: Set the pace with the big shovel (two hours)
        if: The cold firebox
        unless: [Steam up, Settled]
        roll: Strength
        difficulty: 12
        say: Dig, turn, throw. You stop having thoughts. The needle creeps round to forty.
        then: { set: Steam up, minutes: 120 }
        otherwise: { say: "You can lift the shovel or the coal, but not both." }
      - label: Shovel as best you can (four hours)
        if: The cold firebox
        unless: [Steam up, Settled]
        minutes: 240
        together: true
        say: Your blisters get blisters. Long after you have stopped looking at it, the needle touches forty.
        then: { set: Steam up }
      - label: Look closely at the thing in the crate
        if: Cleared
        say: >-
          It is a salamander's egg, stolen from the marshes and very near its time. The sand is there to keep it cool.
          On the lid the thief has written KEEP FROM FIRE, and then, in case of doubt, I MEAN IT.
      - label: Put the glowing egg in the firebox, and save the trouble
        if: [Cleared, Egg offered]
        unless: Steam up
        together: true
        then: { end: A natural wonder }
      - label: Open the valve marked MIRACLE
        if: Steam up
        say: The wheel turns. Far overhead, a bronze dolphin clears its throat.
        then:
          - { if: Stokers back, money: 2000, end: A going concern }
          - { money: 2000, end: One warm morning }
    exits:
      - { to: The Coal Hole, label: Go back to the coal hole, unless: Steam up }
