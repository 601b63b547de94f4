// The inspector: one view of a run, whether it is going on or was recorded.

import { startAgents } from "./agents.js";
import { startArtifacts } from "./artifacts.js";
import { startBeliefs } from "./beliefs.js";
import { hear, listen } from "./connection.js";
import { startEvents } from "./events.js";
import { startGrids } from "./grids.js";
import { startIntentions } from "./intentions.js";
import { startMessages } from "./messages.js";
import { startOrganisations } from "./organisation.js";
import { DATA, IS_LIVE, update } from "./state.js";
import { startStops } from "./stops.js";
import { startTheory } from "./theory.js";
import { startTransport } from "./transport.js";
import { startWhy } from "./why.js";

async function start() {
  hear(DATA.recording ?? (await (await fetch("news")).json()));
  // In the order of drawing: the layout is settled before anything measures it.
  const parts = [startWhy, startAgents, startTransport, startStops, startBeliefs, startIntentions, startEvents, startTheory];
  for (const startPart of [...parts, startMessages, startGrids, startArtifacts, startOrganisations]) startPart();
  addEventListener("resize", () => update());
  if (IS_LIVE) listen();
}

start();
