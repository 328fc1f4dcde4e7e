// What the certified functions say of the pair.

import { byId, setText } from "../dom";
import type { Truth } from "../generated/native";
import { counted, short } from "../model/numbers";

const MEANINGS: Record<string, string> = {
  separate: "They share no point.",
  touching: "They share exactly one point.",
  crossing: "Their outlines cross.",
  contains: "The orange one is inside the blue one.",
  "contains-touching": "The orange one touches the blue one from inside.",
  inside: "The blue one is inside the orange one.",
  "inside-touching": "The blue one touches the orange one from inside.",
  coincident: "They are the same ellipse.",
};

export function showTruth({ relation, common, area, distance }: Truth): void {
  const isTooSmall = area === 0 && relation !== "separate" && relation !== "touching";
  setText(byId("relation"), relation);
  setText(byId("meaning"), MEANINGS[relation]);
  setText(byId("common-points"), counted(common.count, "common point"));
  setText(byId("shared-area"), `shared area ${isTooSmall ? "under 5e-324" : short(area)}`);
  setText(byId("distance"), `${distance < 0 ? "depth" : "distance"} ${short(Math.abs(distance))}`);
}
