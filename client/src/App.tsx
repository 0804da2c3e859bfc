import { parseCode } from "@standoff/shared/room/code";
import { lazy, type ReactElement, Suspense } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { Route, Switch, useLocation, useSearchParams } from "wouter";
import { type Arrival, PlayerScreen } from "./screens/player/PlayerScreen.tsx";
import { Crash } from "./ui/Crash.tsx";
import { Loading } from "./ui/Loading.tsx";
import { Notice } from "./ui/Notice.tsx";

// The join page alone comes with the entry script, which saves a cold phone several round trips.
const HomeScreen = lazy(async () => ({
  default: (await import("./screens/home/HomeScreen.tsx")).HomeScreen,
}));
const GmScreen = lazy(async () => ({ default: (await import("./screens/gm/GmScreen.tsx")).GmScreen }));
const WatchScreen = lazy(async () => ({
  default: (await import("./screens/watch/WatchScreen.tsx")).WatchScreen,
}));
const ReplayScreen = lazy(async () => ({
  default: (await import("./screens/replay/ReplayScreen.tsx")).ReplayScreen,
}));
const TableScreen = lazy(async () => ({
  default: (await import("./screens/practice/TableScreen.tsx")).TableScreen,
}));

function NotFound(): ReactElement {
  return (
    <Notice title="Nothing out here">
      <p>No page has this address. Check the link, or type the room’s code on the home page.</p>
    </Notice>
  );
}

function RoomRoutes({ code, arrival }: { code: string; arrival?: Arrival }): ReactElement {
  return (
    <Switch>
      <Route path="/r/:code">
        <PlayerScreen code={code} arrival={arrival} />
      </Route>
      <Route path="/r/:code/gm">
        <GmScreen code={code} />
      </Route>
      <Route path="/r/:code/watch">
        <WatchScreen code={code} />
      </Route>
      <Route path="/r/:code/table">
        <TableScreen code={code} />
      </Route>
      <Route path="/r/:code/duels/:number">
        {({ number }) =>
          /^[1-9]\d{0,8}$/.test(number) ? (
            <ReplayScreen key={number} code={code} duel={Number(number)} />
          ) : (
            <NotFound />
          )
        }
      </Route>
      <Route component={NotFound} />
    </Switch>
  );
}

/** What a stream's overlay shows in place of any notice. */
function Clear(): ReactElement {
  return <div className="overlay" />;
}

export function App({ arrival }: { arrival?: Arrival }): ReactElement {
  const [path] = useLocation();
  const code = parseCode(path.split("/")[2] ?? "");
  const [search] = useSearchParams();
  const onAir = path.endsWith("/watch") && search.has("overlay");
  if (onAir && !code) return <Clear />;
  return (
    <ErrorBoundary FallbackComponent={onAir ? Clear : Crash} resetKeys={[path]}>
      <Suspense fallback={onAir ? <Clear /> : <Loading />}>
        {path === "/" ? (
          <HomeScreen />
        ) : code ? (
          <RoomRoutes key={code} code={code} arrival={arrival} />
        ) : (
          <NotFound />
        )}
      </Suspense>
    </ErrorBoundary>
  );
}
