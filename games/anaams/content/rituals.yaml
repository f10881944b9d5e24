# All are house rules, from the shortest work to the longest. Manna beyond a full pool is gathered during the casting,
# at a nell a day on a plain: 98 nells take a journeyman 90 days, and 381 take a master a year.
rituals:
  - name: Traveler's Hearth
    schools:
      - { school: Fire, nells: 2, capacity: 2 }
      - { school: Air, nells: 2, capacity: 2 }
    difficulty: 0
    hours: 1
    aids: [Ring of stones]
    text: A dome of warm, still air stands over the camp until dawn. Snow slides off it.

  - name: Mending Clay
    schools:
      - { school: Earth, nells: 4, capacity: 3 }
      - { school: Water, nells: 4, capacity: 3 }
    difficulty: 0
    hours: 1
    aids: [Bowl of river clay]
    healing: 2d6
    text: Cool clay is pressed into the wound and left to dry. It flakes away from whole skin.

  - name: Bottled Blaze
    schools:
      - { school: Fire, nells: 6, capacity: 4 }
      - { school: Air, nells: 3, capacity: 3 }
    difficulty: 1
    hours: 4
    aids: [Glass flask, Sealing wax]
    prepares: 5
    text: A fire is wound tight in a thread of wind and corked. It paces round the flask until it is let out.

  - name: The Far Basin
    schools:
      - { school: Water, nells: 6, capacity: 5 }
      - { school: Light, nells: 8, capacity: 6 }
    difficulty: 1
    hours: 3
    aids: [Silver basin, Token from the place]
    text: The water clears on a place where you once stood, as it is now. The picture lasts until something ripples it.

  - name: Scalding Spring
    schools:
      - { school: Water, nells: 10, capacity: 6 }
      - { school: Fire, nells: 10, capacity: 6 }
      - { school: Earth, nells: 5, capacity: 4 }
    difficulty: 2
    hours: 6
    aids: [Copper kettle, Chalk spiral]
    harm: 4d6
    text: Deep water is brought to the boil under a chosen spot. It comes up all at once, as high as a steeple.

  - name: Thunder in the Rod
    schools:
      - { school: Lightning, nells: 18, capacity: 8 }
      - { school: Earth, nells: 12, capacity: 6 }
    difficulty: 3
    hours: 12
    aids: [Iron rod, Amber cap]
    helpers: 1
    prepares: 9
    text: A storm's best stroke is hammered into iron and capped. The rod hums, and will speak once.

  - name: The Green Bed
    schools:
      - { school: Plants, nells: 22, capacity: 8 }
      - { school: Water, nells: 15, capacity: 6 }
      - { school: Animals, nells: 10, capacity: 5 }
    difficulty: 2
    hours: 72
    aids: [Cradle of living willow, Lizard's shed tail]
    helpers: 1
    healing: 4d6+6
    text: Moss closes over the sleeper for three nights. Bones knit beneath it, and a lost limb buds like a twig.

  - name: Rampart of Thorns
    schools:
      - { school: Earth, nells: 38, capacity: 8 }
      - { school: Plants, nells: 30, capacity: 8 }
    difficulty: 2
    hours: 48
    aids: [Plow, Sack of sloes]
    helpers: 2
    text: A furrow plowed round a village heaves up into a bank crowned with blackthorn. It heals its own breaches.

  - name: The Long Summer
    schools:
      - { school: Fire, nells: 98, capacity: 6 }
      - { school: Air, nells: 60, capacity: 6 }
    difficulty: 2
    hours: 24
    aids: [Bronze brazier, Sun wheel cut in turf]
    helpers: 0
    text: A warm wind circles one valley and turns the winter away. There are two harvests, and roses at the year's end.

  - name: The Named Storm
    schools:
      - { school: Lightning, nells: 136, capacity: 12 }
      - { school: Air, nells: 120, capacity: 12 }
      - { school: Water, nells: 80, capacity: 10 }
    difficulty: 4
    hours: 168
    aids: [Copper mast, Knotted rope, Lock of the quarry's hair]
    helpers: 3
    harm: 10d8
    text: A thunderhead is reared like a hound and taught one name. It crosses kingdoms to break over that head.

  - name: The Twin Doors
    schools:
      - { school: Space, nells: 196, capacity: 14 }
      - { school: Earth, nells: 150, capacity: 12 }
      - { school: Light, nells: 60, capacity: 8 }
    difficulty: 4
    hours: 720
    aids: [Two arches from one quarry, Surveyor's chain, Star chart]
    helpers: 4
    text: Two distant arches come to share one threshold for good. It is wise not to stop halfway.

  - name: The Year Returned
    schools:
      - { school: Time, nells: 381, capacity: 16 }
      - { school: Space, nells: 240, capacity: 14 }
      - { school: Earth, nells: 180, capacity: 12 }
    difficulty: 5
    hours: 8760
    aids: [Ring of twelve stones, Water clock, Chronicle of the lost day, Relic of the place]
    helpers: 6
    text: A ruined town is lifted whole out of its last good morning and set down in this one. The bread is still warm.
