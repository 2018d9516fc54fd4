// The documents that ui/web and ui/classroom make.

/**
 * @typedef {{text: string, code: boolean, bold: boolean, italic: boolean}} Run
 * @typedef {{isListing: boolean, runs: Run[]}[]} Prose
 * @typedef {{kind: "kept" | "removed" | "added" | "gap", text: string}[]} Code
 * @typedef {{name: string, text: string}} NamedText
 * @typedef {{value: string, label: string}} Choice
 * @typedef {{name: string, colour: string}[]} Palette
 * @typedef {{chinese: Record<string, string>, palettes: {light: Palette, dark: Palette},
 *   documents: Record<string, string> | null}} Boot
 *
 * @typedef {{path: string, fill?: number, stroke?: number, weight?: number, dashed?: boolean,
 *   round?: boolean, opacity?: number}} PathShape
 * @typedef {{text: string, x: number, y: number, width: number, size: number, bold: boolean,
 *   code: boolean, fill: number}} TextShape
 * @typedef {{width: number, height: number, gutter: {width: number, height: number},
 *   shapes: (PathShape | TextShape)[], frames: {shapes: number[], focus: number}[]}} Film
 * @typedef {{timeline: Film, map: Film, start: number, moments: {time: string, words: string}[],
 *   story?: {outcome: string, isHarm: boolean, facts: string, why: string}}} Episode
 * @typedef {{text: string, tone: number, account?: string}} Cell
 * @typedef {{columns: string[], rows: {label: string, cells: Cell[]}[], note?: string}} Table
 * @typedef {{title: string, bars: {label: string, count: number, tone: number}[]}} Chart
 * @typedef {{episode?: Episode, system?: Film, table?: Table, chart?: Chart}} Exhibit
 *
 * @typedef {{id: string, kind: "opening" | "step" | "takeaway" | "exercise", chapter: string,
 *   title: string, phases: number, paths: string[]}} Page
 * @typedef {{title: string, pages: Page[], paths: Choice[]}} Contents
 * @typedef {{words: Prose, java: Code, system?: Film, files?: NamedText[]}} PlainPage
 * @typedef {{design: string, java: Code, lua: Code}} Listing
 * @typedef {Exhibit & {setup: Prose, snippet: string, question: Prose, options: string[],
 *   listings: Listing[]}} Question
 * @typedef {Exhibit & {right: number[], answer: string, reveal: Prose}} Reveal
 * @typedef {{change: Prose, listings: Listing[]}} Change
 * @typedef {{kind: "diagnose" | "design" | "break" | "code", task: Prose, hintCount: number,
 *   variants: Choice[], causes: Choice[], tickets: Prose[], java: Code, cases: string[],
 *   systems: Record<string, Film>, script?: string, api?: {name: string, help: string}[]}} Exercise
 *
 * @typedef {{page: string, phase: number}} Place
 * @typedef {{isRevealed: boolean, voters?: number, vote?: number, tally?: number[]}} Poll
 * @typedef {{id: number, result: string, ahead?: number}} SentAnswer
 * @typedef {{name: string, isInstructor: boolean, lead: Place | null, path: string, page: string,
 *   isSelfPaced: boolean, mayReveal: boolean, polls: Poll[],
 *   work?: {hints: Prose[], answers: Record<string, SentAnswer>},
 *   desk?: {attendees: number, code: string, notes: Prose, trouble: string}}} State
 *
 * @typedef {{variant: string, script?: string, edits?: {key: string, value: string}[],
 *   tickets?: {cause: string, order: string}[]}} Form
 * @typedef {{key: string, label: string, isNested: boolean, help?: string, value?: string,
 *   type: "heading" | "add" | "remove" | "flag" | "choice" | "choices" | "text",
 *   choices?: Choice[]}} Field
 * @typedef {{id: number, result: string, form: string, text: string, error: string, notes: string,
 *   file: NamedText, debrief: Prose,
 *   cases: {passed: boolean, words: string, hasTimeline: boolean, scenario?: string}[]}} Answer
 * @typedef {{address: string, code: string, isLoopback: boolean, qr: string[]}} Invitation
 * @typedef {{summary: string, rows: {name: string, standing: string, stuckOn: string,
 *   tries: number, hints: number, answer?: SentAnswer}[]}} Board
 */

// The page's own.

/**
 * @typedef {Record<string, string | number>} Query
 * @typedef {{get(name: string, query?: Query): Promise<any>,
 *   post(name: string, query?: Query, body?: object): Promise<any>}} Source
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {{node: HTMLElement, update(state: State): Promise<void>,
 *   vote?(option: number): void}} View
 */
