# The road runs east along the valley, and doubles back up the hill.
maps:
  - name: Ketter Hill
    width: 43
    height: 32
    lighting: outdoors
    rooms:
      - [1, 22, 7, 6] # The Last Chance
      - [35, 7, 7, 7] # The Barn
      - [12, 4, 9, 9] # The Park
      # The ways between
      - [8, 24, 3, 1]
      - [38, 14, 1, 5]
      - [32, 9, 3, 1]
      - [29, 13, 1, 7]
      - [21, 8, 3, 1]
      - [9, 8, 3, 1]
    roundRooms:
      - [1, 4, 9, 9] # The Warden's Lawn
    caves:
      - [
          9,
          20,
          13,
          17,
          20,
          17.5,
          25,
          19,
          30,
          18,
          35,
          16.5,
          42,
          17,
          42.5,
          25,
          39,
          30.5,
          32,
          30,
          27,
          31,
          20,
          30,
          14,
          31,
          9,
          29,
        ] # The valley
      - [22.5, 5, 26, 2, 31, 2.5, 33.5, 6, 33.8, 11, 31.5, 15, 26, 14.5, 22.5, 11.5] # The Quarry
    doors:
      - [8.5, 24, 8.5, 25]
      - [38, 14.5, 39, 14.5]
      - [34.5, 9, 34.5, 10]
      - [29, 16.5, 30, 16.5]
      - [21.5, 8, 21.5, 9]
      - [11.5, 8, 11.5, 9]
    shallows:
      - [14.5, 15, 19, 15, 18.3, 21, 19.3, 26, 18.8, 32, 13.8, 32, 14.8, 26, 13.7, 21]
      - [29, 4, 32, 4.5, 32.5, 7.5, 30, 7]
    water:
      - [15.3, 15, 18.2, 15, 17.5, 21, 18.5, 26, 18, 32, 14.6, 32, 15.6, 26, 14.5, 21]
    lamps:
      - [1, 25, 3]
      - [25, 21, 2]
      - [40, 10, 2]
    stamps:
      # The Last Chance
      - { kind: fire, x: 1, y: 25 }
      - { kind: table, x: 3, y: 22, width: 3 }
      - { kind: barrel, x: 1, y: 22 }
      - { kind: barrel, x: 2, y: 22 }
      - { kind: table, x: 3, y: 26, width: 2 }
      - { kind: bench, x: 3, y: 27, width: 2 }
      - { kind: table, x: 6, y: 26 }
      - { kind: chair, x: 6, y: 27, turn: 2 }
      # The Bridge
      - { kind: bridge, x: 14, y: 24, width: 2, turn: 1 }
      - { kind: bridge, x: 17, y: 24, width: 2, turn: 1 }
      - { kind: rubble, x: 16, y: 25 }
      - { kind: reeds, x: 13, y: 20, height: 2 }
      - { kind: reeds, x: 14, y: 27, height: 2 }
      - { kind: reeds, x: 18, y: 27, height: 2 }
      - { kind: tree, x: 10, y: 19, width: 3, height: 3 }
      - { kind: bush, x: 11, y: 28 }
      - { kind: tree, x: 19, y: 19, width: 3, height: 3 }
      - { kind: bush, x: 20, y: 28 }
      # The Rickyard
      - { kind: fire, x: 24, y: 20, width: 2, height: 2 }
      - { kind: sacks, x: 27, y: 20, width: 2 }
      - { kind: sacks, x: 23, y: 28, width: 3 }
      - { kind: crate, x: 26, y: 28 }
      - { kind: barrel, x: 27, y: 28 }
      - { kind: tree, x: 28, y: 26, width: 3, height: 3 }
      - { kind: bush, x: 22, y: 22 }
      # The Village Green and the Barn
      - { kind: well, x: 36, y: 23, width: 2, height: 2 }
      - { kind: bench, x: 35, y: 27, width: 2 }
      - { kind: bench, x: 40, y: 22, height: 2 }
      - { kind: tree, x: 32, y: 18, width: 3, height: 3 }
      - { kind: tree, x: 38, y: 26, width: 3, height: 3 }
      - { kind: bush, x: 40, y: 19 }
      - { kind: bush, x: 33, y: 28 }
      - { kind: sacks, x: 35, y: 7, width: 3 }
      - { kind: shelves, x: 39, y: 7, width: 3 }
      - { kind: barrel, x: 41, y: 13 }
      - { kind: crate, x: 35, y: 13 }
      - { kind: crate, x: 36, y: 13 }
      - { kind: crate, x: 35, y: 12 }
      - { kind: table, x: 41, y: 10 }
      # The Quarry
      - { kind: rock, x: 25, y: 4, width: 2, height: 2 }
      - { kind: rock, x: 24, y: 10, width: 2, height: 2 }
      - { kind: rock, x: 31, y: 11 }
      - { kind: rock, x: 28, y: 7 }
      - { kind: rubble, x: 27, y: 4, width: 2, height: 2 }
      - { kind: rubble, x: 26, y: 12, width: 2, height: 2 }
      - { kind: rubble, x: 30, y: 8, width: 2 }
      - { kind: stairs, x: 29, y: 17, height: 2, turn: 2 }
      # The Park and the Lawn
      - { kind: tree, x: 12, y: 4, width: 3, height: 3 }
      - { kind: tree, x: 17, y: 10, width: 3, height: 3 }
      - { kind: bush, x: 19, y: 4 }
      - { kind: bush, x: 20, y: 5 }
      - { kind: bush, x: 12, y: 12 }
      - { kind: bush, x: 13, y: 11 }
      - { kind: bench, x: 16, y: 4, width: 2 }
      - { kind: statue, x: 5, y: 4 }
      - { kind: table, x: 1, y: 7, height: 3 }
      - { kind: bed, x: 6, y: 11, width: 2, turn: 1 }
      - { kind: bush, x: 2, y: 5 }
      - { kind: bush, x: 8, y: 5 }
      - { kind: bush, x: 2, y: 11 }
      - { kind: bush, x: 8, y: 11 }
