sites:
  - name: Ruined priory
    icon: ruin
    layout: halls
    terrains: [fields, forest, marsh, hills]
    least: 6
    most: 11
    roles: [dead, folk, fairy, monster]
    names:
      - "{stem} Priory"
      - Saint {name}'s
      - "{stem} Minster"
      - The Cell of Saint {name}
      - "{stem} Charterhouse"
      - "{name}'s Chantry"
      - Old {stem} Friary
    outside:
      - One gable of {place} still stands, with a round window full of sky.
      - The fishponds of {place} have gone to reed, and the pear trees have come away from the wall.
      - A line of arches walks out from {place} into the nettles, and stops.
      - "They chose well at {place}: water, shelter, and a long way from anybody's relations."
      - The herbs have got out of the garden at {place}. You smell of sage to the knee before you reach it.
    builders:
      - name: silent brothers who grew rich on wool
        signs:
          - A ram is carved on a corbel, better fed than the angel next to it.
          - A chart of hand signs is painted here. There are nine for kinds of sheep.
          - The plain old wall has been faced with marble, as far up as a visitor would look.
          - A lead seal from a woolsack is trodden into the floor.
      - name: a widow, for nuns to pray her husband out of trouble
        signs:
          - The floor tiles say PRAY FOR HUGH, all the way across.
          - A stone lady kneels on a bracket, with the look of someone checking a bill.
          - A list of one man's sins is cut in the wall, with a number of psalms against each.
          - A thimble and a scrap of black veil lie in a crack.
      - name: canons who owned a saint's jawbone
        signs:
          - A pewter badge lies here, in the shape of a jaw.
          - The flags are worn in a track, by people queuing on their knees.
          - Crutches hang high on the wall. They are all the same make.
          - A painted hand points the way to the relic, and a larger one to the offering box.
    fates:
      - name: the last prior sold the roof and ran
        signs:
          - Lot numbers are chalked on everything too heavy to lift.
          - A hearth has been dug in the floor, and is splashed with lead.
          - A habit has been stuffed behind a stone, with a tailor's bill for red hose.
          - Every hook and bracket is empty, and nothing has been broken.
      - name: a candle was left burning on the eve of the feast
        signs:
          - The stone has turned pink, as it does in great heat.
          - Coloured glass has run down the wall like jam.
          - A scrap of burnt garland still hangs from a nail.
          - A flake of black parchment settles on your sleeve. The words show silver.
      - name: the bishop shut it for what was being sung there
        signs:
          - A line of music has been chiselled off the wall, note by note.
          - A bishop's seal hangs from a cord, as big as a saucer.
          - The carved angels have had their mouths stopped with mortar.
          - A summons is nailed up here. All the names are ticked but the precentor's.
    entrance:
      name: Gatehouse
      stamps: [bench, rubble]
      text:
        - There is a shelf where bread was put out for the poor, and a bench where they were kept waiting.
        - A bell pull hangs by your ear. The wire goes up to nothing.
        - PEACE TO ALL WHO ENTER is cut overhead, just under the arrow slit.
        - A stone basin is set in the wall, for washing the feet of guests. It has a fern in it.
    rooms:
      - name: Cloister
        stamps: [pillar, pillar, well, bush]
        text:
          - Four walks go round a square of brambles. Your pace slows without being asked.
          - Every capital has different leaves on it, and real ones are now joining in.
          - Novices have cut a board for fox and geese on the sill, just out of sight of the master's seat.
      - name: Chapter house
        stamps: [bench, pillar, chair]
        round: true
        text:
          - A stone bench runs round the wall. One place has arms.
          - The vault springs from a single pillar, and carries a mutter perfectly.
          - Faults were confessed here every morning. There is a worn spot in the middle, about the size of a person lying down.
      - name: Refectory
        stamps: [table, table, bench]
        text:
          - The tables are gone at the knees. A pulpit in the wall was for spoiling dinner with.
          - A great supper is painted on the end wall, much better than any served under it.
          - Wooden spoons lie in a row of pigeonholes, each with an initial.
      - name: Dorter
        stamps: [bed, bed, bed]
        text:
          - Twenty bed frames stand in two rows, with the same distance between each.
          - The floor is worn from every bed toward one corner, by people not properly awake.
          - One bed has a loose stone behind it, and a walnut shell full of cold cream.
      - name: Scriptorium
        stamps: [table, shelves, chair]
        text:
          - The desks face the light. Under each is a spatter of red and blue.
          - "Someone has tried a pen on the plaster: *Very cold. Bad ink.*"
          - Oyster shells lie along the sill, each with a crust of a different colour.
      - name: Infirmary
        stamps: [bed, bed, shelves]
        text:
          - The beds are set so that each can see the altar, and none can see the next.
          - Jars stand in a row. The labels have lasted better than the patients.
          - The bleeding bowls are nested by size, like a cook's.
      - name: Warming room
        stamps: [fire, bench]
        text:
          - The only fire in the house was here. The wall beside it is polished by backs.
          - A row of felt night boots is still waiting to dry.
          - Chestnut husks are drifted behind the settle, against the rule.
      - name: Brewhouse
        stamps: [barrel, barrel, fire]
        text:
          - The mash tun is somewhat larger than the chapel.
          - The casks are marked with one, two and three crosses. The threes are the empty ones.
          - It still smells faintly of malt, and is the only room where the repairs were kept up.
      - name: Bell loft
        stamps: [ladder, rubble, wheel]
        text:
          - The bell has come down through two floors, and sits mouth upward, full of rain.
          - Ropes hang out of the dark, with woollen grips worn grey.
          - The frame was built for five bells. The wind does what it can with the bolt holes.
      - name: Charnel
        stamps: [bones, bones, coffin]
        text:
          - The community is all here, sorted by part.
          - Each skull has a name inked on the brow. There is a gap, with the name already on the shelf.
          - The bones are stacked with the ends outward, like good firewood.
    secretRoom:
      name: Anchorhold
      stamps: [bed, altar, chest]
      text:
        - A cell four paces long, built round somebody who asked for it.
        - A squint gives a view of one candlestick. The sill is worn by a chin.
        - A grave has been scraped in the floor, a handful a day. It is nearly deep enough.
        - Here is everything that was not shown to the bishop's auditor, neatly shelved.
    heart:
      name: Choir
      stamps: [altar, pillar, pillar, bench]
      text:
        - The stalls face each other across a floor of fallen vault. Under every seat is a rude carving.
        - The east window is all bars and no glass. The altar was too heavy for anyone to steal.
        - Any sound you make goes up, turns over, and comes down as music.
        - A Judgement covers the wall. The damp has taken the saved, and left the others.
    prizes:
      - Silver reliquary
      - Illuminated psalter
      - Cope sewn with seed pearls
      - Ivory crozier head
      - Gilt censer
      - Enamelled chalice
