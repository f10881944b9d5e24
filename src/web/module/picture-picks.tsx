import { FileUp, Map as MapIcon } from "lucide-react";
import { titled } from "../../documents/modules/booklet.ts";
import { classes } from "../../kit/ui/classes.ts";
import { Choice, optionsNamed, Tick } from "../../kit/ui/fields.tsx";
import { PickFile } from "../../kit/ui/sheet/pick-file.tsx";
import { useCached } from "../../kit/ui/use-loaded.ts";
import { dataUrlOf } from "../shared/data-url.ts";
import styles from "./findings.module.css";
import { Some } from "./lists.tsx";
import { isPicture } from "./open-files.ts";
import type { Offer, Use } from "./pictures.ts";
import { useReview } from "./review.ts";
import type { Draw } from "./use-workers.ts";

const THUMBNAIL = 480;
/** A larger file is not worth decoding for a glimpse. */
const LARGEST_SHOWN = 20 * 2 ** 20;

interface Props {
  readonly draft: string;
  readonly draw: Draw;
  readonly onUse: (id: string, use: Use) => void;
}

function Pick({ offer, draft, draw, onUse }: Props & { offer: Offer }) {
  const { id, name, source, as, section = "" } = offer;
  const sections = [
    ...new Set(useReview().reading.places.flatMap((place) => (place.section === null ? [] : titled(place.section)))),
  ];
  const hasPicture = !(source instanceof File) || (isPicture(source) && source.size < LARGEST_SHOWN);
  const { value, error } = useCached(["module picture", draft, id], async () =>
    hasPicture ? dataUrlOf(source instanceof File ? source : await draw(source, THUMBNAIL)) : "",
  );
  const tick = (use: Use["as"]) => ({
    value: as === use,
    onChange: (ticked: boolean) => onUse(id, { as: ticked ? use : "nothing" }),
  });
  return (
    <fieldset className={classes("stack tight", styles.card)} aria-label={name}>
      <div className={styles.thumbnail}>
        {value ? (
          <img src={value} alt={name} />
        ) : hasPicture ? (
          <small>{error === undefined ? "Drawing…" : "This one cannot be drawn."}</small>
        ) : (
          <MapIcon />
        )}
      </div>
      <b>{name}</b>
      <div className="row fill">
        <Tick label="Map" {...tick("map")} />
        <Tick label="Handout" {...tick("handout")} />
      </div>
      {as === "map" && sections.length > 1 && (
        <Choice
          label="Its keys are those of"
          options={[{ value: "", label: "Any section" }, ...optionsNamed(sections)]}
          value={section}
          onChange={(chosen) => onUse(id, { as, section: chosen || undefined })}
        />
      )}
    </fieldset>
  );
}

export function PicturePicks({
  pictures,
  pages,
  onAdd,
  ...props
}: Props & { pictures: readonly Offer[]; pages: readonly Offer[]; onAdd: (file: File) => void }) {
  const cards = (offers: readonly Offer[]) => (
    <Some of={offers} step={12}>
      {(some) => (
        <div className={styles.cards}>
          {some.map((offer) => (
            <Pick key={offer.id} offer={offer} {...props} />
          ))}
        </div>
      )}
    </Some>
  );
  return (
    <>
      <div className="row">
        <p className={classes("muted", styles.figures)}>
          Each map gets a scene to pin its keys on. A handout stays hidden until you show it.
        </p>
        <PickFile onPick={onAdd}>
          <FileUp /> Add a map’s file
        </PickFile>
      </div>
      {cards(pictures)}
      {pages.length > 0 && <h3>Whole pages</h3>}
      {cards(pages)}
    </>
  );
}
