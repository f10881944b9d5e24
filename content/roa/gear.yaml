# The book gives armor ratings and one weapon's dice. The other figures are house rules.
gear:
  - { name: Dagger, weapon: { skill: Dagger, damage: 1D4+1, metal: true } }
  - { name: Short sword, weapon: { skill: Short sword, damage: 1D6+1, metal: true } }
  - { name: Broad sword, weapon: { skill: Broad sword, damage: 1D8+1, metal: true } }
  - { name: Long sword, weapon: { skill: Long sword, damage: 1D8+1, metal: true } }
  - { name: Battle axe, weapon: { skill: Axe, damage: 1D10+2, hands: 2, metal: true } }
  - { name: Club, weapon: { skill: Mace, damage: 1D6 } }
  - { name: Mace, weapon: { skill: Mace, damage: 1D6+2, metal: true } }
  - { name: Spear, weapon: { skill: Spear, damage: 1D8, use: melee-or-thrown, metal: true } }
  - { name: Quarterstaff, weapon: { skill: Quarterstaff, damage: 1D6, hands: 2 } }
  - { name: Iron-shod staff, weapon: { skill: Quarterstaff, damage: 1D6+1, hands: 2, metal: true } }
  - { name: Throwing knife, weapon: { skill: Throwing, damage: 1D4+2, use: thrown, metal: true } }
  - { name: Throwing axe, weapon: { skill: Throwing, damage: 1D6+1, use: thrown, metal: true } }
  - { name: Short bow, weapon: { skill: Bow, damage: 1D6+1, use: bow, hands: 2, ammunition: Arrows } }
  - { name: Long bow, weapon: { skill: Bow, damage: 1D8+1, use: bow, hands: 2, ammunition: Arrows } }
  - { name: Crossbow, weapon: { skill: Crossbow, damage: 1D8+2, use: bow, hands: 2, ammunition: Bolts } }
  - { name: Sling, weapon: { skill: Sling, damage: 1D4+1, use: bow } }
  - { name: Arrows }
  - { name: Bolts }

  - { name: Winter clothing, armor: { rating: 1 } }
  - { name: Soft leather, armor: { rating: 1 } }
  - { name: Hard leather, armor: { rating: 2 } }
  - { name: Scale mail, armor: { rating: 3, metal: true } }
  - { name: Chain mail, armor: { rating: 4, metal: true } }
  - { name: Plate mail, armor: { rating: 5, metal: true } }
  - { name: Plate, armor: { rating: 7, metal: true } }
  - { name: Full plate, armor: { rating: 9, metal: true } }
  - { name: Small shield, shield: small }
  - { name: Large shield, shield: large }
  - { name: Tower shield, shield: tower }

  - { name: Lantern }
  - { name: Rope }
  - { name: Lockpicks }
  - { name: Bandages }
