# What spells use up, and blanks to enchant. Prices are house rules.
gear:
  - name: Spell components
    price: 2 copper
    text: A pinch of cobweb, snail shell and the like. Each casting uses one.
  - name: Dragon scale
    price: 12 gold
    text: As broad as a hand and still warm. Ask how the seller came by it, and count his fingers.
  - name: Vampire fang
    price: 10 gold
    text: Keep it corked, and away from cuts.
  - name: Pixie wings
    price: 6 gold
    text: Shed every autumn, or so the dealer says. The jar has to be weighted down.
  - name: Crushed diamond
    price: 15 gold
    text: A thimbleful. Do not sneeze.
  - name: Unicorn hair
    price: 14 gold
    text: One strand, combed off a thorn bush. It will not take dirt.
  - name: Wand
    price: 5 silver
    text: A foot of seasoned hazel, ready to enchant. Until then it is a stick.
  - name: Ring
    price: 1 gold
    text: A plain silver band, with room inside for runes.
  - name: Amulet
    price: 8 silver
    text: A blank disc on a cord. So far it wards off nothing.
