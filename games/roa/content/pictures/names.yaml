# By icon, the whole names that get it, where their words alone would choose a worse one or none.
# Someone in an adventure is pictured as they first seem, and never as what they turn out to be.
creature:
  robber: Coiner
  swordwoman: Gannet
  scroll-quill: Josias Crake
  beer-stein: Hesper Mott
  blacksmith: Joan Tewk
  imp-laugh: Thrum
  woman-elf-face: The Lodger
  windmill: Wat Tarrant
  three-friends: The parish
item:
  bull-horns: Horns
  log: Uprooted tree
  stamper: Coin dies
spell:
  shield-reflect: Counter Magic Bolt I
  fire-shield: Boost Against Fire, Proof against fire
  ice-shield: Boost Against Cold, Proof against cold
  sitting-dog: Called hound, Borrowed Hound
  wolf-howl: Borrowed Pack
  rock-golem: Called earth, Clay Porter
  thorny-vine: Hedge Them In
  full-wood-bucket: Full Bucket
  fog: Fen Breath
  teleport: Short step, Skip the Stairs
  all-seeing-eye: Flush the Covert, Nothing Up the Sleeve
  measure-tape: Sizing up, Take the Measure
  clover: Charmed Hour
  compass: Bearing, Homing Thumb
  crystal-ball: Far sight, Window in the Basin
  shining-sword: Keener blows, Damage Enhance I, Damage Enhance III
  upgrade: Surer skill, Skill Enhance I
  armor-upgrade: Starched Shirt, Coat of Adamant
  battle-gear: Arm for Battle
  ice-spear: Rime Edge, Frost in a weapon
  fairy-wand: Readying an object
  diamond-hard: Indestructibility
  healing: Make Whole, Mercy at a Distance, Round of the Ward, Good as New
  stitched-wound: Close Wounds
  lips: Kiss It Better
  broken-bone: Knit Bone
  acrobatic: Supple Limbs
  heart-plus: Life's Due, Rude Health
  meditation: Own Mind
  sunrise: Rousing, Up You Get
  remedy: Sweat It Out
  awareness: Open Eyes and Ears, Restoring senses
  regeneration: Grow It Back, Slow regeneration
  unicorn: Unicorn's Grace
  candle-flame: Marsh Light, Small light
  sound-waves: Noises Off
  paint-brush: Painted Air
  meeple-army: Paper Army
  duality-mask: Somebody Else
  hidden: Part of the Wall
  invisible: Absent Company
  star-struck: Sun in the Eyes
  silenced: Rest Your Voice
  fairy-wings: Pixie's Exit
  skeletal-hand: Grave Touch
  back-pain: Old Bones
  person-in-bed: Deathbed
  coffin: Stiff as a Board
  raise-skeleton: Walking bones, Rise and Serve
  graveyard: Empty the Churchyard
  candle-skull: Dead speech, Late Witness
  neck-bite: Red Thirst, Draining bite
  broken-heart: Stop the Heart
  sleepy: Heavy Eyes
  terror: Cold Feet
  run: Rout
  shaking-hands: Old Friend
  sing: All Join In
  violin: Fiddler's Orders
  thought-bubble: What Was I Saying
  gaze: Hard Stare
  puppet: Glove Puppet
  lantern-flame: Saint's Lamp
  fire-zone: Carpet of Fire
  snowflake-1: Midwinter
  snowing: Hailstones
  dragon-breath: Dragon's Cough
  snake-bite: Deadly venom
  scorpion-tail: Deadly sting
  snake-spiral: Crushing coils
  swallower: Swallow whole
  foot-trip: Knock down
  spiked-tail: Tail spines
  throwing-ball: Thrown things
