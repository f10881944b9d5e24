import { OFF_BALANCE, PRONE, STUNNED } from "../rules/tactics.ts";

// The book names no conditions, so all of these are ours.

export const ASLEEP = "Asleep";
export const BEDRIDDEN = "Bedridden";
export const BLINDED = "Blinded";
export const BOUND = "Bound";
export const CHARMED = "Charmed";
export const CONTROLLED = "Controlled";
export const DAZZLED = "Dazzled";
export const DEAFENED = "Deafened";
export const DISEASED = "Diseased";
export const DRAINED = "Drained";
export const FLED = "Fled";
export const FLYING = "Flying";
export const FRIGHTENED = "Frightened";
export const HELD = "Held";
export const INVISIBLE = "Invisible";
export const LEVITATING = "Levitating";
export const MOUNTED = "Mounted";
export const PARALYSED = "Paralysed";
export const PETRIFIED = "Turned to stone";
export const POISONED = "Poisoned";
export const POLYMORPHED = "Polymorphed";
export const SILENCED = "Silenced";
export const SURPRISED = "Surprised";
export const SWALLOWED = "Swallowed";
export const UNDEAD = "Undead";
export const UNRESISTING = "Unresisting";
export const YIELDED = "Yielded";

const HELPLESS = "Cannot act or defend, and is attacked at +40.";

export const conditions = [
  { name: ASLEEP, effect: `${HELPLESS} A wound or a friend wakes them.` },
  { name: STUNNED, effect: HELPLESS },
  { name: BOUND, effect: `${HELPLESS} Can cast a spell with no gestures. A friend can free them.` },
  { name: BEDRIDDEN, effect: `${HELPLESS} The routine waits.` },
  { name: PARALYSED, effect: `${HELPLESS} Supple Limbs ends it.` },
  { name: PETRIFIED, effect: "Is out of the fight, and takes no harm, until Supple Limbs is cast." },
  {
    name: PRONE,
    effect: "Attacks and defends at −20, and moves at half speed. Getting up takes their round, or a friend’s.",
  },
  { name: OFF_BALANCE, effect: "Attacks and defends at −30." },
  {
    name: HELD,
    effect: "Cannot move, and fights at −20. Ends with a Strength check, a friend’s help or the holder’s fall.",
  },
  {
    name: SWALLOWED,
    effect: "Can strike only the swallower, at −20, and is out of all other reach until it falls or gives up.",
  },
  { name: SURPRISED, effect: "Can only defend." },
  { name: POISONED, effect: "Every skill is at −10. Sweat It Out ends it." },
  { name: DISEASED, effect: "Every skill is at −10, and rest heals nothing. Sweat It Out ends it." },
  { name: DRAINED, effect: "Each draining takes 5 off combat skills and 2 off full health. Life’s Due restores them." },
  { name: FRIGHTENED, effect: "Flees, or yields if cornered. Own Mind ends it." },
  { name: CHARMED, effect: "Will not fight the charmer’s side. A wound or Own Mind ends it." },
  { name: CONTROLLED, effect: "Fights for the controller’s side. Own Mind ends it." },
  { name: BLINDED, effect: "Fights as in the dark. Open Eyes and Ears ends it." },
  { name: DAZZLED, effect: "Every skill is at −20." },
  {
    name: DEAFENED,
    effect: "Hears no fight, and casts a spell with an incantation at −20. Open Eyes and Ears ends it.",
  },
  { name: SILENCED, effect: "Can cast no spell with an incantation. Open Eyes and Ears ends it." },
  { name: POLYMORPHED, effect: "Can use no weapon or power, and cast no spell. Supple Limbs ends it." },
  { name: UNRESISTING, effect: "Lets every spell in, while awake." },
  { name: INVISIBLE, effect: "Is attacked at −40, and is noticed only within arm’s reach." },
  { name: FLYING, effect: "Is out of a club’s reach, except in a round when they strike. Crosses water and foes." },
  { name: LEVITATING, effect: "Is out of a club’s reach, and cannot walk or strike those below." },
  { name: MOUNTED, effect: "Moves at a horse’s speed, and fights those on foot at +10." },
  { name: UNDEAD, effect: "Is immune to mind magic, poison, disease and draining, and sees in the dark." },
  { name: FLED, effect: "Is out of the fight." },
  { name: YIELDED, effect: "Has given up the fight, and is left alone." },
];

/** Those that nobody minds having. */
export const WELCOME = [INVISIBLE, FLYING, LEVITATING, MOUNTED, UNDEAD, UNRESISTING];
