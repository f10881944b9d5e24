places:
  - name: The sunken lane
    text: >-
      The lane runs down between banks higher than your head, and a wagon is stuck across it like a cork. It carries a
      feather bed, six dining chairs and a portrait of a man with small eyes. One wheel is in the ditch. The horse has
      given notice.
    notes: >-
      A first roll, with nothing at stake but time. The furniture is Crake's, and Dob lets slip the date as soon as the
      wagon is free. Nobody should see yet why Monday matters.
    first:
      - tip: >-
          Choose a way past the wagon. A skill is a percentage, and you succeed by rolling that or less on 1D100. An
          ability, such as Strength, is rolled on 1D20. If one of you fails, another can try.
        rule: skill-rolls
    obstacles:
      - name: The wagon
        ways:
          - label: Put a shoulder to the wheel
            roll: Strength
            adjust: 2
            say: The ditch lets go with a noise like a kiss.
            otherwise: [{ say: The wagon stays where it is. You go in up to the knee. }]
          - label: Take the horse in hand
            roll: Riding
            trained: true
            adjust: 20
            say: The horse knows authority when it hears it, and walks the wagon out as if it had been about to.
            otherwise: [{ say: "The horse hears you out, and stands on your foot." }]
          - label: Look for what is catching
            roll: Noticing
            adjust: 20
            say: The brake is on. You let it off, and nobody says anything.
            otherwise: [{ say: It all looks equally like mud. }]
          - label: Unload it and load it again (half an hour)
            minutes: 30
            together: true
            say: Empty, it comes out easily. The portrait watches you work.
        then:
          - as: Dob the carter
            say: >-
              Obliged to you. That's the last of the reeve's things, thank the Mother. Up to the tithe barn, every
              stick, and me at it since Monday. Go careful at the ford. There's no water in it, and what lived there is
              upset.
    finds:
      - name: The fallen crock
        say: >-
          A crock of salt has bounced off the wagon into the hedge. Dob says that if it isn't on the wagon it isn't his
          business.
        then: [{ give: Salt }]
    exits:
      - { to: The dry ford, label: Go on down to the ford, past: The wagon }

  - name: The dry ford
    text: >-
      Under the alders it is already night. After nine days of rain the river should be up to your chests, and you
      cannot even hear it. There is only a smell of mud, and somewhere ahead a wet, patient slapping.
    notes: >-
      A first spell and a first fight. The river is dry because the sluice is shut. With a light the party meets the
      grindylows on even terms; without one it is surprised. Losing here costs only an hour and some dignity.
    first:
      - tip: >-
          A spell costs its level in mana, whether or not it works, and is rolled like a skill. Mana comes back with
          sleep, and there will be none tonight. This is a good place to spend a little.
        rule: casting
    obstacles:
      - name: The dark under the alders
        ways:
          - label: Call up a marsh light
            spell: Marsh Light
            say: A small cold flame climbs out of your palm, and looks about.
            then: [{ meet: Stranded grindylows }]
            otherwise: [{ set: no light, say: The dark stays as it was. }]
          - label: Pray for a light
            spell: Saint's Lamp
            say: The pewter sign warms, and shines like a kitchen window.
            then: [{ meet: Stranded grindylows }]
            otherwise: [{ set: no light, say: The saint is with somebody else at present. }]
          - label: Coax a flame out of wet tinder
            if: no light
            has: Spell components
            minutes: 10
            say: It takes ten minutes and most of your vocabulary.
            then: [{ meet: Stranded grindylows }]
          - label: Light the lantern
            has: Lantern
            lacks: Spell components
            say: The wick catches at the third try.
            then: [{ meet: Stranded grindylows }]
          - label: Twist up a torch of dead reeds
            lacks: [Spell components, Lantern]
            minutes: 10
            say: It burns badly, but it burns.
            then: [{ meet: Stranded grindylows }]
          - label: Feel your way across in the dark
            together: true
            say: You are halfway over when something takes hold of an ankle.
            then: [{ meet: Grindylows in the dark }]
        then:
          - tip: >-
              In melee both sides roll, and the higher roll that succeeds does the damage, less armor. Everyone keeps
              their order until you change it, so you can simply tap Fight on.
            rule: melee
    finds:
      - name: The toll box
        say: The river has been keeping people's change for years. You pick a handful out of the mud.
        then: [{ money: 7 silver }]
    exits:
      - { to: Sallow Green, label: Walk up into the village, past: The dark under the alders }

  - name: Sallow Green
    text: >-
      Nether Sallow is forty roofs, an inn, a forge and a chapel, at the bottom of a valley. Across the top of the
      valley, where you would expect sky, is a dam. A mill stands on it with no lights showing. Everyone you pass is
      carefully not looking that way.
    again: The green, the puddles, and the dam over it all.
    notes: >-
      Crake is pleasant, and lies as little as he can. Get three things said: the miller went on Tuesday, the water rose
      after that, and the village has been told to stay in bed. His advance is false coin. He leaves for the tithe barn
      once the party has gone up to the mere.
    deeds:
      - label: Look at the king's arms on the reeve's coin
        has: Bright new shilling
        unless: false coin
        roll: Heraldry
        trained: true
        adjust: 40
        say: >-
          The king's lion has faced left for two hundred years. This one faces right. Somebody cut the die from a real
          coin, and forgot that it would print backward.
        then: [{ set: false coin }]
        otherwise: [{ say: Something about the lion bothers you. A smith could say more. }]
    finds:
      - name: The notice on the oak
        say: >-
          The same notice is nailed to the oak, dated Wednesday. Under it is an older one, in the same writing, offering
          to buy any field on the hill, however stony.
    exits:
      - { to: The Eel and Basket, label: Go into the inn }
      - { to: The forge, label: Call at the forge }
      - { to: The chapel of the well, label: Visit the chapel }
      - { to: The reeve's gate, label: Walk round by the reeve's house, unless: The reeve's study }
      - &to-the-mere { to: The eel stage, label: Take the path up to the mere, minutes: 15 }

  - name: The Eel and Basket
    text: >-
      A low room full of wet wool. A dozen people are drinking with their boots on and their valuables in their laps. A
      stool by the fire has been left empty, and has a floury shine on the seat.
    again: The same dozen people, a little further down their mugs.
    notes: >-
      Hesper has noticed everything and added up none of it. She points to the night work at the mill, and to Nan. The
      broth is the cheapest healing in the adventure.
    finds:
      - name: The miller's slate
        say: >-
          Wat Tarrant's slate hangs behind the barrels. It runs on for six years, and then, last autumn, is paid off in
          a single evening.
    exits:
      - { to: The forge, label: Cross to the forge }
      - { to: Sallow Green, label: Go back to the green }

  - name: The forge
    text: >-
      The only dry place in the parish. It is also the shop, and everything that a village might want twice a year hangs
      from the rafters at the height of your forehead.
    again: You remember the rafters just too late.
    notes: >-
      Joan can prove the coin false and say who bought the chain, and she knows how the sluice works. A crowbar, a rope
      and some salt will each save time later.
    shop: [Crowbar, Rope, Lantern, Salt, Rations, Bandages, Lockpicks, Arrows, Spell components, Spear, Small shield]
    first:
      - tip: >-
          The shop is open while you are here. Ten copper make a silver, and ten silver a gold. Carrying the right thing
          opens ways that you would not otherwise be offered.
        rule: keep
    finds:
      - name: The smith's tally
        say: >-
          The week's sales are chalked on the chimney, in pictures. Saturday has a chain, a padlock, two keys, and a
          face with small eyes.
        then: [{ set: who bought the chain }]
    exits:
      - { to: The chapel of the well, label: Go next door to the chapel }
      - { to: Sallow Green, label: Go back to the green }

  - name: The chapel of the well
    text: >-
      A stone room built round a well, with the lid on. Where another chapel would have a saint, this one has a legal
      document, cut into a slab of slate in very small letters.
    again: The slate, the well and the smell of candle ends.
    notes: >-
      The lease gives the Lodger's name, which is the easiest way to her good side, and says that she is bound to hold
      the water back. Pell will get there in the end if nobody can read.
    obstacles:
      - name: The small print
        ways:
          - label: Read the slate
            roll: Literacy
            trained: true
            adjust: 30
            otherwise: [{ say: You lose your place among the whereases. }]
          - label: Have the sexton spell it out (half an hour)
            minutes: 30
            together: true
            say: He does it with one finger, and goes back to the beginning whenever anyone coughs.
        then:
          - set: her name
            say: >-
              *Mistress Ondry, who was here first, lets this valley to the people of Sallow for one loaf a week. They
              shall bring no iron against her, and shall call her by her name. She shall keep the water from their doors
              for as long as her strength lasts.* So she is not the lodger. She is the landlady.
    deeds:
      - label: Lift the lid and drink
        say: It is so cold that your teeth ring, and any cuts you have close up to keep it out. You put the lid back.
        then: [{ heal: 1D6, everyone: true }]
    finds:
      - name: The flood marks
        say: >-
          Every flood in the valley's history is cut into the doorpost, with its date. There are dozens, some over your
          head. They stop dead in the year of the slate.
    exits:
      - { to: The reeve's gate, label: Cut through the churchyard to the reeve's house, unless: The reeve's study }
      - { to: Sallow Green, label: Go back to the green }
      - *to-the-mere

  - name: The reeve's gate
    text: >-
      The best house in the village, shuttered, with wheel ruts up to the door. For a house with nothing in it, it has a
      very new lock. One upstairs shutter is ajar, and there is a smell of burnt paper.
    again: The house is still shut, and still smells of burnt paper.
    notes: Housebreaking, and quite optional. The village will not interfere; it has other things to not look at.
    obstacles:
      - name: The reeve's lock
        ways:
          - label: Pick the lock
            roll: Lockpicking
            has: Lockpicks
            trained: true
            adjust: 20
            say: It is an expensive lock, and gives in like a gentleman.
            otherwise: [{ say: The lock has heard that one before. }]
          - label: Climb to the open shutter
            roll: Climbing
            trained: true
            say: Up the pear tree, over the sill, and down to let the others in.
            otherwise: [{ say: The pear tree was not consulted., harm: 1D2 }]
          - { label: Use the crowbar, has: Crowbar, say: The lock holds. The doorpost does not. }
          - label: Take the door off its hinges (40 minutes)
            minutes: 40
            together: true
            say: You lean it tidily against the wall.
    finds:
      - name: The dug border
        say: >-
          There is a row of neat holes along the path. He has taken the rose bushes. That is not done in a hurry, or in
          a day.
    exits:
      - { to: The reeve's study, label: Go inside, past: The reeve's lock, minutes: 1 }
      - { to: Sallow Green, label: Go back to the green }

  - name: The reeve's study
    text: >-
      He has taken the carpets, the candlesticks and the hooks that the pictures hung on. This is not how people pack
      when they hope to be back. The grate is heaped with burnt paper, but the chimney has been dripping on it, and one
      sheet has only browned.
    notes: >-
      The letter gives the motive, and Crake's sum on the back of it will turn Gannet. The clapper shows that he wanted
      no warning given, and will ring the mill's bell.
    deeds:
      - label: Take the sheet out of the grate
        say: >-
          It is in a clerk's big round hand, which anyone could make out. *False silver having been traced to your
          valley, the King's Assayer will attend you on Friday.* It came last Saturday. On the back someone has divided
          900 by five, crossed that out, and divided it by one.
        then: [{ give: Assayer's letter }]
    finds:
      - name: Under the stairs
        say: >-
          Behind the stairs, wrapped in a stocking, is the clapper of a large bell. Beside it is a purse of old, worn,
          honest money, which he must have been keeping for himself.
        then: [{ give: Bell clapper, money: 1 gold 4 silver }]
    exits:
      - { to: Sallow Green, label: Slip back to the green }
      - *to-the-mere

  - name: The eel stage
    text: >-
      The path climbs through the woods and comes out at Sallow Mere. It is much too big. Gateposts stick out of it, and
      the top half of a haystack. A plank landing runs out into the water, and at the end of it someone small is hauling
      in a string.
    again: The mere has taken another plank of the landing.
    notes: >-
      Nan has the best evidence in the parish that her father is alive, and nobody has asked her. Her loaf is a sure way
      to the Lodger's trust, and she knows the dog's name.
    finds:
      - name: The miller's hat
        say: >-
          A floury hat has washed into the reeds. The crown is split by one straight blow, from something about as thick
          as a walking stick.
    exits:
      - { to: The dam, label: Follow the shore road to the dam (half an hour), minutes: 30 }
      - { to: The osier beds, label: Take the short cut through the osiers }
      - { to: Sallow Green, label: Go back down to the village, minutes: 15 }

  - name: The osier beds
    text: >-
      Willow wands stand twice your height in a foot of black water. There was a path here on Monday. Things that used
      to live at the edge of the mere have moved in, and have not yet settled who eats whom.
    again: The osiers have closed up behind you.
    notes: >-
      Quicker than the road for anyone with woodcraft. Roll once on the table. The coiners' punt is hidden here, and is
      an easy way over the gap in the dam.
    traps:
      - name: The old weir
        notice: { roll: Noticing, adjust: 10 }
        spotted: [{ say: "A row of sharpened stakes lies just under the water, where an eel weir was. You step over." }]
        sprung: [{ say: "Somebody finds an old eel weir, with a shin.", harm: 1D3 }]
    obstacles:
      - name: The lost path
        ways:
          - label: Read the lie of the land
            roll: Woodcraft
            trained: true
            adjust: 30
            say: Osiers are planted in rows, and rows go somewhere. You are across in minutes.
            otherwise: [{ say: That is the same willow again., minutes: 10 }]
          - label: Wade toward the mill, and hope
            minutes: 20
            say: You keep the mill roof in front of you, and try not to wonder what you are treading on.
            then: [{ draw: In the osiers }]
    deeds:
      - label: Gather willow bark and comfrey
        roll: Herb lore
        trained: true
        adjust: 20
        say: Chewed, it tastes like a fence. Everyone feels better, if only for having stopped.
        then: [{ heal: 1D3, everyone: true }]
        otherwise: [{ say: Everything useful is under water. }]
    finds:
      - name: The hidden punt
        say: >-
          Under a heap of cut wands lies a punt. There is charcoal dust in the bottom, and a drip of something grey that
          has set hard. You tow it along.
    exits:
      - { to: The dam, label: Come out on the dam, past: The lost path }

  - name: The dam
    text: >-
      A bank of clay and stone, forty feet high, with a cart track along the top. On your left, far down, are the lights
      of the village. On your right is the mere. The mill stands at the far end, and between you and it the track has
      slumped away, leaving a gap with one beam across it. The beam will not be there long. Once over, you will not be
      coming back this way.
    again: The gap is wider, and the beam is no thicker.
    notes: >-
      The heart of the mystery is in plain sight: the water is higher than the dam, and is not coming over. Make sure
      that the players have finished with the village before they cross.
    deeds:
      - label: Kneel and look along the water
        say: >-
          You look, and then you look again. The mere is a foot higher than the dam. It stands along the edge in a
          smooth wall, like a jelly, and trembles. Nothing is pushing this water at the village. Something is holding it
          back.
        then: [{ set: she holds it }]
      - label: Read the tracks in the clay
        roll: Tracking
        trained: true
        adjust: 20
        say: >-
          Two days old. A man in clogs ran toward the mill, carrying something heavy. A man in town boots had gone ahead
          of him, and only the boots came back. There is no mark of anything that came out of the water.
        then: [{ set: town boots }]
        otherwise: [{ say: The rain has been over it all twice. }]
    obstacles:
      - name: The gap
        ways:
          - label: Walk the beam
            roll: Dexterity
            adjust: 1
            say: It is only a matter of not thinking. From the far side you can hold it steady.
            otherwise: [{ say: You think. It is a long slide down and a longer climb back., harm: 1D3, minutes: 10 }]
          - { label: Rig a handline, has: Rope, minutes: 10, say: With a rope to hold it is merely horrible. }
          - { label: Float the punt round it, if: The hidden punt, say: The punt rides along a foot above the track. }
          - label: Climb down the face and cut steps (an hour)
            minutes: 60
            together: true
            say: It is like climbing a cheese, but it is safe.
    finds:
      - name: The mooring post
        say: >-
          A coil of rope hangs on a mooring post, nearly under water.
        then: [{ give: Rope }]
    exits:
      - to: The mill yard
        label: Go on to the mill
        past: The gap
        then: [{ say: "Behind you the beam turns over, thinks about it, and goes down into the dark." }]
      - { to: Sallow Green, label: Go back down to the village first, unless: The gap, minutes: 20 }

  - name: The tithe barn
    text: >-
      The barn stands on the only hill in the parish. Inside, a feather bed and six dining chairs have been set out
      facing the door, where there is a fine view of the valley. The river is running again, loud and brown and between
      its banks.
    notes: >-
      The reckoning. Each proof can be put once, and the third breaks him. Let the players say it in their own words,
      and let the village mutter. Two are enough to frighten him out of the county. With fewer he keeps his nerve, and
      accuses them.
    first:
      - if: village warned
        say: All Nether Sallow is here in its blankets, as the bell told it to be, and is beginning to wonder about the chairs.
      - unless: village warned
        say: The roar of the sluice has got all Nether Sallow out of bed and up the hill, and it is beginning to wonder about the chairs.
      - if: miller saved
        say: You set Wat Tarrant down behind the crowd, where Nan hits him amidships like a thrown cat.
      - unless: miller saved
        say: >-
          Nan Tarrant looks behind you, and then at her feet. It will be two days before the mere is low enough for
          anyone to hear her father shouting, and he will lose the leg.
      - as: Josias Crake
        say: >-
          The sluice! You opened the sluice. How very... Friends, these good people have saved us all from the Lodger. I
          do wonder what else they were doing in that mill all night. I shall ride for their money at once, and perhaps
          a magistrate. Unless anybody has anything to add?
      - tip: >-
          There is no roll for this. Put to him what you have found out. One odd fact is gossip and two are a
          coincidence, but three will do.
        rule: social-skills
    obstacles:
      - name: The reeve's horse
        if: proven
        ways:
          - label: Take Dob's horse and ride him down
            roll: Riding
            trained: true
            adjust: 20
            say: The cart horse has waited all week to meet the owner of that furniture. It is over in two fields.
            then: [{ money: 10 gold, end: Full measure }]
            otherwise: [{ say: "The cart horse stops at the gate, from habit." }]
          - label: Cut his girth with an arrow
            roll: Bow
            trained: true
            say: The horse goes on. The saddle and the reeve do not.
            then: [{ money: 10 gold, end: Full measure }]
            otherwise: [{ say: The arrow goes through the portrait. It is some comfort. }]
          - label: Throw a dining chair
            roll: Throwing
            trained: true
            adjust: 10
            say: It is good solid oak, and he always said it would last him.
            then: [{ money: 10 gold, end: Full measure }]
            otherwise: [{ say: That leaves five. }]
          - label: Send him to sleep in the saddle
            spell: Heavy Eyes
            say: He yawns, leans, and is delivered back to you by one stirrup.
            then: [{ money: 10 gold, end: Full measure }]
            otherwise: [{ say: He has never been wider awake. }]
          - label: Bar the gate, and draw
            together: true
            then: [{ meet: Crake at bay }]
          - label: Raise the hue and cry (two hours)
            minutes: 120
            together: true
            say: Forty households know every gap in every hedge. He is found in a pigsty, offering the pig terms.
            then: [{ money: 10 gold, end: Full measure }]
    deeds:
      - label: Say no more, and let him ride
        together: true
        unless: The reeve's horse
        then:
          - if: second point
            say: He leaves the lane at a gallop, and not in the direction of any money. His saddlebags look very heavy.
            end: Short measure
          - say: He touches his hat to you, and looks you over carefully, like a man who will be asked for a description.
            end: The usual suspects
    finds:
      - name: The building plan
        say: >-
          Under the feather bed is a plan for a handsome new village on this hill, to be called Crakeham. It is not
          evidence of anything but character.
