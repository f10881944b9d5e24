# Rates are nells a day. The plain's and the volcano's fire are the book's, and the other figures are house rules.
# Turns are counted from the midnight before the campaign began, on 1 April.
lands:
  - name: Open plain
    usual: 1
    text: Grass runs to the edge of the sky. Every school seeps in at the same patient pace.

  - name: Volcano
    flows:
      - { school: Fire, rates: [3, 4], hours: 24 }
      - { school: Earth, rates: [2] }
      - { school: Water, rates: [0.2] }
      - { school: Plants, rates: [0.2] }
    text: The rock is hot through your boots. The mountain breathes in one day and out the next.

  - name: Mountain peak
    flows:
      - { school: Air, rates: [3] }
      - { school: Earth, rates: [1.5] }
      - { school: Lightning, rates: [1.5] }
      - { school: Plants, rates: [0.3] }
    text: Snow streams off the summit like a flag. The wind has touched nothing for a hundred miles.

  - name: Sea coast
    flows:
      - { school: Water, rates: [3, 1], hours: 6 }
      - { school: Air, rates: [1.5] }
    text: Manna comes up the shingle with each tide, and drains away through the weed six hours later.

  - name: Ocean deep
    flows:
      - { school: Water, rates: [4] }
      - { school: Fire, rates: [0] }
      - { school: Air, rates: [0.2] }
      - { school: Light, rates: [0.1] }
    text: Miles of black water lean on everything. No flame has ever burned here.

  - name: Old forest
    # Spring, summer, autumn and winter.
    flows:
      - { school: Plants, rates: [4, 3, 1.5, 0.3], hours: 2190 }
      - { school: Animals, rates: [2.5, 2, 2, 0.5], hours: 2190 }
      - { school: Light, rates: [0.7, 0.5, 0.7, 1], hours: 2190 }
    text: Power rises with the sap in spring and falls with the leaves. In winter the oaks have little to spare.

  - name: Desert
    # The sun is up from six to six.
    flows:
      - { school: Light, rates: [0, 5, 5, 0], hours: 6 }
      - { school: Fire, rates: [0.5, 2, 3, 1], hours: 6 }
      - { school: Water, rates: [0.1] }
      - { school: Plants, rates: [0.2] }
    text: By day the dunes are too bright to look at. At sunset the light goes out like a lamp.

  - name: Stormy moor
    flows:
      - { school: Lightning, rates: [1, 2, 6, 2, 1], hours: 12 }
      - { school: Air, rates: [1.5, 2, 3, 2, 1.5], hours: 12 }
      - { school: Water, rates: [1.5] }
      - { school: Fire, rates: [0.5] }
    text: One storm is always leaving and another on its way. Nothing taller than the heather has lasted.

  - name: Cavern
    flows:
      - { school: Earth, rates: [3] }
      - { school: Air, rates: [0.3] }
      - { school: Light, rates: [0] }
      - { school: Lightning, rates: [0] }
      - { school: Plants, rates: [0.1] }
    text: Stone hangs overhead in dripping folds. The weather is only a rumor down here.

  - name: City
    usual: 0.8
    # The hearths are banked from midnight to six.
    flows:
      - { school: Fire, rates: [0.5, 1.5, 1.5, 1.5], hours: 6 }
      - { school: Plants, rates: [0.3] }
      - { school: Animals, rates: [0.5] }
    text: The manna is worn thin, like the doorsteps. Only fire thrives, fed by ten thousand kitchens.

  - name: Standing stones
    flows:
      - { school: Space, rates: [2] }
      - { school: Time, rates: [3, 1, 1, 1], hours: 6 }
    text: The ring is wider inside than out. After midnight, your footsteps sound before you take them.

  - name: Dead zone
    usual: 0
    text: It looks like anywhere else, but feels like a stopped clock. What you spend here stays spent.

  - name: Sapping waste
    usual: -1
    text: The gray crust drinks manna as sand drinks water. Each morning you wake a little emptier.

  - name: Forbidden ground
    usual: 0
    noCasting: true
    text: Something was done here that the land has not forgiven. Spells die on the tongue, however full the pool.
