# The schools and their rarities are the book's. Dice, guides and mishaps are house rules.
schools:
  - name: Earth
    rarity: common
    die: 6
    text: Soil, sand and stone, and whatever has been built on them. It is slow to stir and hard to stop.
    guide:
      - nells: 1
        text: Fling a cobble, or smooth a line of footprints out of the mud.
      - nells: 2
        text: Dig a grave in one breath, or sink a runner to the knees.
      - nells: 4
        text: Bury a room in gravel, or raise a bank of clay across a road.
      - nells: 6
        text: Bring down a house, or bore a passage through a castle wall.
      - nells: 9
        text: Send a hillside sliding over a village street.
      - nells: 12
        text: Split the field under an army's front rank and close it again.
      - nells: 20
        text: Shake a walled city to its cellars, or move a mountain pass.
    mishaps:
      - from: 2
        text: Dust leaps from the ground and settles on every face that was trying to look wise.
      - from: 5
        text: The ground twitches like a horse's hide under the feet that troubled it.
        condition: Prone
      - from: 7
        text: Pebbles rise in a swarm and fly at the source of the spell.
        harms: true
      - from: 9
        text: The soil gapes beneath the casting and clamps shut at the hip.
        harms: true
        condition: Bound
      - from: 12
        text: Slabs rear up on either side of the working and clap together.
        harms: true
      - from: 16
        text: Stone creeps up the arm that commanded it, and cracks off at the elbow.
        harms: true
        condition: Maimed
        lasting: true

  - name: Air
    rarity: common
    die: 4
    text: Breath, breeze and gale, also called the school of wind. It would sooner move a thing than break it.
    guide:
      - nells: 1
        text: Float a book across a room, or snuff a row of candles.
      - nells: 2
        text: Knock someone flat, or turn an arrow aside.
      - nells: 4
        text: Fill a room with a whirlwind, or carry a person over a wall.
      - nells: 6
        text: Strip the roof from a house, or drive a ship all day through a calm.
      - nells: 9
        text: Walk a tornado down a village street.
      - nells: 12
        text: Hurl an army's front rank back onto the spears of the second.
      - nells: 20
        text: Loose a hurricane on a city and the fleet in its harbor.
    mishaps:
      - from: 2
        text: A gust turns round and throws every hem over its owner's head.
      - from: 5
        text: The wind doubles back at ankle height and takes the legs that stood behind it.
        condition: Prone
      - from: 7
        text: Grit and splinters whirl inward, scouring the hands that stirred them.
        harms: true
      - from: 9
        text: The air slams together over the casting with a clap that makes ears bleed.
        harms: true
        condition: Deafened
      - from: 12
        text: A funnel drops on the working, lifts its makers roof high and lets go.
        harms: true
      - from: 16
        text: The gale forces itself down the throat that called it, and bursts a lung.
        harms: true
        condition: Maimed
        lasting: true

  - name: Fire
    rarity: common
    die: 6
    text: Flame and heat, given or taken away. It is the first school that pupils ask for, and the reason they practice outdoors.
    guide:
      - nells: 1
        text: Light a campfire in the rain, or chill a jug of ale.
      - nells: 2
        text: Throw a fistful of flame, or make a sword too hot to hold.
      - nells: 4
        text: Fill a room with fire, or freeze a cistern solid.
      - nells: 6
        text: Set a house ablaze from cellar to thatch, or melt a portcullis.
      - nells: 9
        text: Roll a wave of flame down a village street.
      - nells: 12
        text: Burn an army's front from one wing to the other.
      - nells: 20
        text: Raise a firestorm over a city, or draw the heat out of a lava flow.
    mishaps:
      - from: 2
        text: The spell coughs out a ring of soot and goes looking for eyebrows.
      - from: 5
        text: Greasy smoke boils backward into the eyes that aimed it.
        condition: Blinded
      - from: 7
        text: The flame doubles back along the arm that sent it.
        harms: true
      - from: 9
        text: Fire races up the sleeves that shaped it and takes hold in the cloth.
        harms: true
        condition: Burning
      - from: 12
        text: The blaze bursts where it was gathered, hot enough to make buckles run.
        harms: true
      - from: 16
        text: White fire kindles inside the hand that held it, and burns it to the wrist.
        harms: true
        condition: Maimed
        lasting: true

  - name: Water
    rarity: common
    die: 6
    text: Rain, river and sea, to be made, steered or questioned. It finds the crack in anything.
    guide:
      - nells: 1
        text: Fill a cup from the air, or tell whether a well is foul.
      - nells: 2
        text: Bowl someone over with a jet, or put out a bonfire.
      - nells: 4
        text: Flood a room to the rafters, or hold a stream back from its ford.
      - nells: 6
        text: Wash a house off its footings, or lift a ship from a sandbar.
      - nells: 9
        text: Send a river down a village street, or sink a galley with a waterspout.
      - nells: 12
        text: Sweep an army's front away under one brown wave.
      - nells: 20
        text: Bring the sea over a city's walls, or part a strait for an hour.
    mishaps:
      - from: 2
        text: A small cloud forms over the casting and rains on nothing else.
      - from: 5
        text: Water sheets out underfoot, slick as an eel, and pulls at the nearest heels.
        condition: Prone
      - from: 7
        text: The jet bends round like a whip and cracks across the ribs behind it.
        harms: true
      - from: 9
        text: Brine wells up in the chest that drew breath for the spell.
        harms: true
        condition: Choking
      - from: 12
        text: A wave stands up over the working and falls with the weight of a wall.
        harms: true
      - from: 16
        text: The spell drinks from the limb that poured it, and leaves a dry stick.
        harms: true
        condition: Maimed
        lasting: true

  - name: Light
    rarity: esoteric
    die: 4
    text: Brightness, shadow and the look of things. It fools far more people than it burns.
    guide:
      - nells: 1
        text: Hang a lamp's glow in the air, or show a small picture that moves.
      - nells: 2
        text: Dazzle one foe, or wear a stranger's face for a minute.
      - nells: 4
        text: Fill a room with blinding glare, utter darkness or phantom guests.
      - nells: 6
        text: Hide a house from sight, or focus a beam that chars through oak.
      - nells: 9
        text: Turn midnight to noon over a village, or march a phantom company through it.
      - nells: 12
        text: Sear the sight from an army's front rank.
      - nells: 20
        text: Make a city vanish, or hang a second sun above it.
    mishaps:
      - from: 2
        text: The light settles on the nose that was pointed along it, and glows pink.
      - from: 5
        text: The flash goes off backward, straight into the eyes that watched for it.
        condition: Blinded
      - from: 7
        text: A week of desert sun falls at once on the skin nearest the spell.
        harms: true
      - from: 9
        text: Colors hammer inward on the minds that mixed them, faster than thought can bear.
        harms: true
        condition: Stunned
      - from: 12
        text: The beam shatters into white needles, and every one flies home.
        harms: true
      - from: 16
        text: A sun opens behind the eyes that imagined it, and burns them out.
        harms: true
        condition: Blinded
        lasting: true

  - name: Lightning
    rarity: esoteric
    die: 8
    text: The storm's bolt, called down, turned aside or made from nothing. It always wants a shorter way to the ground.
    guide:
      - nells: 1
        text: Snap a spark across a table, hard enough to numb a hand.
      - nells: 2
        text: Fell one foe with an arc from the fingertips.
      - nells: 4
        text: Fill a room with forks that leap from blade to blade.
      - nells: 6
        text: Split a tower with a bolt from a clear sky, or catch one and throw it on.
      - nells: 9
        text: Strike every roof in a village street at once.
      - nells: 12
        text: Run a chain of bolts through the armor of an army's front.
      - nells: 20
        text: Hold a thunderstorm over a city and choose where each stroke falls.
    mishaps:
      - from: 2
        text: The charge crawls into the nearest hair and stands it up like a thistle.
      - from: 5
        text: Sparks jump back into the fingers that loosed them, and lock every joint.
        condition: Stunned
      - from: 7
        text: The arc swerves for the buckles and rings of whoever raised it.
        harms: true
      - from: 9
        text: The bolt takes the short way to earth, through the legs that stood under it.
        harms: true
        condition: Prone
      - from: 12
        text: The sky answers the call exactly, and strikes the spot it came from.
        harms: true
      - from: 16
        text: Lightning pours in at the hand and out at the heel, and leaves that side dead.
        harms: true
        condition: Maimed
        lasting: true

  - name: Plants
    rarity: esoteric
    die: 4
    text: Root, leaf and thorn, coaxed into speech or haste. Green things are willing servants, but do not know when to stop.
    guide:
      - nells: 1
        text: Ripen an apple, or ask the grass who walked on it.
      - nells: 2
        text: Trip a runner with a root, or grow a vine to an upper window.
      - nells: 4
        text: Choke a room with briars, or bring a garden to harvest overnight.
      - nells: 6
        text: Pull a house apart with ivy, or set an oak walking.
      - nells: 9
        text: Ring a village with thorns as high as its chimneys.
      - nells: 12
        text: Raise a thicket through an army's front, with the soldiers in its branches.
      - nells: 20
        text: March a forest to a city's gates and through them.
    mishaps:
      - from: 2
        text: Daisies sprout behind the ears that listened for the green.
      - from: 5
        text: Bindweed whips round the ankles nearest the spell and knots itself.
        condition: Bound
      - from: 7
        text: Brambles lash back along the line of the casting.
        harms: true
      - from: 9
        text: Black pods swell round the working and burst in a cloud of burning spores.
        harms: true
        condition: Poisoned
      - from: 12
        text: Roots heave up, mistake their callers for soil and dig in.
        harms: true
      - from: 16
        text: A sapling takes root in the leg that stood firmest, and splits the bone.
        harms: true
        condition: Maimed
        lasting: true

  - name: Animals
    rarity: esoteric
    die: 6
    text: Everything that runs, swims or flies and has no words. A beast can be called much more easily than it can be sent home.
    guide:
      - nells: 1
        text: Call a sparrow to the hand, or quiet a barking dog.
      - nells: 2
        text: Make a horse throw its rider, or borrow a hawk's eyes.
      - nells: 4
        text: Fill a room with hornets, or turn a charging bear.
      - nells: 6
        text: Set a wolf pack on a trail, or empty a granary of rats.
      - nells: 9
        text: Drive every herd in the valley down a village street.
      - nells: 12
        text: Break an army's front under its own maddened horses.
      - nells: 20
        text: Call every beast within a week's walk against one city.
    mishaps:
      - from: 2
        text: The call comes back out of the mouth that made it, as a long bray.
      - from: 5
        text: A hare's terror floods back into the minds that reached for it.
        condition: Frightened
      - from: 7
        text: Crows and wasps converge on the source of the summons.
        harms: true
      - from: 9
        text: Adders pour from every crack toward the feet that woke them.
        harms: true
        condition: Poisoned
      - from: 12
        text: Everything with teeth hears the call, and takes it for a wounded deer.
        harms: true
      - from: 16
        text: A beast's shape forces itself halfway into the limbs that beckoned, and sets there.
        harms: true
        condition: Maimed
        lasting: true

  - name: Space
    rarity: treacherous
    die: 8
    travels: false
    text: Distance, folded and cut like cloth. Not every door that it opens has this world on the other side.
    guide:
      - nells: 1
        text: Pluck a key from the far side of a locked door.
      - nells: 2
        text: Step ten paces without crossing them, or wrench a foe's arm through a fold.
      - nells: 4
        text: Send everyone in a room to the street outside, or wring the room like a rag.
      - nells: 6
        text: Fit a house into a chest, or open a door to a place a mile off.
      - nells: 9
        text: Join a village street to another a week's ride away.
      - nells: 12
        text: Shear the ground from under an army's front and put it in the sky.
      - nells: 20
        text: Fold a city out of the world, or open a gate to another.
    mishaps:
      - from: 2
        text: Space hiccups, and swaps left boots with right around the casting.
      - from: 5
        text: Down turns sideways for a moment under the feet that bent it.
        condition: Prone
      - from: 7
        text: A fold snaps shut on the fingers that pinched it.
        harms: true
      - from: 9
        text: The spell drags its makers through somewhere airless and bitterly cold.
        harms: true
        condition: Stunned
      - from: 12
        text: A rift tears open beside the working, and something hooked reaches through.
        harms: true
      - from: 16
        text: The gate closes on the arm that held it open, and keeps it.
        harms: true
        condition: Maimed
        lasting: true

  - name: Time
    rarity: treacherous
    die: 8
    travels: false
    text: Moments, hurried, held or visited. Whatever is borrowed here is collected with interest.
    guide:
      - nells: 1
        text: Hold a falling cup in the air, or glimpse the next heartbeat.
      - nells: 2
        text: Slow one foe to a wade, or rust a lock through.
      - nells: 4
        text: Stop a room for a minute, or watch what happened in it yesterday.
      - nells: 6
        text: Lay a century on a house, or step a day ahead.
      - nells: 9
        text: Keep a village in the same hour for a month.
      - nells: 12
        text: Age an army's front rank until it cannot lift its shields.
      - nells: 20
        text: Walk into another age, or put a city to sleep for a hundred years.
    mishaps:
      - from: 2
        text: The last word of the spell comes round again, and again, in a squeak.
      - from: 5
        text: The moment thickens like honey round the hands that stirred it.
        condition: Slowed
      - from: 7
        text: Old wounds forget that they have healed, wherever the spell touches its makers.
        harms: true
      - from: 9
        text: A month without sleep or food falls on the casting in one heartbeat.
        harms: true
        condition: Exhausted
      - from: 12
        text: The pulse that timed the spell runs forward and backward at once.
        harms: true
      - from: 16
        text: Eighty years pour into the arm that reached for them, and wither it to the shoulder.
        harms: true
        condition: Maimed
        lasting: true
