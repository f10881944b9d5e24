# The people worth knowing in a realm's settlements.
trades:
  - name: Reeve
    found: [village, town]
    always: true
    stands: Reeve Oddny
    wants:
      - somebody else to be reeve
      - the tallies to agree
      - a dry harvest
      - the ditch dug before it is needed
      - an honest miller
      - one day without a complaint
      - the strays claimed
      - a bull that the whole parish can use
    greetings:
      - If it's about the ditch, I know.
      - Strangers. Are you the kind that works?
      - I didn't ask for this office. I was out of the room.
      - Keep to the headlands and we'll get on.
      - Whose are you? Nobody's? That's irregular.
      - Walk with me, I've a hedge to look at.
      - Be quick, there's a cow in the barley.
      - I'll have to put you down as something.

  - name: Steward
    found: [castle, manor]
    always: true
    wants:
      - the lord to stay away
      - the rents in by quarter day
      - to find where the candles go
      - a clerk who can add
      - the roof to last another year
      - a small manor somewhere quiet
      - the wine to match the book
      - the heir kept out of trouble
    greetings:
      - The family is not at home. I am.
      - You may state your business to me.
      - Wipe your feet. Those rushes are this year's.
      - We don't buy at the door.
      - I can give you until that bell stops.
      - If it is a petition, put it with the others.
      - You will be the people about the thing.
      - Everything here is counted. I merely mention it.

  - name: Alehouse keeper
    found: [village, town]
    always: true
    sells: [Rations, Waterskin, Tinderbox, Bedroll, Sack]
    wants:
      - the slate paid
      - a brew that keeps
      - a sign with a picture on it
      - the ale taster to move away
      - a second bench
      - a guest with a new story
      - to sit down
      - the well further from the midden
    greetings:
      - Sit anywhere. Not there.
      - There's pottage, or there's yesterday's pottage.
      - Money first. It's nothing in your faces.
      - You've walked a way. I can tell from here.
      - Mind the step, the beam and the dog.
      - It's meant to be cloudy.
      - Bread for the road? It'll outlast the road.
      - Blades by the door, and no singing till I say.

  - name: Cellarer
    found: [castle, abbey, manor]
    always: true
    sells: [Rations, Waterskin, Lantern]
    wants:
      - the cheeses to be let alone
      - a fast day that people keep
      - a cat with some ambition
      - the second key back
      - a dry undercroft
      - fewer guests
      - a good year for onions
      - to know who has been at the raisins
    greetings:
      - I can spare a little. I can't spare it cheaply.
      - How many of you, and do you all eat?
      - Don't lean on that, it's Easter.
      - Shut the door, you're letting the dark out.
      - We've stores for a siege, if it's a short one.
      - Bring your own sack?
      - Taste that. No, I thought not.
      - It's all written down, so don't be charming.

  - name: Priest
    found: [village, castle]
    always: true
    sells: [Holy Symbol]
    heals: 1D4
    wants:
      - lead for the chancel roof
      - a congregation that stays awake
      - a book with all its pages
      - the tithe without the argument
      - a bell in tune
      - to see the holy city
      - a sin that is new
      - the pigs out of the churchyard
    greetings:
      - Peace be with you. Is anyone bleeding?
      - I don't believe I've seen you at prayers.
      - Come in. It's no warmer, but it's holier.
      - Wedding, burial or directions?
      - I've heard worse, whatever it is.
      - Hold the ladder, and tell me from there.
      - Bless you. That one's free.
      - You look like people I'll be praying for.

  - name: Infirmarer
    found: [town, abbey]
    always: true
    sells: [Healer's Kit, Holy Symbol]
    heals: 2D4
    stands: Prioress Edda
    wants:
      - clean linen
      - patients who come sooner
      - a bed by the window for everyone
      - poppy seed from the south
      - a night's sleep
      - the leeches to breed
      - a novice who does not faint
      - to lose nobody this winter
    greetings:
      - Put the worst one here.
      - Softly. I've just got them off.
      - How long has it been that colour?
      - Wash. Then talk.
      - I suppose you'll say you fell.
      - Drink this, and don't smell it first.
      - We turn nobody away, though I've been tempted.
      - Whoever is groaning can wait. Bring me the quiet one.

  - name: Smith
    found: [village, castle, manor]
    sells: [Dagger, Hand Axe, Boar Spear, Pitchfork, Iron Cap, Crowbar, Miner's Pick]
    wants:
      - better iron
      - an apprentice with two thumbs
      - charcoal at the old price
      - to make one sword
      - a new bellows
      - to hear properly again
      - horses that stand still
      - the secret of the blue temper
    greetings:
      - Speak up!
      - Don't pick that up. It only looks cold.
      - If it's bent I can do it today. If it's broken, Thursday.
      - Who made that? Did you pay them?
      - Pump this while you talk.
      - Stand out of the sparks.
      - Nails, is it? It's always nails.
      - I'll be with you when this is the right colour.

  - name: Armourer
    found: [town]
    always: true
    sells:
      [
        Short Sword,
        Long Sword,
        Mace,
        Greatsword,
        War Maul,
        Crossbow,
        Quilted Jacket,
        Thick Padded Leather,
        Chain Hauberk,
        Scale Coat,
        Plate Armor,
        Great Helm,
        Buckler,
        Round Shield,
        Tower Shield,
      ]
    wants:
      - a customer who stands still
      - steel from over the sea
      - a duke to be seen in the work
      - payment before the battle
      - a hinge that never binds
      - the guild to mind its business
      - a look at dwarf mail
      - no more fashions in helmets
    greetings:
      - Arms up. Hm. Who let you out in that?
      - Nobody has ever come back to complain.
      - That dent's the proof. It's extra.
      - Don't breathe on the finish.
      - Cheap, light or safe. Choose one.
      - I can let it out, but not by that much.
      - I see you lead with your left ear.
      - The last owner had hardly any use from it.

  - name: Arms master
    found: [town, castle]
    always: true
    stands: Drillmaster Hask
    wants:
      - one pupil who listens
      - a knee that bends
      - a rematch
      - a war to be too old for
      - a level yard
      - to write it all down
      - to die in bed
      - people to stop saying thrust when they mean poke
    greetings:
      - You're standing wrong.
      - I could have killed you twice since the gate.
      - Who taught you? Are they living?
      - Pick up a stick. No, the other end.
      - Feet first. The sword is only the news.
      - Show me your scars, and I'll tell you your faults.
      - Again. Sorry, habit. Good day.
      - Brave, are you? We can cure that.

  - name: Thief
    found: [town]
    always: true
    sells: [Apprentice Locksmith Kit, Throwing Knives, Felt Slippers, Rope and Grapnel]
    stands: Mother Latchkey
    wants:
      - one last job
      - a lock worth the trouble
      - an honest partner
      - a name that is not on a list
      - a house with a front door
      - the hangman to retire
      - smaller hands
      - to be robbed, to see how it feels
    greetings:
      - You dropped this. And this.
      - I'm in the removals trade.
      - Who sent you? Never heard of them. How are they?
      - Don't look round. No reason, it's just a good habit.
      - I was here all night, if anyone asks.
      - That's a poor place to keep a purse.
      - We haven't met, and we aren't now.
      - Sit with your back to the wall. No, that's my wall.

  - name: Forester
    found: [town, manor]
    always: true
    sells: [Short Bow, Longbow, Sling, Walking Boots]
    stands: Warden Ashby
    wants:
      - the deer to stay where they were counted
      - a young dog as good as the old one
      - to catch one particular poacher
      - a stand of oak let grow
      - a dry bowstring
      - to see the white hart again
      - fewer hunting parties
      - a hut further from people
    greetings:
      - I heard you a mile off.
      - That's a long bow for someone who doesn't like venison.
      - You came by the brook. It's on your boots.
      - Stand still a moment. There. Gone.
      - Dead wood only, and by hook or by crook.
      - I don't talk much.
      - Keep downwind, if you're stopping.
      - You walk like people who own a floor.

  - name: Wizard
    found: [tower, town]
    always: true
    sells: [Hazel Wand, Oak Staff, Light Robe, Spectacles]
    magic: wizard
    stands: Magister Quill
    wants:
      - not to be interrupted
      - the second volume
      - eyebrows
      - an apprentice who lasts
      - to undo one afternoon
      - a word of the Ancients, rightly pronounced
      - a rival's notes
      - to know what is in the other jar
    greetings:
      - Don't step on the chalk.
      - Is it still Tuesday? Which?
      - I don't do tricks. That was an accident.
      - If something got out as you came in, say so now.
      - You're early. I haven't sent for you yet.
      - Touch nothing that hums.
      - Yes, yes, great peril. Hold this.
      - I was just about to understand everything. What is it?

  - name: Merchant
    found: [town]
    always: true
    sells:
      [Rations, Backpack, Lantern, Rope and Grapnel, Fur Mantle, Fine Clothes, Tinker's Tools, Lute, Mule, Pony, Horse]
    stands: Factor Belisar
    wants:
      - a ship to come in
      - safe roads
      - one coinage
      - a partner who can be watched
      - wool to go up
      - a pew nearer the front
      - a child with a head for figures
      - to corner pepper
    greetings:
      - Whatever it is, I have it or you don't need it.
      - Feel that. Go on. Now you've handled it.
      - I lose on every sale. It's a vocation.
      - For you, the same price.
      - Rope? People like you always wish they had.
      - No credit to anyone with a sword.
      - Just in, and nearly gone.
      - Buying or selling? It affects how glad I am.

  - name: Alchemist
    found: [town]
    always: true
    sells: [Fire Flasks, Alchemist's Case, Healer's Kit]
    stands: Doctor Fennick
    wants:
      - a flask that does not crack
      - the red stage, just once
      - a patient landlord
      - a sense of smell
      - purer quicksilver
      - to repeat last Thursday
      - a stone floor
      - an investor
    greetings:
      - Get down. No, it's all right.
      - Does this smell of almonds to you?
      - Not gold, yet. But it's no longer lead.
      - Leave the door open, for your own sake.
      - I had a bench there this morning.
      - Don't drink from anything.
      - You're just in time to stand back.
      - It's supposed to do that.

  - name: Shepherd
    found: [village]
    sells: [Sling, Quarterstaff]
    wants:
      - a dog that thinks less
      - the lambs to come by day
      - a hut on wheels
      - to see the sea
      - the fold wall mended
      - a count that comes out twice the same
      - somebody to talk to in March
      - boots
    greetings:
      - Shut the gate.
      - Forty-one, forty-two. Blast. Good day.
      - The dog's all right if you don't look at her.
      - Rain by evening. Ask the ewes.
      - You're the first since Sunday week.
      - Seen a sheep? With a sort of expression?
      - Walk slow, and they'll think you're cattle.
      - I've nothing to do, and I can't leave it.

  - name: Old soldier
    found: [castle, village]
    hires: Bandit Captain
    wants:
      - regular pay
      - a captain with some sense
      - an alehouse to retire to
      - a pair of boots that match
      - to forget one town
      - a clean wound, if any
      - something to guard indoors
      - to be asked about the war
    greetings:
      - Who's paying, and who's it against?
      - I've been on both sides of most things.
      - I stand in front. That's what the money's for.
      - No sieges. I've eaten my last rat.
      - I've my own blanket.
      - You need somebody. I've been watching you walk.
      - By the day, and burial extra.
      - I don't run, but I've been known to keep up.

  - name: Labourer
    found: [village, manor]
    hires: Bandit
    wants:
      - to see what is over the hill
      - a penny that is not owed
      - a real sword
      - never to hoe again
      - to come home in a red coat
      - a dinner with two things in it
      - to be in a song
      - a strip of land
    greetings:
      - Are you adventurers? You look tired enough.
      - I can carry anything, if it's got a corner.
      - I've got my own stick.
      - I won the wrestling, the year it rained.
      - Mother says I'm to ask about meals.
      - I'm not afraid of anything I've heard of.
      - Take me. I've finished the turnips.
      - Is it far? I've been to far.
