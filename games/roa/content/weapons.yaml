# The book gives one weapon's dice, a sword's 1D8+1. The other figures are house rules. Ranges are in yards.
gear:
  - name: Dagger
    weapon: { skill: Dagger, damage: 1D4+1, metal: true }
    price: 6 silver
    text: A foot of steel that goes everywhere, including to dinner.
  - name: Silver dagger
    weapon: { skill: Dagger, damage: 1D4, metal: true }
    price: 4 gold
    text: Too soft to keep an edge, and kept for the one night when nothing else will do.
  - name: Knife
    weapon: { skill: Dagger, damage: 1D4, metal: true }
    price: 2 silver
    text: Meant for bread, but open to suggestions.
  - name: Rondel
    weapon: { skill: Dagger, damage: 1D4+2, metal: true }
    price: 1 gold 5 silver
    text: A stiff spike with a grip, made for the gaps in a knight.
  - name: Short sword
    weapon: { skill: Short sword, damage: 1D6+1, metal: true }
    price: 2 gold 5 silver
    text: Handy in a crowd, an alley or a ship's hold.
  - name: Cutlass
    weapon: { skill: Short sword, damage: 1D6+1, metal: true }
    price: 2 gold 5 silver
    text: A stubby curved blade that cuts rope and boarders alike.
  - name: Broad sword
    weapon: { skill: Broad sword, damage: 1D8+1, metal: true }
    price: 5 gold
    text: The soldier's sword, straight and sharp on both sides.
  - name: Falchion
    weapon: { skill: Broad sword, damage: 1D8, metal: true }
    price: 3 gold 5 silver
    text: A cleaver that has come up in the world.
  - name: Scimitar
    weapon: { skill: Broad sword, damage: 1D8+1, metal: true }
    price: 6 gold
    text: A curved blade for cutting from the saddle.
  - name: Long sword
    weapon: { skill: Long sword, damage: 1D8+1, metal: true }
    price: 6 gold
    text: A gentleman's blade, with reach and a price to match.
  - name: Bastard sword
    weapon: { skill: Long sword, damage: 1D10+1, hands: 2, metal: true }
    price: 8 gold
    text: A long sword with room on the hilt for a second hand.
  - name: Great sword
    weapon: { skill: Great sword, damage: 2D6+1, hands: 2, metal: true }
    price: 12 gold
    text: Needs two hands and a high ceiling.
  - name: Hand axe
    weapon: { skill: Axe, damage: 1D6+1, metal: true }
    price: 8 silver
    text: Splits kindling on most days.
  - name: Woodsman's axe
    weapon: { skill: Axe, damage: 1D8+1, hands: 2, metal: true }
    price: 1 gold 2 silver
    text: Made for things that stand still.
  - name: Battle axe
    weapon: { skill: Axe, damage: 1D10+2, hands: 2, metal: true }
    price: 5 gold
    text: A broad thin head on a four-foot haft, and no use for firewood.
  - name: Club
    weapon: { skill: Mace, damage: 1D6 }
    price: 2 copper
    text: The thick end of a branch.
  - name: Great club
    weapon: { skill: Mace, damage: 1D8+1, hands: 2 }
    price: 6 copper
    text: Most of a young tree.
  - name: Mace
    weapon: { skill: Mace, damage: 1D6+2, metal: true }
    price: 2 gold
    text: A flanged iron head that never needs sharpening.
  - name: Morning star
    weapon: { skill: Mace, damage: 1D10+1, hands: 2, metal: true }
    price: 3 gold
    text: A long club with spikes, named by an optimist.
  - name: War hammer
    weapon: { skill: Hammer, damage: 1D6+2, metal: true }
    price: 3 gold
    text: A small hard face in front and a beak behind.
  - name: Maul
    weapon: { skill: Hammer, damage: 1D10+1, hands: 2, metal: true }
    price: 2 gold
    text: Drives stakes, and anyone standing where a stake might be.
  - name: Pickaxe
    weapon: { skill: Hammer, damage: 1D8+1, hands: 2, metal: true }
    price: 1 gold 2 silver
    text: Slow, heavy and accustomed to rock.
  - name: Threshing flail
    weapon: { skill: Flail, damage: 1D6+1, hands: 2 }
    price: 3 silver
    text: Two sticks and a strap, present at every peasant rising.
  - name: War flail
    weapon: { skill: Flail, damage: 1D8+1, metal: true }
    price: 4 gold
    text: An iron ball on a chain, with no loyalty to either side.
  - name: Spear
    weapon: { skill: Spear, damage: 1D8, use: melee-or-thrown, metal: true, range: 20 }
    price: 8 silver
    text: A point on a pole, which has settled most wars so far.
  - name: Boar spear
    weapon: { skill: Spear, damage: 1D8+2, hands: 2, metal: true }
    price: 1 gold 8 silver
    text: The crossbar keeps the boar from coming up the shaft to discuss it.
  - name: Pike
    weapon: { skill: Spear, damage: 1D10, hands: 2, metal: true }
    price: 1 gold 5 silver
    text: Sixteen feet long, splendid in company and hopeless indoors.
  - name: Pitchfork
    weapon: { skill: Spear, damage: 1D6, hands: 2, metal: true }
    price: 3 silver
    text: For hay, dung and unpopular landlords.
  - name: Halberd
    weapon: { skill: Polearm, damage: 1D10+2, hands: 2, metal: true }
    price: 4 gold
    text: Axe, spike and hook on one pole, to save choosing.
  - name: Bill
    weapon: { skill: Polearm, damage: 1D10, hands: 2, metal: true }
    price: 1 gold 5 silver
    text: A hedging tool that also prunes horsemen.
  - name: Poleaxe
    weapon: { skill: Polearm, damage: 2D6+1, hands: 2, metal: true }
    price: 9 gold
    text: What knights use on each other once they have got off their horses.
  - name: Quarterstaff
    weapon: { skill: Quarterstaff, damage: 1D6, hands: 2 }
    price: 5 copper
    text: Six feet of ash that no gatekeeper can call a weapon.
  - name: Iron-shod staff
    weapon: { skill: Quarterstaff, damage: 1D6+1, hands: 2, metal: true }
    price: 4 silver
    text: A staff capped with iron at both ends, as wizards like them.
  - name: Lance
    weapon: { skill: Lance, damage: 1D10+2, metal: true }
    price: 2 gold
    text: Terrible from a charging horse and a nuisance anywhere else.
  - name: Throwing knife
    weapon: { skill: Throwing, damage: 1D4+2, use: thrown, metal: true, range: 10 }
    price: 5 silver
    text: Balanced to arrive point first, more often than not.
  - name: Throwing axe
    weapon: { skill: Throwing, damage: 1D6+1, use: thrown, metal: true, range: 12 }
    price: 1 gold
    text: Turns once in the air and is hard to ignore.
  - name: Javelin
    weapon: { skill: Throwing, damage: 1D6+1, use: thrown, metal: true, range: 30 }
    price: 5 silver
    text: A light spear that you do not expect back.
  - name: Dart
    weapon: { skill: Throwing, damage: 1D4, use: thrown, metal: true, range: 20 }
    price: 2 silver
    text: A weighted point with vanes, carried by the handful.
  - name: Short bow
    weapon: { skill: Bow, damage: 1D6+1, use: bow, hands: 2, ammunition: Arrows, range: 120 }
    price: 1 gold 5 silver
    text: A hunter's bow, small enough for thickets and saddles.
  - name: Long bow
    weapon: { skill: Bow, damage: 1D8+1, use: bow, hands: 2, ammunition: Arrows, range: 200 }
    price: 4 gold
    text: Six feet of yew and ten years of Sundays.
  - name: War bow
    weapon: { skill: Bow, damage: 1D10+1, use: bow, hands: 2, ammunition: Arrows, range: 200, builtFor: 14 }
    price: 8 gold
    text: A long bow made for Strength 14, and a humiliation for anyone else.
  - name: Light crossbow
    weapon: { skill: Crossbow, damage: 1D6+2, use: bow, hands: 2, ammunition: Bolts, range: 120 }
    price: 3 gold 5 silver
    text: Spanned by hand, for birds and small grievances.
  - name: Crossbow
    weapon: { skill: Crossbow, damage: 1D8+2, use: bow, hands: 2, ammunition: Bolts, range: 180 }
    price: 7 gold
    text: Lets a townsman do in a week what takes an archer years.
  - name: Sling
    weapon: { skill: Sling, damage: 1D4+1, use: bow, range: 80 }
    price: 2 copper
    text: A strap and a pouch, with ammunition lying about everywhere.
  - name: Staff sling
    weapon: { skill: Sling, damage: 1D6+1, use: bow, hands: 2, range: 120 }
    price: 8 copper
    text: A sling on a pole, for lobbing bigger stones farther.
