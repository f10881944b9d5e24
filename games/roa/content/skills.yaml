# A skill is learned as fast as the sword, unless it says otherwise.
# Skills of one family stand in for each other at -20, and those of one group at -40.
skills:
  - name: Brawling
    ability: dexterity
    combat: true
    physical: true
    text: Fists, feet, elbows and whatever was on the table.
  - name: Dagger
    ability: dexterity
    combat: true
    group: Melee weapons
    text: Knife work, at a distance where you can smell the other party's dinner.
  - name: Short sword
    ability: dexterity
    combat: true
    family: Swords
    group: Melee weapons
    text: Cut and thrust with a blade short enough for a stairwell.
  - name: Broad sword
    ability: dexterity
    combat: true
    family: Swords
    group: Melee weapons
    text: The one-handed sword of soldiers, usually with a shield for company.
  - name: Long sword
    ability: dexterity
    combat: true
    family: Swords
    group: Melee weapons
    text: A longer, finer blade that rewards footwork.
  - name: Great sword
    ability: dexterity
    combat: true
    family: Swords
    group: Melee weapons
    text: Keeping five feet of steel moving, and friends out of its way.
  - name: Axe
    ability: dexterity
    combat: true
    family: Hafted weapons
    group: Melee weapons
    text: Forestry, applied to things that move.
  - name: Mace
    ability: dexterity
    combat: true
    family: Hafted weapons
    group: Melee weapons
    text: Clubs and maces, which have no wrong side to hit with.
  - name: Hammer
    ability: dexterity
    combat: true
    family: Hafted weapons
    group: Melee weapons
    text: Hammers and picks, for opening armor with the owner still inside.
  - name: Flail
    ability: dexterity
    learning: 0.8
    combat: true
    group: Melee weapons
    text: Swinging a hinged weight so that it lands on somebody else.
  - name: Spear
    ability: dexterity
    combat: true
    family: Pole weapons
    group: Melee weapons
    text: Keeping the point between you and the trouble.
  - name: Polearm
    ability: dexterity
    combat: true
    family: Pole weapons
    group: Melee weapons
    text: Hooking, chopping and prodding from the second rank.
  - name: Quarterstaff
    ability: dexterity
    combat: true
    family: Pole weapons
    group: Melee weapons
    text: Fighting with both ends of a walking stick.
  - name: Lance
    ability: dexterity
    combat: true
    group: Melee weapons
    text: Putting the weight of a horse behind one small point.
  - name: Throwing
    ability: dexterity
    combat: true
    physical: true
    text: Hitting a mark with a knife, an axe, a javelin or a turnip.
  - name: Bow
    ability: dexterity
    combat: true
    group: Shooting
    text: Drawing, loosing and allowing for the wind.
  - name: Crossbow
    ability: dexterity
    combat: true
    group: Shooting
    text: Spanning, aiming and finding somewhere safe to span again.
  - name: Sling
    ability: dexterity
    combat: true
    text: Sending a stone where you meant, after years of sending it elsewhere.
  - name: Shield
    ability: dexterity
    learning: 1.5
    combat: true
    text: Getting a board in the way in time.
  - name: Dodge
    ability: dexterity
    learning: 0.5
    combat: true
    physical: true
    text: Being elsewhere when the blow arrives.
  - name: Dagger parry
    ability: dexterity
    learning: 0.7
    combat: true
    group: Parries
    text: Turning a blow with very little steel to spare.
  - name: Short sword parry
    ability: dexterity
    combat: true
    family: Sword parries
    group: Parries
    text: Quick, close blocks with a short blade.
  - name: Broad sword parry
    ability: dexterity
    combat: true
    family: Sword parries
    group: Parries
    text: Catching a blow on the sword when the shield is gone.
  - name: Long sword parry
    ability: dexterity
    combat: true
    family: Sword parries
    group: Parries
    text: Binding the other blade and steering it wide.
  - name: Great sword parry
    ability: dexterity
    learning: 0.9
    combat: true
    family: Sword parries
    group: Parries
    text: Sheltering behind a sword as tall as your chin.
  - name: Axe parry
    ability: dexterity
    learning: 0.8
    combat: true
    family: Hafted parries
    group: Parries
    text: Blocking with the haft and counting your fingers later.
  - name: Mace parry
    ability: dexterity
    learning: 0.8
    combat: true
    family: Hafted parries
    group: Parries
    text: Batting a blow aside with a top-heavy stick.
  - name: Hammer parry
    ability: dexterity
    learning: 0.8
    combat: true
    family: Hafted parries
    group: Parries
    text: Hooking a weapon away with the hammer's beak.
  - name: Flail parry
    ability: dexterity
    learning: 0.5
    combat: true
    group: Parries
    text: Defending yourself with something that bends in the middle.
  - name: Spear parry
    ability: dexterity
    combat: true
    family: Pole parries
    group: Parries
    text: Sweeping attacks away while they are still far off.
  - name: Polearm parry
    ability: dexterity
    learning: 0.9
    combat: true
    family: Pole parries
    group: Parries
    text: Barring the way with seven feet of ash.
  - name: Quarterstaff parry
    ability: dexterity
    learning: 1.2
    combat: true
    family: Pole parries
    group: Parries
    text: Blocking high and low, which is what a staff does best.
  - name: Lance parry
    ability: dexterity
    learning: 0.5
    combat: true
    group: Parries
    text: Nudging the other rider's point off its line.
  - name: Acrobatics
    ability: dexterity
    physical: true
    group: Gymnastics
    text: Tumbling, balancing and landing as though you had planned it.
  - name: Climbing
    ability: dexterity
    physical: true
    group: Gymnastics
    text: Going up walls, trees and cliffs, and coming down at a speed you choose.
  - name: Jumping
    ability: strength
    physical: true
    group: Gymnastics
    text: Clearing ditches, hedges and the gaps between roofs.
  - name: Running
    ability: constitution
    physical: true
    text: Keeping up a pace for longer than whoever is behind you.
  - name: Swimming
    ability: constitution
    physical: true
    text: Crossing deep water by way of the top.
  - name: Dancing
    ability: dexterity
    physical: true
    text: Knowing the steps, in a barn or a great hall.
  - name: Football
    ability: constitution
    physical: true
    group: Ball games
    text: Moving a bladder to the next parish against the wishes of the people who live there.
  - name: Bowls
    ability: dexterity
    physical: true
    group: Ball games
    text: Rolling a lopsided ball close to a small one.
  - name: Tennis
    ability: dexterity
    group: Ball games
    text: Playing a ball off the walls and roofs of a courtyard.
  - name: Wrestling
    ability: strength
    physical: true
    text: Throws and holds, by fairground rules, for the prize of a ram.
  - name: Riding
    ability: dexterity
    physical: true
    text: Staying on a horse and having some say in where it goes.
  - name: Animal handling
    ability: dexterity
    group: Animals
    text: Calming, training and doctoring beasts.
  - name: Falconry
    ability: dexterity
    group: Animals
    text: Flying a hawk and persuading it to come back.
  - name: Driving
    ability: dexterity
    group: Animals
    text: Getting a cart and team through mud, fords and market day.
  - name: Boating
    ability: dexterity
    family: Watercraft
    text: Rowing, poling and sailing small craft.
  - name: Seamanship
    ability: dexterity
    family: Watercraft
    text: Working a ship's ropes and sails in any weather.
  - name: Navigation
    ability: dexterity
    group: The heavens
    text: Finding the way by star, sounding and chart.
  - name: Stealth
    ability: dexterity
    physical: true
    text: Moving unheard and keeping still unseen.
  - name: Noticing
    ability: dexterity
    physical: true
    text: Catching the wrong footprint, the fresh mortar, the hand near the knife.
  - name: Tracking
    ability: dexterity
    family: The chase
    text: Reading from the ground who passed, how many and how long ago.
  - name: Hunting
    ability: dexterity
    family: The chase
    text: Finding game and getting near enough to eat it.
  - name: Fishing
    ability: dexterity
    text: Taking fish by line, net or weir.
  - name: Woodcraft
    ability: dexterity
    group: Survival
    text: Finding food, fire and a dry bed in the forest.
  - name: Mountain survival
    ability: constitution
    group: Survival
    text: Staying alive above the trees, where the weather does the hunting.
  - name: Marsh survival
    ability: constitution
    group: Survival
    text: Telling ground from what only looks like it.
  - name: Desert survival
    ability: constitution
    group: Survival
    text: Finding water and shade, and travelling when the sun is not looking.
  - name: Farming
    ability: constitution
    text: Ploughing, sowing, reaping and predicting ruin.
  - name: Herb lore
    ability: dexterity
    group: Physic
    text: Knowing which leaf cures, which kills and which is only parsley.
  - name: First aid
    ability: dexterity
    group: Physic
    text: Stopping blood, setting bones and keeping the patient from looking.
  - name: Alchemy
    ability: dexterity
    learning: 0.8
    text: Distilling, refining and compounding, with the window open.
  - name: Lockpicking
    ability: dexterity
    family: Locks
    text: Opening a lock without troubling its owner for the key.
  - name: Locksmithing
    ability: dexterity
    family: Locks
    group: Metalwork
    text: Making and mending locks and cutting keys.
  - name: Traps
    ability: dexterity
    text: Setting snares and deadfalls, and finding other people's first.
  - name: Pickpocketing
    ability: dexterity
    family: Light fingers
    text: Parting a stranger from a purse without either noticing.
  - name: Sleight of hand
    ability: dexterity
    family: Light fingers
    text: Palming, switching and producing small things.
  - name: Disguise
    ability: dexterity
    text: Passing for someone else, down to the walk.
  - name: Forgery
    ability: dexterity
    group: Penwork
    text: Making charters and seals that are older than they were yesterday.
  - name: Gambling
    ability: dexterity
    text: Knowing the odds at dice and cards, and when they have been improved.
  - name: Hypnotism
    ability: power
    learning: 0.7
    text: Leading a willing, quiet person into a trance.
  - name: Ventriloquism
    ability: dexterity
    text: Letting a doll or a cupboard take the blame for what you said.
  - name: Armory
    ability: strength
    family: Smithing
    group: Metalwork
    text: Making, fitting and mending armor.
  - name: Blacksmithing
    ability: strength
    family: Smithing
    group: Metalwork
    text: Forging iron into nails, shoes, tools and plain blades.
  - name: Jewelry
    ability: dexterity
    group: Metalwork
    text: Cutting and setting stones, and working gold and silver.
  - name: Leatherworking
    ability: dexterity
    group: Stitching
    text: Turning hides into boots, harness and jerkins.
  - name: Tailoring
    ability: dexterity
    group: Stitching
    text: Cutting and sewing clothes that fit.
  - name: Masonry
    ability: strength
    group: Stonework
    text: Dressing and laying stone, and seeing where a wall is weak.
  - name: Mining
    ability: strength
    family: Delving
    group: Stonework
    text: Digging a tunnel and keeping it one.
  - name: Prospecting
    ability: dexterity
    family: Delving
    text: Guessing from the outside of a hill what is in it.
  - name: Woodworking
    ability: dexterity
    text: Carpentry and joinery, from a stool to a roof.
  - name: Pottery
    ability: dexterity
    text: Throwing, glazing and firing clay.
  - name: Cooking
    ability: dexterity
    text: Making a meal of what there is.
  - name: Brewing
    ability: dexterity
    text: Turning barley into something that people will walk miles for.
  - name: Appraisal
    ability: dexterity
    text: Telling what goods are worth, whatever the seller says.
  - name: Art
    ability: dexterity
    family: Painting
    group: Fine arts
    text: Drawing and painting a likeness, or something the sitter prefers.
  - name: Illumination
    ability: dexterity
    family: Painting
    group: Penwork
    text: Adorning a page with color, gold leaf and armed rabbits.
  - name: Sculpting
    ability: dexterity
    group: Fine arts
    text: Carving figures in stone or wood.
  - name: Calligraphy
    ability: dexterity
    group: Penwork
    text: Writing a hand fit for a charter or a book of spells.
  - name: Singing
    ability: dexterity
    physical: true
    group: Music
    text: Carrying a tune to the back of the room.
  - name: Musical instrument
    ability: dexterity
    group: Music
    text: Playing the lute, harp, pipe or fiddle to people who stay.
  - name: Poetry
    ability: dexterity
    family: Composition
    group: Letters
    text: Making verses that praise, woo or never get forgiven.
  - name: Writing
    ability: dexterity
    family: Composition
    group: Letters
    text: Composing letters, chronicles and tales worth the parchment.
  - name: Literacy
    ability: dexterity
    text: Reading and writing the languages you speak.
  - name: Literature
    ability: dexterity
    group: Letters
    text: Knowing the great books, and which to quote at whom.
  - name: Old tales
    ability: dexterity
    group: The past
    text: What grandmothers say about barrows, fairies and the thing in the millpond.
  - name: History
    ability: dexterity
    group: The past
    text: Who ruled, who fought and who is still sore about it.
  - name: Heraldry
    ability: dexterity
    group: The past
    text: Telling from a shield who is about to ride you down.
  - name: Law
    ability: dexterity
    group: Statecraft
    text: Charters, customs and what each offence costs.
  - name: Politics
    ability: dexterity
    group: Statecraft
    text: Knowing who owes what to whom at court.
  - name: Theology
    ability: dexterity
    text: Doctrine, rites and where exactly heresy begins.
  - name: Mathematics
    ability: dexterity
    text: Reckoning, measuring and finding the hole in the accounts.
  - name: Astronomy
    ability: dexterity
    group: The heavens
    text: Knowing the stars and where the planets will be next month.
  - name: Latin
    ability: dexterity
    group: Romance languages
    text: The language of church, law and anyone who wants to end an argument.
  - name: French
    ability: dexterity
    group: Romance languages
    text: The language of courts, heralds and expensive cooks.
  - name: Italian
    ability: dexterity
    group: Romance languages
    text: The language of bankers and southern ports.
  - name: German
    ability: dexterity
    group: Northern languages
    text: The language of miners and northern trading towns.
  - name: Norse
    ability: dexterity
    group: Northern languages
    text: The language of cold harbors and long grudges.
  - name: Arabic
    ability: dexterity
    text: The language of physicians, astronomers and the spice road.
  - name: Elvish
    ability: dexterity
    learning: 0.7
    text: The language of people with time to finish a long sentence.
  - name: Dwarvish
    ability: dexterity
    learning: 0.8
    text: A language with forty words for rock and one for sorry.
  - name: Bargaining
    ability: appearance
    social: true
    text: Arriving at a price by way of two insults.
  - name: Bribing
    ability: appearance
    social: true
    text: Offering the right sum to the right person without calling it anything.
  - name: Lying
    ability: appearance
    social: true
    text: Being believed regardless.
  - name: Persuasion
    ability: appearance
    social: true
    group: Rhetoric
    text: Bringing one listener round to your view.
  - name: Oratory
    ability: appearance
    social: true
    group: Rhetoric
    text: Moving a crowd, ideally in the direction intended.
  - name: Intimidation
    ability: strength
    social: true
    text: Getting your way by letting people picture the alternative.
  - name: Etiquette
    ability: appearance
    social: true
    text: Knowing whom to bow to and how far.

  - name: Ancient tongue
    learning: 0.5
    text: Reading what the ancients cut into their walls, on magic above all.
