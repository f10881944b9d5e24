import { useQuery } from "@tanstack/react-query";
import { listed } from "../../kit/phrase.ts";
import { characterKey, kindKey, subjectOf } from "../../kit/pictures/names.ts";
import { api } from "../../kit/ui/api.ts";
import { Avatar } from "../../kit/ui/avatar.tsx";
import { Pictured } from "../../kit/ui/pictures/disc.tsx";
import { colourOf } from "../../kit/ui/table/colours.ts";
import type { CharacterView, View } from "../../kit/view.ts";
import type { Remembered } from "../shared/remembered.ts";
import styles from "./continue.module.css";

const MOST_FACES = 4;

/** Away from the table, an uploaded picture gives way to the one that the hero's calling gets. */
function HeroFace({ hero, view }: { hero: CharacterView; view: View }) {
  const subject = subjectOf(hero);
  const chosen = view.pictures[characterKey(hero.id)] ?? view.pictures[kindKey(subject)];
  return (
    <Pictured
      subject={subject}
      chosen={chosen && "icon" in chosen ? chosen : undefined}
      colour={colourOf(view, hero.id)}
    />
  );
}

/** The others who have the table open, each with their hero's face. */
export function HereNow({ seat: { key, campaign, token }, view }: { seat: Remembered; view: View }) {
  const { data } = useQuery({
    queryKey: ["presence", key],
    queryFn: () => api<{ online: string[] }>(`/campaigns/${campaign}/presence`, token),
    refetchInterval: ({ state }) => state.status !== "error" && 20_000,
    gcTime: 0,
  });
  const here = Object.values(view.seats).filter(
    ({ id }) => id !== view.campaign.table.seat && data?.online.includes(id),
  );
  if (here.length === 0) return null;
  const names = listed(here.map(({ name }) => name));
  return (
    <small className={styles.here} title={names}>
      {here.slice(0, MOST_FACES).map(({ id, name }) => {
        const hero = Object.values(view.characters).findLast(({ player, follower }) => player === id && !follower);
        return hero ? <HeroFace key={id} hero={hero} view={view} /> : <Avatar key={id} name={name} grey />;
      })}
      <span>
        {here.length > 2 ? here.length : names} {here.length > 1 ? "are" : "is"} here now
        {here.length > 2 && <span className="spoken">: {names}</span>}
      </span>
    </small>
  );
}
