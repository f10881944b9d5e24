# House rules. Hours are hours a week in each skill, and a wage is for a day's work.
professions:
  - name: Guard
    text: You stood at a gate in all weathers and asked people their business. Twice it was interesting.
    hours: { Spear: 14, Shield: 12, Crossbow: 6, Brawling: 5, Noticing: 12, Law: 3 }
    gear: { Spear: 1, Large shield: 1, Hard leather: 1, Dagger: 1, Lantern: 1, Lamp oil: 1, Rations: 3 }
    purse: 1 gold 2 silver
    wage: 1 silver 5 copper

  - name: Knight
    text: You were sent away at seven to carry another man's helmet. Now you have your own, and it needs paying for.
    hours: { Broad sword: 14, Shield: 12, Lance: 8, Riding: 12, Dagger: 3, Heraldry: 4, Falconry: 3 }
    gear: { Broad sword: 1, Large shield: 1, Chain mail: 1, Lance: 1, Dagger: 1, Saddle and bridle: 1, Rations: 3 }
    purse: 8 gold
    wage: 8 silver

  - name: Blacksmith
    text: You made the nails, shoes and hinges for a whole parish. Nobody there has ever been rude to you twice.
    hours: { Blacksmithing: 28, Armory: 10, Hammer: 6, Hammer parry: 4, Brawling: 4, Animal handling: 4 }
    gear: { War hammer: 1, Soft leather: 1, Hammer and tongs: 1, Whetstone: 1, Iron spike: 6, Rations: 3 }
    purse: 3 gold
    wage: 3 silver

  - name: Thief
    text: You work nights, in other people's houses. The pay is uneven and the pension is a rope.
    hours: { Stealth: 12, Lockpicking: 9, Pickpocketing: 7, Climbing: 7, Traps: 4, Noticing: 5, Dagger: 7, Dodge: 5 }
    gear: { Dagger: 1, Soft leather: 1, Lockpicks: 1, Rope: 1, Grappling hook: 1, Sack: 1, Cloak: 1, Rations: 3 }
    purse: 1 gold 5 silver
    wage: 2 silver

  - name: Forester
    text: You guarded a lord's deer from people very like yourself. You sleep badly under a roof.
    hours:
      { Bow: 14, Tracking: 9, Woodcraft: 9, Hunting: 6, Stealth: 6, Noticing: 4, Short sword: 4, Short sword parry: 4 }
    gear:
      {
        Long bow: 1,
        Arrows: 24,
        Soft leather: 1,
        Short sword: 1,
        Snare wire: 1,
        Hunting horn: 1,
        Tinderbox: 1,
        Rations: 3,
      }
    purse: 1 gold
    wage: 1 silver 5 copper

  - name: Wizard
    text: You swept a master's floor for years in return for the occasional secret. Your eyebrows have mostly grown back.
    hours: { Sorcery: 14, Enchantment: 12, Illusion: 12, Possession: 12, Literacy: 5, Latin: 2, Quarterstaff: 3 }
    gear: { Iron-shod staff: 1, Robe: 1, Spell book: 1, Ink and quills: 1, Candle: 3, Rations: 3, Spell components: 30 }
    purse: 2 gold
    wage: 6 silver
    spells:
      [
        Jolt,
        Marsh Light,
        Cinder,
        Heavy Eyes,
        Magic Bolt I,
        Mend,
        Starched Shirt,
        Boost Against Sorcery,
        Levitate,
        Sleep,
        Dispel Magic,
        Invisibility,
        Lightning Bolt,
      ]

  - name: Priest
    text: You have named, married and buried half a village. Now and then you pray and something answers.
    hours:
      {
        Theurgy: 16,
        Divine healing: 14,
        Divine divination: 10,
        Theology: 5,
        Literacy: 5,
        First aid: 4,
        Latin: 3,
        Mace: 3,
      }
    gear:
      { Mace: 1, Robe: 1, Holy sign: 1, Prayer book: 1, Holy water: 1, Bandages: 4, Rations: 3, Spell components: 30 }
    purse: 1 gold 5 silver
    wage: 2 silver
    spells:
      [
        Saint's Lamp,
        Close Wounds,
        Kiss It Better,
        Up You Get,
        Detect Magic,
        Rude Health,
        Stitch in Time,
        Sweat It Out,
        Mercy at a Distance,
        Open Eyes and Ears,
        Knit Bone,
      ]

  - name: Bard
    text: You carry news, songs and slander from hall to hall. You know where the back door is in every one.
    hours:
      {
        Singing: 12,
        Musical instrument: 12,
        Bardic possession: 12,
        Bardic illusion: 10,
        Poetry: 3,
        Old tales: 4,
        Literacy: 2,
        Short sword: 3,
        Dodge: 2,
      }
    gear: { Short sword: 1, Lute: 1, Cloak: 1, Dice: 1, Rations: 3, Spell components: 30 }
    purse: 1 gold
    wage: 2 silver
    spells:
      [
        What Was I Saying,
        Old Friend,
        Marching Song,
        Noises Off,
        Lullaby,
        Cold Feet,
        Fiddler's Orders,
        Rest Your Voice,
        Somebody Else,
        All Join In,
      ]

  - name: Farmer
    text: Half your week went to the lord's field and the rest to your own. Almost anything would be a holiday.
    hours: { Farming: 30, Animal handling: 10, Driving: 4, Woodworking: 4, Flail: 4, Sling: 4, Brewing: 2 }
    gear: { Threshing flail: 1, Winter clothing: 1, Sling: 1, Knife: 1, Sickle: 1, Sack: 1, Rations: 3 }
    purse: 5 silver
    wage: 1 silver

  - name: Sailor
    text: You have seen eleven countries, each as far as the first tavern. The land still feels suspiciously steady.
    hours:
      {
        Seamanship: 20,
        Boating: 6,
        Climbing: 8,
        Navigation: 5,
        Swimming: 4,
        Short sword: 6,
        Short sword parry: 4,
        Brawling: 5,
      }
    gear: { Cutlass: 1, Knife: 1, Plain clothes: 1, Rope: 1, Fishing line: 1, Dice: 1, Rations: 3 }
    purse: 1 gold 2 silver
    wage: 1 silver 5 copper

  - name: Merchant
    text: You buy things where they are dull and sell them where they are marvels. The road between is the difficulty.
    hours: { Appraisal: 16, Mathematics: 10, Literacy: 7, Italian: 5, Law: 4, Driving: 4, Riding: 4, Crossbow: 4 }
    gear:
      { Light crossbow: 1, Bolts: 12, Dagger: 1, Fine clothes: 1, Scales: 1, Ink and quills: 1, Spices: 1, Rations: 3 }
    purse: 15 gold
    wage: 5 silver

  - name: Mercenary
    text: You have fought for both sides of the same war. One of them still owes you for August.
    hours:
      { Polearm: 16, Polearm parry: 13, Crossbow: 8, Dagger: 5, Brawling: 5, Gambling: 3, First aid: 3, Noticing: 3 }
    gear: { Halberd: 1, Scale mail: 1, Dagger: 1, Bedroll: 1, Dice: 1, Bandages: 2, Rations: 3 }
    purse: 2 gold
    wage: 3 silver

  - name: Physician
    text: You set bones, lance boils and consult the planets about the rest. Your satisfied patients are the only ones who talk.
    hours: { First aid: 20, Herb lore: 14, Alchemy: 7, Literacy: 6, Latin: 4, Astronomy: 3 }
    gear: { Knife: 1, Robe: 1, Surgeon's tools: 1, Mortar and pestle: 1, Healing herbs: 4, Bandages: 10, Rations: 3 }
    purse: 4 gold
    wage: 5 silver

  - name: Scribe
    text: You copied forty books about distant places in one cold room. You would like to check some of the facts.
    hours: { Literacy: 14, Calligraphy: 12, Illumination: 10, Latin: 7, History: 5, Law: 4, Forgery: 2 }
    gear:
      {
        Knife: 1,
        Robe: 1,
        Ink and quills: 1,
        Parchment: 10,
        Paints and brushes: 1,
        Sealing wax: 1,
        Candle: 4,
        Rations: 3,
      }
    purse: 2 gold
    wage: 2 silver 5 copper

  - name: Miner
    text: You know what a roof sounds like just before it stops being one. Dark holes hold no romance for you.
    hours: { Mining: 24, Prospecting: 9, Hammer: 8, Climbing: 5, Masonry: 4, Noticing: 4, Brawling: 3 }
    gear: { Pickaxe: 1, Soft leather: 1, Lantern: 1, Lamp oil: 2, Rope: 1, Shovel: 1, Rations: 3 }
    purse: 1 gold
    wage: 2 silver

  - name: Alchemist
    text: You have turned a fair amount of gold into other things. The reverse cannot be far off.
    hours: { Alchemy: 26, Herb lore: 7, Literacy: 7, Latin: 4, Mathematics: 4, Jewelry: 3, Throwing: 3 }
    gear: { Dagger: 1, Robe: 1, Alembic: 1, Mortar and pestle: 1, Scales: 1, Lamp oil: 2, Tinderbox: 1, Rations: 3 }
    purse: 2 gold 5 silver
    wage: 4 silver
