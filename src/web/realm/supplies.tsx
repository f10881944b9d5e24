import {
  Cloud,
  CloudFog,
  CloudLightning,
  CloudRain,
  CloudSnow,
  Coins,
  Snowflake,
  Sun,
  ThermometerSun,
  Wheat,
} from "lucide-react";
import { moneyText, SILVER } from "../../kit/money.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { Face } from "../../kit/ui/table/face.tsx";
import styles from "./realm-screen.module.css";
import { useRealm } from "./use-realm.ts";

const skies = {
  fair: Sun,
  cloud: Cloud,
  rain: CloudRain,
  storm: CloudLightning,
  fog: CloudFog,
  frost: Snowflake,
  snow: CloudSnow,
  heat: ThermometerSun,
};

/** Who is travelling, on what, and in what weather. */
export function Supplies() {
  const heroes = useTable().party.filter(({ dead }) => !dead);
  const { rations, money, weather } = useRealm().party;
  const Sky = skies[weather];
  return (
    <p className={styles.supplies}>
      <span className="on-desk">
        {heroes.map(({ id, name }) => (
          <Face key={id} of={id} name={name} />
        ))}
      </span>
      <span>
        <Wheat /> <b>{rations}</b> {rations === 1 ? "ration" : "rations"}
      </span>
      <span title={moneyText(money)}>
        <Coins /> <b>{Math.floor(money / SILVER).toLocaleString("en")}</b> silver
      </span>
      <span>
        <Sky /> {weather}
      </span>
    </p>
  );
}
