# Each skill is its finished rating. Gear is readied in the order listed, as far as two hands go.
characters:
  - name: Maud Ferrer
    calling: Knight errant
    notes: The fourth child of a baron with three manors. She left home with the armor and none of the debts.
    age: 24
    purse: 6 gold
    abilities: { strength: 13, dexterity: 12, constitution: 13, appearance: 11, power: 8 }
    skills: { Broad sword: 60, Shield: 57, Dagger: 38, Dodge: 27, Riding: 55, Heraldry: 44, Noticing: 35 }
    gear: { Broad sword: 1, Large shield: 1, Chain mail: 1, Dagger: 1, Lantern: 1, Lamp oil: 2, Rations: 3 }

  - name: Osric Vane
    calling: Hedge wizard
    notes: He learned from a woman who charmed warts and once, by mistake, a bishop. He means to be more careful.
    age: 31
    purse: 1 gold 8 silver
    abilities: { strength: 9, dexterity: 12, constitution: 10, appearance: 11, power: 15 }
    skills:
      Sorcery: 62
      Enchantment: 60
      Possession: 60
      Illusion: 55
      Quarterstaff: 34
      Quarterstaff parry: 40
      Literacy: 58
      Old tales: 52
    gear: { Iron-shod staff: 1, Winter clothing: 1, Dagger: 1, Ink and quills: 1, Rations: 3, Spell components: 30 }
    spells: [Jolt, Marsh Light, Heavy Eyes, Cinder]

  - name: Tam Quill
    calling: Cutpurse
    notes: Raised under a fish market. Tam has never met a lock that could not be reasoned with.
    age: 19
    purse: 1 gold 3 silver 4 copper
    abilities: { strength: 10, dexterity: 16, constitution: 11, appearance: 12, power: 9 }
    skills:
      Short sword: 50
      Short sword parry: 48
      Dagger: 46
      Throwing: 60
      Dodge: 38
      Stealth: 64
      Lockpicking: 58
      Climbing: 56
      Sleight of hand: 55
      Noticing: 50
    gear: { Short sword: 1, Dagger: 1, Soft leather: 1, Throwing knife: 4, Lockpicks: 1, Rope: 1, Rations: 3 }

  - name: Wren Ashby
    calling: Forester
    notes: She kept the king's deer for six years, and ate only the ones that nobody had counted.
    age: 27
    purse: 1 gold 5 silver
    abilities: { strength: 11, dexterity: 15, constitution: 12, appearance: 10, power: 10 }
    skills:
      Bow: 65
      Short sword: 42
      Short sword parry: 40
      Dodge: 35
      Tracking: 62
      Woodcraft: 60
      Stealth: 52
      Noticing: 58
      Swimming: 40
    gear: { Long bow: 1, Arrows: 24, Hard leather: 1, Short sword: 1, Rations: 3 }

  - name: Brother Aldous
    calling: Wandering friar
    notes: His abbot sent him out to learn humility. Nobody said when to come back.
    age: 42
    purse: 6 silver
    abilities: { strength: 12, dexterity: 10, constitution: 12, appearance: 10, power: 14 }
    skills: { Divine healing: 56, Theurgy: 60, Mace: 46, Shield: 49, First aid: 58, Herb lore: 50, Literacy: 52 }
    gear: { Mace: 1, Small shield: 1, Hard leather: 1, Bandages: 6, Holy sign: 1, Rations: 3, Spell components: 30 }
    deity: The Mother of Wells
    spells: [Close Wounds, Saint's Lamp]

  - name: Gudrun Hale
    calling: Smith turned sellsword
    notes: She made axes for other people until she noticed which end of the trade was paid better.
    age: 33
    purse: 3 gold 5 silver
    abilities: { strength: 16, dexterity: 10, constitution: 15, appearance: 9, power: 7 }
    skills: { Axe: 55, Axe parry: 42, Throwing: 44, Brawling: 50, Blacksmithing: 66, Swimming: 42, Noticing: 30 }
    gear: { Battle axe: 1, Scale mail: 1, Throwing axe: 2, Hammer and tongs: 1, Rations: 3 }
