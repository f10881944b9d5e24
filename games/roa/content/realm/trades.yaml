# The people worth knowing in a realm's settlements.
trades:
  - name: Reeve
    found: [village]
    always: true
    teaches: [Farming, Driving, Bargaining, Law]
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
    found: [town, castle, manor]
    always: true
    teaches: [Law, Etiquette, Heraldry, Mathematics, Riding]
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
    teaches: [Brewing, Cooking, Gambling, Brawling]
    sells: [Rations, Ale, Salt, Torch, Candle, Blanket, Waterskin, Sack, Tinderbox]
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
    teaches: [Brewing, Cooking, Appraisal]
    sells: [Rations, Ale, Wine, Candle, Lamp oil, Fodder]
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
    found: [village, town, castle]
    always: true
    teaches: [Theology, Literacy, Latin, First aid, Oratory]
    sells: [Holy sign, Candle, Bandages]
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
    found: [abbey]
    always: true
    teaches: [First aid, Herb lore, Latin]
    sells: [Bandages, Healing herbs, Holy water, Crutch]
    heals: 1D6+1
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
    teaches: [Blacksmithing, Hammer, Axe]
    sells: [Knife, Dagger, Hand axe, Woodsman's axe, Spear, Bill, Crowbar, Shovel, Iron spike, Whetstone, Lantern]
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

  - name: Forester
    found: [village, manor, castle]
    teaches: [Bow, Tracking, Woodcraft, Hunting, Stealth, Noticing]
    sells: [Arrows, Short bow, Long bow, Snare wire, Rope]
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

  - name: Armourer
    found: [town]
    always: true
    teaches: [Armory, Blacksmithing, Leatherworking]
    sells:
      [
        Dagger,
        Silver dagger,
        Short sword,
        Broad sword,
        Long sword,
        Great sword,
        Battle axe,
        Mace,
        War hammer,
        Halberd,
        Crossbow,
        Bolts,
        Arrows,
        Padded armor,
        Soft leather,
        Hard leather,
        Scale mail,
        Chain mail,
        Plate mail,
        Small shield,
        Large shield,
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
    teaches:
      [Broad sword, Short sword, Long sword, Axe, Mace, Spear, Shield, Dodge, Broad sword parry, Short sword parry]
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

  - name: Physician
    found: [town]
    teaches: [First aid, Alchemy, Astronomy, Herb lore]
    sells: [Bandages, Healing herbs, Surgeon's tools]
    heals: 2D4
    wants:
      - a body to look inside
      - a rich patient with a slow complaint
      - the barbers kept in their place
      - a better glass
      - a disease to be named after
      - the ancients to be right for once
      - a furred gown
      - an explanation of the spleen
    greetings:
      - Under what star were you stabbed?
      - Fill this, and hold it to the light.
      - Too much blood, most people. Not you, I see.
      - Do not tell me. I shall tell you.
      - The fee is for the opinion. Recovery is your affair.
      - How interesting. Does it hurt when I do this?
      - Put out your tongues, in turn.
      - I have seen this before, in a book.

  - name: Scribe
    found: [town, abbey]
    teaches: [Literacy, History, Calligraphy, Latin, Illumination, Ancient tongue]
    sells: [Ink and quills, Parchment, Blank book, Sealing wax]
    wants:
      - a window facing south
      - a cat that keeps off the page
      - spectacles
      - to finish the chronicle
      - vellum without holes
      - warm fingers
      - to write something that is not a copy
      - the blue that comes from abroad
    greetings:
      - Don't jog the desk.
      - Letters written, letters read. Threats are by the line.
      - One moment, I'm in the middle of a Q.
      - How are you spelling that? Well, I shall choose.
      - Are your hands clean?
      - I've read about people like you.
      - If it's a will, you've left it late.
      - You're in my light.

  - name: Thief
    found: [town]
    teaches: [Lockpicking, Stealth, Traps, Climbing, Pickpocketing, Lying, Dagger]
    sells: [Lockpicks, Grappling hook, Caltrops, Disguise kit]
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

  - name: Minstrel
    found: [town, castle, manor]
    teaches: [Singing, Musical instrument, Old tales, Poetry, Persuasion, Acrobatics]
    sells: [Lute, Pipe and tabor]
    wants:
      - a rhyme for silver
      - a patron who is a little deaf
      - new strings
      - a hero who lives to the last verse
      - never to play the one about the miller again
      - a winter indoors
      - to hear a stranger whistle the tune
      - a coat of one colour
    greetings:
      - Done anything that scans?
      - The hat's there. It doesn't bite.
      - I'm resting the voice. It takes ale.
      - I know forty ballads, and you die in most.
      - Stop me if you've heard it. Nobody ever can.
      - What are your names? Oh dear. I'll change them.
      - I have played before the king. Some hours before.
      - You've a tragic sort of face. May I use it?

  - name: Witch
    found: [village]
    teaches: [Herb lore, Old tales, First aid, Marsh survival]
    sells: [Healing herbs, Spell components, Amulet]
    heals: 1D4+1
    wants:
      - to be called on by daylight
      - somebody to leave the book to
      - a mandrake that comes quietly
      - the pond filled in
      - credit for the cures
      - a less knowing cat
      - the priest to say good morning
      - a chimney that draws
    greetings:
      - I knew you'd come. I saw you on the path.
      - It's only soup.
      - Is it for a friend? It's always for a friend.
      - I never touched that cow.
      - Come round the back, like everyone else.
      - Don't sit on the toad.
      - I can do warts on or off.
      - You'll not like it, but it'll work.

  - name: Wizard
    found: [tower, town]
    always: true
    teaches: [Sorcery, Enchantment, Illusion, Possession, Conjuration, Divination, Healing, Necromancy]
    sells:
      [
        Spell components,
        Wand,
        Ring,
        Amulet,
        Dragon scale,
        Vampire fang,
        Pixie wings,
        Crushed diamond,
        Unicorn hair,
        Spell book,
      ]
    magic: wizard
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

  - name: Wonder-worker
    found: [abbey, town]
    always: true
    teaches: [Theurgy, Divine healing]
    sells: [Holy water, Holy sign, Incense, Spell components]
    magic: priest
    heals: 2D6
    wants:
      - to be sure
      - fewer pilgrims
      - one prayer answered with no
      - silence
      - to be let off being holy for a day
      - a successor
      - to deserve it
      - people to stop cutting bits from the hem
    greetings:
      - It isn't me that does it, you know.
      - Get up, the floor's wet.
      - I was told to expect somebody. I'd hoped for a roofer.
      - Ask. The worst you'll get is an answer.
      - You're carrying something heavy. I don't mean the pack.
      - Sit. Be quiet. There, that's most of it.
      - I'll pray, but I can't say how it'll be taken.
      - Have you eaten? Begin with that.

  - name: Chandler
    found: [town]
    always: true
    teaches: [Bargaining, Appraisal, Persuasion]
    sells:
      [
        Rations,
        Rope,
        Lantern,
        Lamp oil,
        Torch,
        Tinderbox,
        Backpack,
        Bedroll,
        Tent,
        Cloak,
        Boots,
        Winter clothing,
        Chalk,
        Pole,
        Steel mirror,
        Cooking pot,
        Spell components,
      ]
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

  - name: Shepherd
    found: [village, manor]
    teaches: [Animal handling, Sling, Mountain survival, Quarterstaff]
    sells: [Sling, Winter clothing, Quarterstaff]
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

  - name: Eel catcher
    found: [village]
    teaches: [Boating, Fishing, Swimming, Marsh survival]
    sells: [Fishing line, Fishing net, Rope]
    wants:
      [
        a bridge never to be built,
        a new bottom in the boat,
        the eels to run,
        passengers who sit down,
        a pot of tar,
        to land the big pike,
        the weir pulled out,
        to learn to swim,
      ]
    greetings:
      - Sit in the middle, wherever you are.
      - Water's up. Or it will be.
      - I smell of eels. It saves you asking.
      - Can you bail?
      - It was this long, and I'd a witness, but he drowned.
      - Pay this side.
      - Mind the nets, they're mostly holes.
      - I don't hold with land.

  - name: Mason
    found: [town, castle, abbey]
    teaches: [Masonry, Climbing, Sculpting, Mining]
    sells: [Mallet, Chalk, Ladder, Pickaxe]
    wants:
      - to see one thing finished
      - stone that comes when promised
      - a patron with one idea
      - a face on a corbel
      - lime that has been properly slaked
      - to know how the Ancients did it
      - a head for heights again
      - the crack to stop
    greetings:
      - Don't stand there. Or there.
      - That wall's coming down. Not today.
      - Who built this? Sheep?
      - It'll be lovely in eighty years.
      - Hold the end of this string.
      - Measure twice, and blame the carpenter.
      - That's not a crack, it's a movement.
      - Look up. No one ever does.

  - name: Old soldier
    found: [town, castle]
    teaches: [Polearm, Brawling, Intimidation]
    hires: Man-at-arms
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

  - name: Archer
    found: [village, manor, town]
    teaches: [Bow]
    hires: Poacher
    wants:
      - a yew stave without a knot
      - to win the silver arrow
      - a pardon for a small matter
      - dry feathers
      - a job in the open
      - to be out of the parish by Friday
      - a mark worth hitting
      - meat twice a week
    greetings:
      - See that knot in the post? Well, I can.
      - I shoot at butts. Only butts. Ask anyone.
      - I'd be glad to travel, fairly soon.
      - I stand at the back. It's a matter of range.
      - You find the arrows afterwards.
      - I can feed a party, if nobody asks how.
      - Is there walking? I like it better than here.
      - Two fingers, both still on. That's my character.

  - name: Labourer
    found: [village, manor]
    teaches: [Wrestling]
    hires: Footpad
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
