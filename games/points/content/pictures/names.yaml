# By icon, the whole names that get it, where their words alone would choose a worse one or none.
# Someone in an adventure is pictured as they first seem, and never as what they turn out to be.
creature:
  hood: Mother Latchkey, Jessamy Rook
  bowman: Warden Ashby
  farmer: Reeve Oddny
  goblin-head: Stoker, Nan Clinker
  cook: Mrs. Dabney
  mustache: The Colonel
  scroll-quill: Mr. Crake
item:
  ribcage: Bare Ribs
  stone-block: Granite Body
  snowflake-2: Rime
  fleshy-mass: Rubbery Bulk
  shining-sword: Dawnbringer
  wingfoot: Mercury's Sandals
  grapple: Rope and Grapnel
spell:
  fire-shield: Resist Fire
  ice-shield: Resist Ice
  heart-plus: Second Wind
  wingfoot: Wind Step
  candle-flame: Witch Light
