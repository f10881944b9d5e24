import { EyeOff } from "lucide-react";
import { Fragment } from "react";
import type { TallyView } from "../tally.ts";

/** A number's parts: `Sword 7 + Strength 3 − Armor 4`. */
export const Working = ({ tally }: { tally: TallyView }) =>
  tally.parts.map(({ label, value, secret }, index) => (
    <Fragment key={index}>
      {value < 0 ? " − " : index > 0 && " + "}
      <span className={secret && "secret-part"}>
        {secret && <EyeOff role="img" aria-label="Secret:" />}
        {label}
        {/\d$/.test(label) && ":"} <b>{Math.abs(value)}</b>
      </span>
    </Fragment>
  ));
