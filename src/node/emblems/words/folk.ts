/** Peoples, titles and loose words, which count only when a name has nothing better. By icon, the words that choose it. */
export const folk = {
  person: "human, man, person, boy, child, servant, porter, hireling, mister, mr",
  female: "woman, girl, maid, mother, miss, mrs, nan, wife",
  "woman-elf-face": "elf, elven, drow",
  "dwarf-face": "dwarf, dwarven, duergar",
  "hobbit-door": "hobbit, halfling",
  "bad-gnome": "gnome, svirfneblin",
  "crested-helmet": "captain, chief, chieftain, leader, colonel, marshal, warden, drillmaster",
  "crenel-crown": "lord, lady, noble, baron, duke, count, sir",
  "monk-face": "brother, father",
  "nun-face": "sister",
  ants: "swarm",
  "bestial-fangs": "beast, monster, creature, horror",
  "paw-print": "animal",
};
