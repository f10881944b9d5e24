# The modifiers of the Thief, Merchant, Alchemist and Farmer are the book's. The rest is house rules.
classes:
  - name: Warrior
    ranks:
      - { name: Cleave, by: 1 }
    kit: [Short Sword, Round Shield, Thick Padded Leather, Backpack, Rations]
    purse: 2 gold
    caps:
      - { name: Fireball, rank: 3 }
      - { name: Lightning Bolt, rank: 3 }
      - { name: Arcane Lore, rank: 5 }
      - { name: Pickpocketing, rank: 5 }
    titles:
      - { name: Recruit, rank: 1 }
      - { name: Soldier, rank: 4 }
      - { name: Veteran, rank: 9 }
      - { name: Captain, rank: 16 }
      - { name: Champion, rank: 25 }
      - { name: Warlord, rank: 33 }
    text: You stand between the trouble and everyone else, and are paid by the day.

  - name: Thief
    ranks:
      - { name: Stealth, by: 1 }
    kit: [Dagger, Throwing Knives, Light Cloak, Apprentice Locksmith Kit, Rope and Grapnel, Pouch]
    purse: 3 gold
    caps:
      - { name: Shield Wall, rank: 5 }
      - { name: Smite, rank: 3 }
      - { name: Blessing, rank: 3 }
      - { name: Fireball, rank: 8 }
    titles:
      - { name: Lookout, rank: 1 }
      - { name: Cutpurse, rank: 4 }
      - { name: Burglar, rank: 9 }
      - { name: Cracksman, rank: 16 }
      - { name: Shadow, rank: 25 }
      - { name: Master of Keys, rank: 33 }
    text: You prefer windows to doors and other people's money to your own.

  - name: Ranger
    ranks:
      - { name: Tracking, by: 1 }
    kit: [Short Bow, Dagger, Quilted Jacket, Walking Boots, Backpack, Bedroll, Rations]
    purse: 1 gold 5 silver
    caps:
      - { name: Etiquette, rank: 5 }
      - { name: Forgery, rank: 5 }
      - { name: Streetwise, rank: 8 }
      - { name: Fireball, rank: 8 }
    titles:
      - { name: Tenderfoot, rank: 1 }
      - { name: Scout, rank: 4 }
      - { name: Tracker, rank: 9 }
      - { name: Pathfinder, rank: 16 }
      - { name: Warden, rank: 25 }
      - { name: Keeper of the Wild, rank: 33 }
    text: You know the country beyond the last signpost, and sleep badly under a roof.

  - name: Wizard
    ranks:
      - { name: Spark, by: 1 }
    kit: [Oak Staff, Light Robe, Dagger, Satchel, Lantern]
    purse: 2 gold
    caps:
      - { name: Cleave, rank: 5 }
      - { name: Swordplay, rank: 5 }
      - { name: Shield Wall, rank: 3 }
      - { name: Mend Wounds, rank: 10 }
    titles:
      - { name: Novice, rank: 1 }
      - { name: Scribe, rank: 4 }
      - { name: Adept, rank: 9 }
      - { name: Magister, rank: 16 }
      - { name: Sage, rank: 25 }
      - { name: Archmage, rank: 33 }
    text: Seven years of copying books have taught you which words catch fire.

  - name: Priest
    ranks:
      - { name: Mend Wounds, by: 1 }
    kit: [Mace, Holy Symbol, Quilted Jacket, Healer's Kit, Satchel, Rations]
    purse: 2 gold
    caps:
      - { name: Backstab, rank: 3 }
      - { name: Pickpocketing, rank: 3 }
      - { name: Wither, rank: 3 }
      - { name: Bluff, rank: 10 }
    titles:
      - { name: Acolyte, rank: 1 }
      - { name: Deacon, rank: 4 }
      - { name: Curate, rank: 9 }
      - { name: Prior, rank: 16 }
      - { name: Hierarch, rank: 25 }
      - { name: Living Saint, rank: 33 }
    text: You bring comfort to the hurt and a mace to whatever hurt them.

  - name: Merchant
    choice: 1
    kit: [Short Sword, Sling, Fine Clothes, Brass Scales, Mule, Satchel, Pouch]
    purse: 12 gold
    caps:
      - { name: Cleave, rank: 10 }
      - { name: Backstab, rank: 10 }
      - { name: Fireball, rank: 8 }
      - { name: Wither, rank: 5 }
    titles:
      - { name: Peddler, rank: 1 }
      - { name: Trader, rank: 4 }
      - { name: Factor, rank: 9 }
      - { name: Burgher, rank: 16 }
      - { name: Magnate, rank: 25 }
      - { name: Merchant Prince, rank: 33 }
    text: Everything is cheap somewhere and dear somewhere else. You live on the road between.

  - name: Alchemist
    choice: -1
    kit: [Fire Flasks, Dagger, Alchemist's Case, Healer's Kit, Light Robe, Spectacles, Satchel]
    purse: 5 gold
    caps:
      - { name: Swordplay, rank: 8 }
      - { name: Shield Wall, rank: 5 }
      - { name: Stealth, rank: 10 }
      - { name: Smite, rank: 5 }
    titles:
      - { name: Bottle Washer, rank: 1 }
      - { name: Grinder, rank: 4 }
      - { name: Distiller, rank: 9 }
      - { name: Apothecary, rank: 16 }
      - { name: Transmuter, rank: 25 }
      - { name: Philosopher, rank: 33 }
    text: The fumes have cost you your eyebrows and one of your talents. In return you can put a bonfire in a bottle.

  - name: Farmer
    modifiers: { charisma: -1 }
    ranks:
      - { name: Farming, by: 1 }
      - { name: Animal Handling, by: 1 }
    kit: [Pitchfork, Sling, Quilted Jacket, Walking Boots, Sack, Rations]
    purse: 6 silver
    caps:
      - { name: Etiquette, rank: 3 }
      - { name: Arcane Lore, rank: 5 }
      - { name: Fireball, rank: 5 }
      - { name: Swordplay, rank: 10 }
    titles:
      - { name: Serf, rank: 1 }
      - { name: Field Hand, rank: 4 }
      - { name: Plowman, rank: 9 }
      - { name: Yeoman, rank: 16 }
      - { name: Reeve, rank: 25 }
      - { name: Harvest Lord, rank: 33 }
    text: Freeholder or serf, you have wrestled rams and outlasted winters. Townsfolk stand upwind and underrate you.
