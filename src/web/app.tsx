import { QueryClientProvider } from "@tanstack/react-query";
import { lazy, Suspense } from "react";
import { Route, Switch } from "wouter";
import { Guard } from "../kit/ui/guard.tsx";
import { Loading } from "../kit/ui/loading.tsx";
import { Toasts } from "../kit/ui/toasts.tsx";
import { newCache } from "../kit/ui/use-loaded.ts";
import { Join, PersonalLink } from "./entrance/join.tsx";
import { Porch } from "./entrance/porch.tsx";
import { useTheme } from "./shared/theme.ts";

const Home = lazy(() => import("./entrance/home.tsx"));
const Host = lazy(() => import("./entrance/host.tsx"));
const TableScreen = lazy(() => import("./table/table-screen.tsx"));
const SharedScreen = lazy(() => import("./screen/shared-screen.tsx"));
const Resume = lazy(() => import("./install/resume.tsx"));
const Odds = lazy(() => import("./odds/odds-screen.tsx"));
const Rules = lazy(() => import("./rules/rules-screen.tsx"));

const cache = newCache();

export function App() {
  useTheme();
  return (
    <QueryClientProvider client={cache}>
      <Guard>
        <Suspense fallback={<Loading />}>
          <Switch>
            <Route path="/host" component={Host} />
            <Route path="/join" component={Join} />
            <Route path="/seat" component={PersonalLink} />
            <Route path="/screen" component={SharedScreen} />
            <Route path="/resume" component={Resume} />
            <Route path="/table/:key" nest>
              {({ key }) => <TableScreen key={key} seatKey={key} />}
            </Route>
            <Route path="/rules" nest>
              <Porch wide>
                <h1 className="spoken">Rules</h1>
                <Rules />
              </Porch>
            </Route>
            <Route path="/odds">
              <Porch wide>
                <h1 className="spoken">Odds</h1>
                <Odds />
              </Porch>
            </Route>
            <Route component={Home} />
          </Switch>
        </Suspense>
        <Toasts />
      </Guard>
    </QueryClientProvider>
  );
}
