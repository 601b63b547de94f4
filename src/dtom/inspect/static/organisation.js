// Each organisation: who plays which role, how far each scheme has got, and who owes what.

import { $, draw, h } from "./kit/dom.js";
import { term } from "./kit/terms.js";
import { lastMoment, standing } from "./recording.js";
import { isLimited, remark, seconds, state, tag, views } from "./state.js";

const GOAL_LOOKS = { satisfied: "good", enabled: "warm", failed: "bad" };
const OPERATORS = { sequence: "in sequence", parallel: "in parallel", choice: "one of these" };

const range = ({ min, max }) => (min === max ? `${min}` : max == null ? `${min} or more` : `${min} to ${max}`);
const cause = (text, isFinal) => h("p", { class: isFinal ? "cause bad" : "cause" }, isFinal ? h("b", {}, "Stuck: ") : "For now: ", `${text}.`);

const tableOf = (headings, rows) =>
  h("div", { class: "scroll" }, h("table", {},
    h("thead", {}, h("tr", {}, headings.map((text) => h("th", { scope: "col" }, text)))),
    h("tbody", {}, rows.map((cells) => h("tr", {}, cells.map((cell) => h("td", {}, cell)))))));

const filledBy = (names, { min }) => h("span", { class: names.length < min && "bad" }, names.join(", ") || "nobody");

function groupCard({ name, type, parent, roles, well_formed, why_not }, isOver) {
  return h("section", { class: "card organisation" },
    h("div", { class: "row" }, h("h2", {}, `Group ${name}`), h("span", { class: "small" }, parent ? `${type}, in ${parent}` : type),
      well_formed ? tag("well formed", "good") : tag("not well formed", "bad")),
    why_not.map((text) => h("p", { class: isOver ? "cause bad" : "cause" }, `Cause: ${text}.`)),
    tableOf(["Role", "Needs", "Players"], roles.map((role) => [role.name, range(role), filledBy(role.players, role)])));
}

function goalTree(names, goals) {
  const row = (goal) => {
    const args = Object.entries(goal.arguments).map((pair) => pair.join(" = "));
    const who = goal.achieved_by.length ? `done by ${goal.achieved_by.join(", ")}` : goal.committed.join(", ");
    return h("li", {},
      h("p", { title: goal.description }, h("code", {}, args.length ? `${goal.name}(${args.join(", ")})` : goal.name), " ",
        tag(goal.state, GOAL_LOOKS[goal.state]), " ", h("span", { class: "small" }, [who, OPERATORS[goal.operator]].filter(Boolean).join(" · "))),
      goal.subgoals.length && goalTree(goal.subgoals, goals));
  };
  return h("ul", { class: "goals" }, names.map((name) => goals.get(name)).filter(Boolean).map(row));
}

function schemeCard(scheme, goals, isOver) {
  const own = new Map(goals.filter((goal) => goal.scheme === scheme.name).map((goal) => [goal.name, goal]));
  const isStuck = isOver && !scheme.finished;
  return h("section", { class: "card organisation" },
    h("div", { class: "row" }, h("h2", {}, `Scheme ${scheme.name}`), h("span", { class: "small" }, scheme.type),
      scheme.finished ? tag("finished", "good") : isStuck ? tag("stuck", "bad") : tag("unfinished", "warm")),
    [...scheme.stuck, ...scheme.waiting].map((text) => cause(text, isOver)),
    goalTree([scheme.root], own),
    tableOf(["Mission", "Needs", "Committed", "Goals"], scheme.missions.map((it) => [it.name, range(it), filledBy(it.agents, it), it.goals.join(", ")])));
}

function dutiesCard(duties) {
  const row = ({ agent, kind, aim, deadline, state: standing }) =>
    [agent, kind, term(aim), deadline == null ? "" : seconds(deadline), tag(standing, standing !== "active" ? "bad" : kind === "permission" ? "" : "warm")];
  return h("section", { class: "card organisation wide" }, h("h2", {}, "Duties"),
    duties.length ? tableOf(["Agent", "Kind", "To bring about", "By", "State"], duties.map(row)) : remark("None is open or missed."));
}

function drawOrganisations() {
  if (state.tab !== "organisation") return;
  const parts = standing("organisations", state.moment).sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ value }) => value);
  const isOver = state.moment === lastMoment() && ["idle", "ended"].includes(state.status.mode);
  const organisation = (workspace) => {
    const all = (kind) => parts.filter(([its, part]) => its === kind && part.workspace === workspace).map(([, part]) => part);
    return [h("h3", {}, workspace), h("div", { class: "worlds" },
      all("scheme").map((scheme) => schemeCard(scheme, all("goal"), isOver)), all("group").map((group) => groupCard(group, isOver))), dutiesCard(all("duty"))];
  };
  draw($("organisations"), [parts, isOver], () => [
    parts.length ? [...new Set(parts.map(([, part]) => part.workspace))].map(organisation) : remark("There is no group or scheme at this moment."),
    isLimited("organisations") && remark("There are more groups, schemes, goals or duties than are recorded."),
  ]);
}

export const startOrganisations = () => views.push(drawOrganisations);
