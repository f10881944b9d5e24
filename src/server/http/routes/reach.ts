import { choiceSchema } from "../../reach/reach.ts";
import { answers, type Api, byHost, described, type Services } from "./services.ts";

export function reachRoutes(api: Api, { reach }: Services): void {
  const common = {
    tags: ["Hosting"],
    security: byHost,
    response: answers(described("`{who, announce, reach, origin, fixed, tunnel, system}`")),
  };

  api.get(
    "/reach",
    { schema: { ...common, summary: "Who may come, who can just now, and how the tunnel is doing" } },
    () => reach.facts,
  );

  api.post(
    "/reach",
    { schema: { ...common, summary: "Says who may come. It is remembered", body: choiceSchema } },
    async ({ body }) => {
      await reach.choose(body);
      return reach.facts;
    },
  );
}
