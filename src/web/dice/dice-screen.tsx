import { lazy, Suspense } from "react";
import { useLocation } from "wouter";
import { Loading } from "../../kit/ui/loading.tsx";
import { Switcher } from "../../kit/ui/switcher.tsx";

const Odds = lazy(() => import("../odds/odds-screen.tsx"));
const DiceRecord = lazy(() => import("./record.tsx"));

const tabs = [
  { value: "/", label: "Odds" },
  { value: "/record", label: "Dice record" },
];

export default function DiceScreen() {
  const [location, navigate] = useLocation();
  const tab = location === "/record" ? location : "/";
  return (
    <div className="stack loose">
      <Switcher label="Dice" options={tabs} value={tab} onChange={(next) => next !== tab && navigate(next)} />
      <Suspense fallback={<Loading />}>{tab === "/" ? <Odds /> : <DiceRecord />}</Suspense>
    </div>
  );
}
