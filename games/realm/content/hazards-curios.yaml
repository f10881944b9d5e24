hazards:
  - name: The strongbox
    is: curio
    gives: money
    text:
      - A small iron box is chained to a staple.
      - Somebody has been at a strongbox here with a rock, and lost.
    ways:
      - label: Pick the box's lock
        knack: locks
        say:
          - The lid lifts on a stocking, and the stocking chinks.
          - The keyhole is a sham. The real one is under a rivet, and so is the money.
        fail:
          - The pick comes out shorter.
          - It clicks, in a final sort of way.
      - label: Burst the box
        knack: force
        say:
          - The bottom was only tin. You gather up the coins.
          - A hinge goes, and it pays out.
        fail:
          - It bounces, on to your foot.
          - You improve its shape, but not its mind.
        harm: "1"
  - name: The high purse
    is: curio
    gives: money
    text:
      - A purse has been thrown up on a ledge, well out of reach.
      - A strap hangs from a crack near the roof, with something heavy on it.
    ways:
      - label: Climb for it
        knack: climb
        say:
          - It is stiff with age, and not empty.
          - You come down with it in your teeth, tasting silver.
        fail:
          - You get a fingertip to it, and push it further in.
          - You come down with a handful of wall.
        harm: 1d3
      - label: Float up to it
        knack: float
        say:
          - You pick it like a pear. There is money in it.
          - You rise, collect, and descend, like a bishop.
        fail:
          - You bump the roof, some way from it.
          - You get as far as tiptoe.
  - name: The flooded shaft
    is: curio
    gives: money
    text:
      - Something glints at the bottom of a hole full of water.
      - A narrow pit is brim full, and people have thrown things in for luck.
    ways:
      - label: Dive for it
        knack: swim
        say:
          - You come up blue, with a fistful of other people's wishes.
          - It is twice as deep as it looks, and it is silver.
        fail:
          - It is a fish scale.
          - Your ears give out before the water does.
        harm: "1"
  - name: The dead pedlar
    is: curio
    gives: money
    text:
      - A pedlar sits against the wall, and has for some years.
      - Some bones in a good coat have been searched already, by someone in a hurry.
    ways:
      - label: Go over the coat
        knack: notice
        say:
          - The hem is heavier than a hem.
          - The buttons are coins, covered in cloth.
        fail:
          - You find a comb.
          - The head comes off, and you feel that you have done enough.
      - label: Lay the bones out decently
        knack: holy
        say:
          - As you fold the hands, a purse slips from the sleeve. It seems to be meant.
          - You say the words. There is money where he was sitting.
        fail:
          - You have some pieces left over.
          - The words will not come, in here.
  - name: The needle casket
    is: curio
    gives: money
    text:
      - A pretty casket sits in plain view, with a dead rat beside it.
      - There is a little box here with one hole more than it needs.
    ways:
      - label: Draw its sting
        knack: traps
        say:
          - A needle jumps out at nobody. The coins are underneath.
          - You open it from the back, and it spits at the wall. It was guarding real money.
        fail:
          - You find the needle.
          - Your thumb swells up like a plum, and the lid stays shut.
        harm: 1d4
  - name: The offering jar
    is: curio
    gives: money
    text:
      - A stone jar has a neck just too narrow for a fist.
      - Something rattles at the bottom of a deep, thin crack.
    ways:
      - label: Fish with two fingers
        knack: nimble
        say:
          - The coins come up one at a time.
          - You tease out a small stack of silver.
        fail:
          - You get your hand back, eventually.
          - Something in there has a prior claim, and pincers.
        harm: "1"
  - name: The miser's note
    is: curio
    gives: money
    text:
      - A few lines of tiny writing are scratched low on the wall.
      - A scrap of parchment is poked into a crack, covered in figures.
    ways:
      - label: Make out the writing
        knack: letters
        say:
          - "*Three paces, and under the flat one.* So it is."
          - It is a note of where he put it, in case he forgot. The money is still there.
        fail:
          - It is either directions or a cure for warts.
          - You pace it out, and arrive in a wall.
  - name: The thieving bird
    is: curio
    gives: money
    text:
      - A jackdaw has got in, and is standing guard over a nest that glitters.
      - A one-eyed jackdaw watches you from a cranny, with a coin in its beak.
    ways:
      - label: Offer it a swap
        knack: beasts
        say:
          - It prefers your button to all its silver.
          - It takes a crust, and looks away while you rob it.
        fail:
          - It takes your offer, and keeps its own.
          - It goes for the ear.
        harm: "1"
      - label: Put it to sleep
        knack: sleep
        say:
          - Its head goes under its wing. The nest is lined with money.
          - It topples gently off its savings.
        fail:
          - It yawns, and says something in your voice.
          - It shuts one eye, which it had no use for anyway.
  - name: The false stone
    is: curio
    gives: money
    text:
      - One stone here has frost on it, and the rest have not.
      - A boulder in the corner casts no shadow.
    ways:
      - label: Feel out the spell
        knack: sense-magic
        say:
          - It is a crock, pretending. It has coins in it.
          - You shut your eyes, and put your hand through it into money.
        fail:
          - It is a stone, says every sense that you have.
          - You get a taste of pennies, and nothing more.
      - label: Strip off the seeming
        knack: dispel
        say:
          - The stone goes out, and leaves a money bag.
          - It was a pot of silver all along.
        fail:
          - It turns into a slightly different stone.
          - It holds, and looks more like a stone than ever.
  - name: The dug patch
    is: curio
    gives: money
    text:
      - The floor here has been scuffed over, rather carefully.
      - Old footprints wander about here, deeper coming than going.
    ways:
      - label: Follow the marks
        knack: track
        say:
          - They stop, kneel, and leave. A foot down is a pot of coins.
          - He walked backward, but he still stood longest over the money.
        fail:
          - You dig up what he had for dinner.
          - The trail leads round to your own heels.
  - name: The voice in the crack
    is: curio
    gives: money
    text:
      - A small dry voice in the wall asks whether you have anything to sell.
      - A thin hand comes out of a crack, rubs its finger and thumb together, and waits.
    ways:
      - label: Sell it something
        knack: bargain
        say:
          - It gives good silver for a sneeze and the name of your first dog.
          - You get it up to a handful of coins, for a bootlace.
        fail:
          - You come away without a tune that you used to know.
          - It bites your offer, and withdraws.
      - label: Say that you have come for the rent
        knack: lie
        say:
          - There is a sigh, and the arrears are pushed out.
          - It pays, and asks when something will be done about the damp.
        fail:
          - It owns the freehold.
          - It asks to see the book.
  - name: The pale herbs
    is: curio
    gives: healing
    text:
      - Something with grey leaves is growing under a drip.
      - A few white plants have come up from a dropped satchel.
    ways:
      - label: Pick the right ones
        knack: herbs
        say:
          - It is woundwort, blanched. It stings, and then nothing does.
          - You chew it to a paste, and the aches go out like a tide.
        fail:
          - It is the other one, that looks like it.
          - Your tongue goes numb until further notice.
        harm: "1"
  - name: The surgeon's roll
    is: curio
    gives: healing
    text:
      - A barber's leather roll lies here, with its pots still corked.
      - Somebody has left a bag of bandages and small bottles, none labelled.
    ways:
      - label: Put it to use
        knack: heal
        say:
          - The green one is for cuts, and has only improved.
          - There is clean lint, and honey. You do the job properly.
        fail:
          - That one was for taking off hair.
          - It has all dried to the same brown crumb.
  - name: The wayfarer's shrine
    is: curio
    gives: healing
    text:
      - A little saint has been stood in a niche, by somebody who got this far.
      - A holy sign is scratched on the wall, over a puddle of old wax.
    ways:
      - label: Kneel a moment
        knack: holy
        say:
          - You get up more easily than you got down.
          - Nothing happens, except that it has stopped hurting.
        fail:
          - You think of several things that you should have done.
          - Your knees get wet.
  - name: The laid fire
    is: curio
    gives: healing
    text:
      - A fire has been laid here and never lit. There is a pot, and a twist of something.
      - Damp sticks are stacked under a kettle, out of the draught.
    ways:
      - label: Light it with a word
        knack: fire
        say:
          - It is broth. You had forgotten about being warm.
          - Hot water and dry feet do more than you would think.
        fail:
          - The sticks sweat, and that is all.
          - The kettle loses its bottom.
      - label: Coax it alight
        knack: craft
        say:
          - One shaving catches, and soon there is something hot to drink.
          - It draws nicely. You bathe your hurts.
        fail:
          - You blow, and get the ash.
          - You use up a great deal of spark.
  - name: The bitter spring
    is: curio
    gives: healing
    text:
      - A thread of water has stained the wall red. A cup hangs by it.
      - A warm trickle comes out of the rock, smelling like a bad egg.
    ways:
      - label: Drink a full cup
        knack: endure
        say:
          - It is like swallowing a horseshoe, and you feel wonderful.
          - It stays down, and goes to work. There is enough for all.
        fail:
          - It comes straight back.
          - You are unwell, at length, in a corner.
        harm: "1"
  - name: The broken flask
    is: curio
    gives: healing
    text:
      - A blue flask lies in three pieces. The pieces are still filling, and running over.
      - A cracked cup stands on a ledge, and the moss below it is wonderfully well.
    ways:
      - label: Make it whole
        knack: mend
        say:
          - It fills once to the brim. A sip closes a cut.
          - The cracks run backward. What gathers in it tastes of pears, and mends you too.
        fail:
          - You make a blue thing with no inside.
          - It closes, rings, and falls in more pieces.
      - label: Bind it with clay and thread
        knack: craft
        say:
          - It holds for just long enough to go round.
          - It weeps, but you get a mouthful, and your bruises fade.
        fail:
          - It comes apart in your hand, edge first.
          - It all runs up your sleeve.
        harm: "1"
  - name: The stray goat
    is: curio
    gives: healing
    text:
      - A nanny goat has got in here somehow, and badly wants milking.
      - A goat with a frayed tether is eating something off the wall. She is in milk.
    ways:
      - label: Milk her
        knack: farm
        say:
          - Warm milk, out of a hat. It puts the heart back in you.
          - She leans on you with relief, and you are the better for it too.
        fail:
          - She waits until it is full to put her foot in it.
          - Your hands are cold, and she lets you know.
        harm: "1"
  - name: The chalk plan
    is: curio
    gives: secret
    text:
      - Somebody has drawn a plan on the wall, and been interrupted.
      - "There are chalk marks here: arrows, numbers, and a word or two."
    ways:
      - label: Puzzle it out
        knack: letters
        say:
          - It is this place, with one more room than you would think.
          - "*Not solid*, it says, and shows where."
        fail:
          - It may be a plan, or a cow.
          - Your sleeve takes off the part that mattered.
  - name: The wandering draught
    is: curio
    gives: secret
    text:
      - A cobweb here is blowing the wrong way.
      - There is a thin cold draught on your ankle, from no opening that you can see.
    ways:
      - label: Trace the draught
        knack: notice
        say:
          - You follow it with a wet finger, and learn how this place hides its doors.
          - It comes from a crack too straight for nature. You will know the next when you see it.
        fail:
          - It is coming from a hole in your boot.
          - It stops when you look for it.
  - name: The ringing stones
    is: curio
    gives: secret
    text:
      - A row of hanging stones has been chipped to different lengths.
      - Five bronze bars are let into the wall, with a worn place on each.
    ways:
      - label: Play them
        knack: music
        say:
          - The tune wants one more note. Somewhere a wall supplies it, and unlatches.
          - You play them in order of wear, and hear stone slide a long way off.
        fail:
          - It sounds like a dresser falling downstairs.
          - You get the tune, but it is only a tune.
  - name: The stone face
    is: curio
    gives: secret
    text:
      - A face is carved low on the wall. It shuts its eyes when you look.
      - A stone head in a niche is pretending not to listen.
    ways:
      - label: Pass the time of day
        knack: talk
        say:
          - Nobody has asked before. It tells you about all the hidden ways, and its chest.
          - It cannot keep a secret, and has been longing for the chance not to.
        fail:
          - It goes back to being a carving.
          - It says that it does not talk to trade.
      - label: Show it a hammer
        knack: threaten
        say:
          - It tells you where the hidden doors are, very fast.
          - It values its nose, and gives up the secret ways.
        fail:
          - It has been threatened by glaciers.
          - It spits grit in your eye.
      - label: Enchant it
        knack: charm
        say:
          - It blushes, in a gritty way, and tells you which walls open.
          - It would do anything for you, but can only give directions. They are good ones.
        fail:
          - It has a heart of the obvious material.
          - It says that it thinks of you as a visitor.
  - name: The faint picture
    is: curio
    gives: secret
    text:
      - There is a picture high on the wall, too dim to make out.
      - Shallow marks cover a patch of the roof, lost in soot and shadow.
    ways:
      - label: Throw a light on it
        knack: light
        say:
          - It shows people walking into a wall, and which wall.
          - Lit from the side, it is a plan, with the hidden ways dotted.
        fail:
          - The glare flattens it to nothing.
          - You light up a great many spiders.
      - label: Think what it must be
        knack: lore
        say:
          - It is the old sign for a way that is not shown. Now you know what to look for.
          - You have met this in a ballad. The door was behind the third verse.
        fail:
          - It is a fertility thing, or a boat.
          - You explain it fully, and it turns out to be damp.
  - name: The busy mouse
    is: curio
    gives: secret
    text:
      - A mouse goes by with a crumb, like someone who knows a short cut.
      - A fat mouse is washing itself here. It is not getting fat on anything that you can see.
    ways:
      - label: Tiptoe after it
        knack: sneak
        say:
          - It goes under a solid wall, which on inspection is not. You see how the trick is worked.
          - It leads you to a crack with a hinge in it, and you know what to look for now.
        fail:
          - Your knee cracks, and there is no mouse.
          - It leads you twice round the place, and sits down.
  - name: The courier's satchel
    is: curio
    gives: rumour
    text:
      - A courier's satchel lies here, with no courier.
      - Somebody has used a bundle of letters to stop a draught.
    ways:
      - label: Read other people's letters
        knack: letters
        say:
          - Most are about money. One is not.
          - The damp has spared a page.
        fail:
          - It is a clerk's hand, and the clerk was on a horse.
          - You get as far as the greetings, and the rest comes off on your thumb.
