import { Play } from "lucide-react";
import { lazy, useState } from "react";
import { classes } from "../../kit/ui/classes.ts";
import { Opener } from "../../kit/ui/dialog.tsx";
import { complain } from "../../kit/ui/toasts.tsx";
import { Book } from "../adventure/book.tsx";
import shelfStyles from "../adventure/shelf.module.css";
import { gameChoices } from "../games.ts";
import { realmCover } from "./cover.ts";
import { useFounding } from "./use-founding.ts";

const OtherWays = lazy(() => import("./other-ways.tsx"));

/** The front page's way into a new realm. Only the host can take it. */
export function RealmBook({ hostKey, player }: { hostKey?: string; player: string }) {
  const found = useFounding(hostKey);
  const [busy, setBusy] = useState(false);
  const game = gameChoices.find(({ hasRealms }) => hasRealms);
  if (!game) return null;
  const setOut = () => {
    if (busy) return;
    setBusy(true);
    found({ game: game.id, player }).catch((problem: unknown) => {
      complain(problem);
      setBusy(false);
    });
  };
  return (
    <Book
      name="An open realm"
      cover={realmCover}
      rules={game.name}
      blurb="A county that nobody has seen before, with roads, rumours and work to be had."
    >
      {hostKey !== undefined && (
        <>
          <button className={shelfStyles.play} aria-busy={busy} onClick={setOut}>
            <Play /> Set out
          </button>
          <Opener
            className={classes("quiet", shelfStyles.run)}
            title="An open realm"
            dialog={<OtherWays hostKey={hostKey} player={player} />}
          >
            Other ways
          </Opener>
        </>
      )}
    </Book>
  );
}
