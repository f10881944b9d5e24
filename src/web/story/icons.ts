import {
  BowArrow,
  Coins,
  Dices,
  DoorClosed,
  HeartCrack,
  Hourglass,
  Pen,
  Sparkles,
  Swords,
  Undo2,
  User,
} from "lucide-react";

export const icons = {
  dice: Dices,
  melee: Swords,
  missile: BowArrow,
  magic: Sparkles,
  time: Hourglass,
  pen: Pen,
  undo: Undo2,
  person: User,
  harm: HeartCrack,
  coins: Coins,
  obstacle: DoorClosed,
};
