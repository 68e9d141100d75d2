// SPDX-License-Identifier: GPL-3.0-or-later
// What the server sends. phone-state.c, standings-json.c and board-json.c write it.

interface Picture { art?: string; sign?: string; faded?: boolean }

interface Choice {
  id: string; tone: string;
  label?: string; name?: string; detail?: string; badge?: string; help?: string; art?: string;
  cost?: Picture[]; possible?: boolean; chosen?: boolean; reducible?: boolean;
}

interface Group {
  shape: string; seen: string; options: Choice[];
  title?: string; note?: string; aside?: string; art?: string;
  cards?: Picture[]; cardsName?: string; opensSection?: boolean;
}

interface Side { name: string; art: string; resources: Group; cards: Group; costs: Group }

interface Chip { name: string; figure: string; art?: string; marked?: boolean }

interface Clan {
  name: string; art: string; points: string; total: string; score: string; counts: Chip[]; tokens: Chip[]; rates: Chip[];
  parts: Chip[]; onTurn?: boolean; gone?: boolean; hand?: Picture[]; handName?: string;
}

interface Pile { title: string; chips: Chip[] }

type Box = [left: number, top: number, width: number, height: number];
type Figure = [path: string, ...box: Box];

interface Place { place: number; name: string; x: number; y: number; radius: number; chosen?: boolean }

interface Board { water: string; box: Box; ground: Figure[]; figures: Figure[]; places: Place[] }

interface Words {
  player: string; target: string; board: string; zoomIn: string; zoomOut: string; close: string; log: string;
  rules: string; scores: string; less: string; offline: string; shutOut: string; undo?: string; hear?: string; forfeit?: string;
}

interface State {
  serial: number; moves: string[]; hands: Record<string, Record<string, number>>;
  version: number; seen: string; mustAct?: boolean; offer?: number; over?: boolean;
  language: string; rightToLeft?: boolean; words: Words;
  prompt: { text: string; detail?: string; art: string };
  turn: Group; stages: Group; sides: Side[]; panel: Group[]; clans: Clan[]; board: Board;
  supply: Pile[]; tray: Chip[]; rules: { title: string; summary: string }[]; log: string[]; ranking: number[];
}

interface Reply { version?: number; notice?: string; error?: string; stale?: boolean }

/** Sends a tap. */
type Act = (route: string, body: { seen: string; id?: string; place?: number }) => void;
