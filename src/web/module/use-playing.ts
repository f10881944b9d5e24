import { useState } from "react";
import { bookletOf } from "../../documents/modules/booklet.ts";
import type { ModuleReading } from "../../documents/modules/reading.ts";
import { named } from "../../kit/phrase.ts";
import { Refused } from "../../kit/refusal.ts";
import { messageOf, sendFile, uuid } from "../../kit/ui/api.ts";
import { pause } from "../../kit/ui/pause.ts";
import { useDraft, useTable } from "../../kit/ui/table/context.ts";
import type { View } from "../../kit/view.ts";
import { useLive } from "../table/use-live.ts";
import type { Draft } from "./drafts.ts";
import type { Stage } from "./open-files.ts";
import type { Offer } from "./pictures.ts";
import type { Draw } from "./use-workers.ts";

const [MAP_SIDE, HANDOUT_SIDE] = [3600, 2400];
/** Fewer uploads than this go at once, and later ones are paced as the server asks. */
const BURST = 15;

/** The scene that each picture was given, and whether it is done with. A second try goes on where the first stopped. */
type Progress = Readonly<Record<string, { readonly scene?: string; readonly done?: true }>>;

/** Puts a module in the campaign: its booklet, a scene for each map, and its handouts. */
export function usePlaying(draft: Draft, draw: Draw) {
  const { call, send, view } = useTable();
  const { campaign, token } = useLive().connection.seat;
  const [saved, save] = useDraft<Progress>(`module/${draft.id}/progress`, {});
  const [stage, setStage] = useState<Stage>();
  const [problem, setProblem] = useState<string>();

  async function upload<Answer>(path: string, { name, source }: Offer, side: number): Promise<Answer> {
    setStage({ doing: `Drawing ${name}…` });
    const file = source instanceof File ? source : await draw(source, side);
    return sendFile(`/campaigns/${campaign}${path}`, token, file, (share) =>
      setStage({ doing: `Sending ${name}…`, share }),
    );
  }

  /** A new campaign's one scene takes the first map. Any other is prepared out of the players' sight. */
  async function sceneFor(wanted: string, isFirst: boolean): Promise<string> {
    const { scenes, campaign, map } = await call<View>("/view");
    let name = wanted;
    for (let count = 2; named(Object.values(scenes), name); count++) name = `${wanted} ${count}`;
    if (draft.founding && isFirst && !map.board) {
      await send({ type: "describe-scene", scene: campaign.now.scene, name });
      return campaign.now.scene;
    }
    await send({ type: "prepare-scene", name });
    return (await call<View>("/view")).campaign.now.scene;
  }

  async function put(reading: ModuleReading, title: string, offers: readonly Offer[]) {
    setStage({ doing: "Writing the Booklet…" });
    const adventure = bookletOf(reading, { title, game: view.campaign.table.game });
    // It is there already after a try that failed, and may have been corrected since.
    const isNew = !(await call<View>("/view")).shelf.booklets?.some(({ id }) => id === draft.id);
    await call("/adventure", { id: uuid(), booklet: draft.id, add: isNew, adventure });
    const progress = { ...saved };
    const note = (id: string, step: Progress[string]) => save(Object.assign(progress, { [id]: step }));
    const short = (text: string, most: number) => text.slice(0, most).toWellFormed().trim();
    const maps = offers.filter(({ as }) => as === "map");

    async function add(offer: Offer) {
      const { id, name, as, section } = offer;
      if (as === "handout") {
        const { picture } = await upload<{ picture: string }>("/pictures", offer, HANDOUT_SIDE);
        await send({ type: "write-note", title: short(`${short(title, 50)}: ${name}`, 80), text: "", picture });
        note(id, { done: true });
        return;
      }
      const scene =
        progress[id]?.scene ?? (await sceneFor(short(section ?? adventure.cover.name, 74), offer === maps[0]));
      note(id, { scene });
      await send({ type: "look-at-scene", scene });
      await upload("/map", offer, MAP_SIDE);
      await send({ type: "add-booklet-map", booklet: draft.id, scene, section });
      note(id, { scene, done: true });
    }

    for (const [at, offer] of offers.filter(({ id, as }) => as !== "nothing" && !progress[id]?.done).entries()) {
      if (at >= BURST) await pause(1000);
      await add(offer).catch((error: unknown) => {
        throw new Refused({
          code: "picture",
          message: `The Booklet is in, but ${offer.name} is not. ${messageOf(error)} Try again, or untick it.`,
        });
      });
    }
    const scene = progress[maps[0]?.id ?? ""]?.scene;
    if (scene !== undefined) await send({ type: "look-at-scene", scene });
    save(undefined);
  }

  /** Gives whether it all went in. */
  async function play(reading: ModuleReading, title: string, offers: readonly Offer[]): Promise<boolean> {
    setProblem(undefined);
    try {
      await put(reading, title, offers);
      return true;
    } catch (error) {
      setProblem(messageOf(error));
      setStage(undefined);
      return false;
    }
  }

  return { play, stage, problem };
}
