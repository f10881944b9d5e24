# The ratings are the book's, with one suit for each rating that it gives a kind of armor. Prices are house rules.
gear:
  - name: Winter clothing
    armor: { rating: 1, hinders: 0 }
    price: 8 silver
    text: Enough wool to slow a draught or a knife.
  - name: Padded armor
    armor: { rating: 1, hinders: 20 }
    price: 1 gold
    text: A quilted coat, like going to war in a mattress.
  - name: Soft leather
    armor: { rating: 1 }
    price: 1 gold 2 silver
    text: A supple jerkin that neither creaks nor shines.
  - name: Hard leather
    armor: { rating: 2 }
    price: 3 gold
    text: Boiled and molded until it can stand up without you.
  - name: Scale mail
    armor: { rating: 3, metal: true }
    price: 10 gold
    text: Iron scales sewn to a coat, in the manner of a carp.
  - name: Heavy scale mail
    armor: { rating: 4, metal: true }
    price: 16 gold
    text: Thicker scales, lapped closer and hanging to the knee.
  - name: Light chain mail
    armor: { rating: 3, metal: true }
    price: 12 gold
    text: A short shirt of rings that will go under a tunic.
  - name: Chain mail
    armor: { rating: 4, metal: true }
    price: 20 gold
    text: Thirty thousand riveted rings, every one of which can rust.
  - name: Light plate mail
    armor: { rating: 4, metal: true, hinders: 30 }
    price: 22 gold
    text: A breastplate, with mail for the parts that bend.
  - name: Plate mail
    armor: { rating: 5, metal: true, hinders: 30 }
    price: 35 gold
    text: Mail with plates strapped over the chest and limbs.
  - name: Half plate
    armor: { rating: 6, metal: true }
    price: 55 gold
    text: Steel from head to thigh, in a size that fits nobody exactly.
  - name: Plate
    armor: { rating: 7, metal: true }
    price: 80 gold
    text: A jointed steel suit, put on with the help of a friend.
  - name: Plain full plate
    armor: { rating: 8, metal: true }
    price: 120 gold
    text: Covers every inch, and was made for a previous owner.
  - name: Full plate
    armor: { rating: 9, metal: true }
    price: 180 gold
    text: Made to measure by a master, for the price of a farm.
  - name: Small shield
    shield: small
    price: 8 silver
    text: A light round shield that stays out of the way until wanted.
  - name: Large shield
    shield: large
    price: 1 gold 6 silver
    text: Limewood and hide from shoulder to knee, with room for a coat of arms.
  - name: Tower shield
    shield: tower
    price: 3 gold
    text: Very nearly a door.
