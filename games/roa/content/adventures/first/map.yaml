# The floors are laid side by side: the lofts along the top, and the cellars and the mere to the right and below.
maps:
  - name: The mill
    width: 42
    height: 31
    lighting: dim
    rooms:
      - [9, 10, 8, 7] # The meal floor
      - [7, 19, 6, 5] # The miller's kitchen
      - [14, 20, 3, 4] # The counting room
      - [18, 2, 7, 5] # The sack loft
      - [20, 15, 7, 6] # The cellar
      - [19, 23, 8, 6] # The mint
      - [19, 9, 5, 5] # The wheel pit
      - [26, 9, 5, 5] # The sluice house
      # The ways between
      - [6, 13, 3, 1]
      - [12, 7, 1, 3]
      - [15, 4, 3, 1]
      - [25, 4, 3, 1]
      - [10, 17, 1, 2]
      - [13, 21, 1, 1]
      - [15, 17, 1, 3]
      - [17, 11, 2, 1]
      - [24, 11, 2, 1]
      - [17, 16, 3, 1]
      - [23, 21, 1, 2]
      - [27, 18, 2, 1]
      - [36, 23, 1, 4]
      - [36, 13, 1, 5]
      - [31, 11, 4, 1]
    roundRooms:
      - [9, 1, 7, 7] # The stone floor
      - [27, 2, 5, 5] # The bell loft
      - [33, 17, 7, 7] # The Lodger's parlor
    caves:
      - [1, 7.5, 4, 6.5, 7.5, 8, 7.8, 13, 7.5, 17, 5, 18.5, 4.5, 22, 1, 21.5, 0.6, 14] # The mill yard
      - [28, 16.8, 31.5, 17, 31.8, 21, 32.5, 25, 35, 25.3, 39, 25, 39, 29, 33, 29.5, 28.5, 28, 28.2, 22] # The culvert
      - [33.5, 8, 37, 7, 40.5, 8.5, 40.5, 13, 37.5, 14.8, 33.2, 14] # The spare room
    doors:
      - [8.5, 13, 8.5, 14]
      - [12, 9.5, 13, 9.5]
      - [17.5, 4, 17.5, 5]
      - [25.5, 4, 25.5, 5]
      - [10, 17.5, 11, 17.5]
      - [13.5, 21, 13.5, 22]
      - [15, 17.5, 16, 17.5]
      - [17.5, 11, 17.5, 12]
      - [25.5, 11, 25.5, 12]
      - [17.5, 16, 17.5, 17]
      - [27.5, 18, 27.5, 19]
      - [36, 24.5, 37, 24.5]
      - [36, 15.5, 37, 15.5]
    secretDoors:
      - [23, 21, 24, 21] # The cider rack
      - [31, 11, 31, 12] # The flagstone
    shallows:
      - [0, 14, 3, 14.5, 6, 16, 7, 19, 5, 23, 0, 23]
      - [12.5, 15, 15, 13.5, 18, 14, 17.4, 17.4, 12, 17.4]
      - [20, 15, 7, 6]
      - [27, 16, 6, 14]
      - [33, 25, 2, 5]
    water:
      - [0, 17, 3, 17, 5, 19.5, 4, 23, 0, 23]
      - [21, 9, 2, 2]
      - [21, 12, 2, 2]
      - [27, 12, 3, 2]
      - [28, 25, 30.5, 24.5, 32, 27, 34, 28, 34, 30, 28, 30]
    lamps:
      - [13, 12, 2]
      - [7, 21, 2]
      - [21, 4, 1.5]
      - [20, 27, 3]
      - [25, 25, 2]
      - [36, 20, 3]
      - [37, 27, 1.5]
      - [38, 11, 1.5]
    stamps:
      # The mill yard
      - { kind: tree, x: 1, y: 7, width: 3, height: 3 }
      - { kind: bush, x: 5, y: 8 }
      - { kind: bush, x: 1, y: 11 }
      - { kind: crate, x: 6, y: 15 }
      - { kind: barrel, x: 6, y: 10 }
      - { kind: reeds, x: 1, y: 15, width: 2, height: 2 }
      - { kind: reeds, x: 4, y: 17 }
      - { kind: boat, x: 2, y: 18, height: 2 }
      # The meal floor
      - { kind: pillar, x: 11, y: 12 }
      - { kind: pillar, x: 14, y: 12 }
      - { kind: pillar, x: 11, y: 15 }
      - { kind: sacks, x: 9, y: 10, width: 2 }
      - { kind: sacks, x: 15, y: 10, width: 2 }
      - { kind: barrel, x: 9, y: 16 }
      - { kind: ladder, x: 12, y: 8 }
      - { kind: stairs, x: 18, y: 16, width: 2, turn: 3 }
      # The kitchen and the counting room
      - { kind: fire, x: 7, y: 21 }
      - { kind: table, x: 9, y: 22, width: 2 }
      - { kind: chair, x: 11, y: 22, turn: 1 }
      - { kind: shelves, x: 11, y: 19, width: 2 }
      - { kind: barrel, x: 7, y: 19 }
      - { kind: barrel, x: 7, y: 23 }
      - { kind: table, x: 14, y: 23, width: 2 }
      - { kind: chest, x: 16, y: 23 }
      - { kind: shelves, x: 16, y: 20, height: 2, turn: 1 }
      # The lofts
      - { kind: millstone, x: 10, y: 2, width: 2, height: 2 }
      - { kind: millstone, x: 13, y: 2, width: 2, height: 2 }
      - { kind: chest, x: 14, y: 6 }
      - { kind: rubble, x: 10, y: 5, height: 2 }
      - { kind: stairs, x: 16, y: 4, turn: 1 }
      - { kind: sacks, x: 18, y: 2, width: 3 }
      - { kind: sacks, x: 23, y: 2, width: 2 }
      - { kind: sacks, x: 18, y: 6, width: 2 }
      - { kind: trapdoor, x: 23, y: 5 }
      - { kind: crate, x: 24, y: 6 }
      - { kind: well, x: 29, y: 3, width: 2, height: 2 }
      - { kind: rubble, x: 28, y: 5, width: 2 }
      # The cellar and the mint
      - { kind: barrel, x: 20, y: 20 }
      - { kind: barrel, x: 21, y: 20 }
      - { kind: barrel, x: 20, y: 19 }
      - { kind: barrel, x: 26, y: 15 }
      - { kind: barrel, x: 25, y: 15 }
      - { kind: crate, x: 26, y: 20 }
      - { kind: shelves, x: 22, y: 20, width: 3, turn: 2 }
      - { kind: stairs, x: 23, y: 22, turn: 2 }
      - { kind: fire, x: 20, y: 27 }
      - { kind: sacks, x: 19, y: 28, width: 2 }
      - { kind: altar, x: 22, y: 28, width: 2 }
      - { kind: table, x: 26, y: 24, height: 2 }
      - { kind: chest, x: 26, y: 28 }
      - { kind: crate, x: 25, y: 28 }
      - { kind: crate, x: 19, y: 23 }
      # Under the mere
      - { kind: reeds, x: 29, y: 22, height: 2 }
      - { kind: bones, x: 31, y: 23 }
      - { kind: rubble, x: 34, y: 26, width: 2 }
      - { kind: rubble, x: 30, y: 17, height: 2 }
      - { kind: rug, x: 35, y: 19, width: 3, height: 3 }
      - { kind: chair, x: 38, y: 19, turn: 1 }
      - { kind: chest, x: 34, y: 22 }
      - { kind: table, x: 38, y: 21, height: 2 }
      - { kind: barrel, x: 34, y: 18 }
      - { kind: boat, x: 39, y: 9, height: 3 }
      - { kind: rubble, x: 35, y: 8, width: 2 }
      - { kind: chest, x: 38, y: 13 }
      - { kind: stairs, x: 31, y: 11, width: 2, turn: 1 }
      # The wheel pit and the sluice house
      - { kind: wheel, x: 21, y: 9, width: 2, height: 5 }
      - { kind: sacks, x: 19, y: 13 }
      - { kind: sacks, x: 23, y: 9 }
      - { kind: wheel, x: 27, y: 12, width: 3, turn: 1 }
      - { kind: rubble, x: 26, y: 9 }
      - { kind: barrel, x: 30, y: 9 }
