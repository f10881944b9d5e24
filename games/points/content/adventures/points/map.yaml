# The baths run along the top, and the stokers' tunnels lie below them.
maps:
  - name: Tepping Baths
    width: 39
    height: 35
    rooms:
      - [2, 5, 8, 7] # The Pump Room
      - [3, 1, 7, 3] # The Steward's Office
      - [2, 13, 7, 4] # The Kitchen
      - [17, 15, 18, 2] # The Pipe Gallery
      - [2, 20, 7, 6] # The Stokers' Mess
      - [21, 20, 7, 5] # The Coal Hole
      - [19, 27, 11, 7] # The Firehouse
      # The ways between
      - [5, 4, 1, 1]
      - [5, 12, 1, 1]
      - [10, 8, 3, 1]
      - [22, 8, 5, 1]
      - [30, 11, 1, 4]
      - [15, 16, 2, 1]
      - [15, 17, 1, 3]
      - [33, 17, 1, 3]
      - [9, 22, 3, 1]
      - [18, 22, 3, 1]
      - [28, 22, 3, 1]
      - [24, 25, 1, 2]
    roundRooms:
      - [12, 3, 11, 11] # The Great Bath
      - [30, 19, 7, 7] # The Cistern
    caves:
      - [25, 5, 28, 2.5, 33, 3, 35.5, 6, 35, 10.5, 32, 12.5, 28, 12.5, 25, 11] # The Grotto
      - [10.5, 19, 14, 18.2, 19.3, 18.8, 19.6, 23, 18, 26, 16, 28, 12, 27.5, 10.2, 24] # The Picket
    doors:
      - [5, 4.5, 6, 4.5]
      - [5, 12.5, 6, 12.5]
      - [10.5, 8, 10.5, 9]
      - [24, 8, 24, 9]
      - [15, 17.5, 16, 17.5]
      - [33, 17.5, 34, 17.5]
      - [9.5, 22, 9.5, 23]
      - [20.5, 22, 20.5, 23]
      - [28.5, 22, 28.5, 23]
      - [24, 26.5, 25, 26.5]
    secretDoors:
      - [30, 12.6, 31, 12.6] # Behind the Saint
    shallows:
      - [17.5, 4.5, 20.5, 5.5, 21.5, 8.5, 20.5, 11.5, 17.5, 12.5, 14.5, 11.5, 13.5, 8.5, 14.5, 5.5]
    water:
      - [17.5, 5.7, 19.6, 6.4, 20.3, 8.5, 19.6, 10.6, 17.5, 11.3, 15.4, 10.6, 14.7, 8.5, 15.4, 6.4]
      - [31, 21, 33.5, 20.6, 36, 21, 36.2, 24, 33.5, 25.3, 31, 24.2]
    lamps:
      - [6, 8, 3]
      - [2, 15, 2]
      - [28, 10, 2]
      - [32, 10, 2]
      - [14, 24, 3]
      - [5, 23, 2]
      - [20, 28, 2]
      - [28, 32, 2]
    stamps:
      # The Pump Room, the office and the kitchen
      - { kind: fountain, x: 2, y: 7, width: 2, height: 3 }
      - { kind: pillar, x: 4, y: 6 }
      - { kind: pillar, x: 8, y: 6 }
      - { kind: pillar, x: 4, y: 10 }
      - { kind: pillar, x: 8, y: 10 }
      - { kind: bush, x: 2, y: 5 }
      - { kind: bush, x: 2, y: 11 }
      - { kind: bush, x: 9, y: 5 }
      - { kind: bush, x: 9, y: 11 }
      - { kind: chair, x: 6, y: 5 }
      - { kind: chair, x: 7, y: 5 }
      - { kind: chair, x: 6, y: 11, turn: 2 }
      - { kind: chair, x: 7, y: 11, turn: 2 }
      - { kind: shelves, x: 6, y: 1, width: 4 }
      - { kind: table, x: 3, y: 1, height: 2 }
      - { kind: chest, x: 9, y: 3 }
      - { kind: fire, x: 2, y: 15 }
      - { kind: bench, x: 3, y: 16, width: 2 }
      - { kind: table, x: 6, y: 15, width: 2 }
      - { kind: shelves, x: 7, y: 13, width: 2 }
      - { kind: barrel, x: 8, y: 16 }
      - { kind: sacks, x: 2, y: 13 }
      # The Great Bath and the Grotto
      - { kind: statue, x: 17, y: 8 }
      - { kind: pillar, x: 14, y: 4 }
      - { kind: pillar, x: 20, y: 4 }
      - { kind: pillar, x: 14, y: 12 }
      - { kind: pillar, x: 20, y: 12 }
      - { kind: bench, x: 16, y: 3, width: 3 }
      - { kind: bench, x: 16, y: 13, width: 3 }
      - { kind: statue, x: 31, y: 11 }
      - { kind: altar, x: 29, y: 10, width: 3 }
      - { kind: bench, x: 27, y: 5, width: 2 }
      - { kind: bench, x: 31, y: 5, width: 2 }
      - { kind: rock, x: 33, y: 7 }
      - { kind: rubble, x: 26, y: 9, height: 2 }
      - { kind: rubble, x: 29, y: 3, width: 2 }
      # The tunnels
      - { kind: stairs, x: 30, y: 13, height: 2 }
      - { kind: barrel, x: 34, y: 15 }
      - { kind: crate, x: 17, y: 15 }
      - { kind: rubble, x: 21, y: 15, width: 2 }
      - { kind: rubble, x: 26, y: 16, width: 2 }
      - { kind: fire, x: 14, y: 24 }
      - { kind: barrel, x: 12, y: 25 }
      - { kind: crate, x: 12, y: 20 }
      - { kind: crate, x: 13, y: 20 }
      - { kind: crate, x: 17, y: 20 }
      - { kind: crate, x: 18, y: 20 }
      - { kind: rubble, x: 14, y: 26, width: 2 }
      - { kind: bed, x: 2, y: 20, height: 2 }
      - { kind: bed, x: 3, y: 20, height: 2 }
      - { kind: bed, x: 2, y: 24, height: 2, turn: 2 }
      - { kind: bed, x: 3, y: 24, height: 2, turn: 2 }
      - { kind: table, x: 5, y: 24, width: 3 }
      - { kind: bench, x: 5, y: 25, width: 3 }
      - { kind: shelves, x: 6, y: 20, width: 3 }
      - { kind: boat, x: 31, y: 22, height: 2 }
      - { kind: rubble, x: 35, y: 20 }
      - { kind: sacks, x: 21, y: 20, width: 3 }
      - { kind: sacks, x: 26, y: 20, width: 2 }
      - { kind: sacks, x: 21, y: 24, width: 2 }
      - { kind: sacks, x: 26, y: 24, width: 2 }
      - { kind: rubble, x: 25, y: 23 }
      # The Firehouse
      - { kind: well, x: 22, y: 30, width: 4, height: 4 }
      - { kind: fire, x: 20, y: 28 }
      - { kind: table, x: 27, y: 28, width: 2 }
      - { kind: chair, x: 27, y: 27 }
      - { kind: chair, x: 28, y: 29, turn: 2 }
      - { kind: crate, x: 28, y: 32 }
      - { kind: sacks, x: 19, y: 33, width: 2 }
      - { kind: rubble, x: 26, y: 33 }
      - { kind: ladder, x: 21, y: 31, height: 2 }
