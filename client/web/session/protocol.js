// The types of what the server sends, as protocol.md gives them. Only the type checker reads this.

/**
 * Views.
 * @typedef {{key: string, text: string, glyph?: string, color?: string, shape?: string}} Sign
 * @typedef {{word: string, cell: number, name?: string, price?: string, color?: string,
 *   count?: number}} Spot
 * @typedef {{kind: 'grid', cells: string[], ground?: string[], cols?: string, rows?: string,
 *   style?: string, pick?: string, spots?: Spot[], label?: string, secret?: boolean,
 *   block_rows?: number, block_cols?: number, last?: number[], win?: number[]}} GridZone
 * @typedef {{text: string, glyph?: string, color?: string, word?: string}} Item
 * @typedef {{kind: 'row', label: string, items: Item[], secret?: boolean}} RowZone
 * @typedef {{kind: 'table', label?: string, heads: string[], secret?: boolean,
 *   rows: {cells: string[], color?: string, word?: string}[]}} TableZone
 * @typedef {{zones: (GridZone | RowZone | TableZone)[], legend?: Sign[], notes?: string[],
 *   ply?: number, values?: {label: string, text: string}[],
 *   choices?: {word: string, label: string}[]}} View
 */

/**
 * The catalog.
 * @typedef {{name: string, help: string, type: string, default?: any, min?: number, max?: number,
 *   choices?: string[], follows?: string, requests?: string[]}} Option
 * @typedef {{game: string, title: string, rules: string, options: Option[], setup?: string,
 *   sides: {side: string, color?: string}[], chance?: boolean, secrets?: boolean}} Game
 * @typedef {{level: string, summary: string,
 *   strengths?: {strength: number, title: string, summary: string}[]}} Level
 * @typedef {{games: Game[], settings: Option[], levels: Level[],
 *   tournament_settings: Option[]}} Catalog
 * @typedef {Record<string, any>} Values
 * @typedef {{seconds?: number, increment?: number, per_move?: number, days?: number}} Clock
 * @typedef {{game: string, options: Values, settings?: Values}} Terms
 */

/**
 * Rooms and rounds.
 * @typedef {{team: number, side: string, players: string[], score: number}} Team
 * @typedef {Terms & {room: string, host: string, settings: Values, status: string, round: number,
 *   draws: number, teams: Team[], bots?: string[], local?: string[],
 *   strengths?: Record<string, number>, may: Record<string, string[] | undefined>,
 *   away?: {name: string, ms: number, left_ms?: number}[], again?: string[],
 *   offer?: {kind: string, team: number, agreed: number[]}, watchers?: string[],
 *   watcher_count?: number, ratings?: Record<string, number>, provisional?: string[],
 *   invited?: string, tournament?: string, setup?: string}} Room
 * @typedef {{winners: number[], reason: string, how: string, sentence?: string, void?: boolean,
 *   aborted?: boolean, places?: number[]}} Result
 * @typedef {{word: string, min: number, max: number}} Amount
 * @typedef {{room: string, game: string, round: number, seq: number, status: string,
 *   sides: string[], move_count: number, last?: string, last_label?: string, mover?: number,
 *   turn?: {team: number, player: string}, legal?: string[], amounts?: Amount[],
 *   order?: string[][], out?: number[], abortable?: boolean,
 *   clocks_ms?: number[], rounds_left?: number,
 *   result?: Result, view: View}} State
 * @typedef {Terms & {room: string, round: number, sides: string[], players: string[][],
 *   rated?: boolean, result?: Result, ended?: number, team?: number, clock?: Clock,
 *   tournament?: string, ratings?: Record<string, number>,
 *   faults?: {player: string, message: string}[]}} Round
 * @typedef {Round & {moves: string[], labels?: string[], movers: number[], view?: View,
 *   played_by?: string[], times_ms?: number[], position?: string}} History
 * @typedef {{at: number, team: number, move: string, move_label?: string, better: string,
 *   better_label?: string, before: string | number, after: string | number}} Mistake
 * @typedef {{mistakes: Mistake[], estimates?: Mistake[],
 *   graph?: {team: number, chances: number[]}}} Review
 */

/**
 * The lobby and the records.
 * @typedef {{name: string, token?: string, rooms: string[], account?: boolean}} Login
 * @typedef {Terms & {room: string, host: string, status: string, players: string[][],
 *   free: number, watcher_count: number, closed?: boolean}} RoomEntry
 * @typedef {Terms & {seek: string, name: string, rating?: number, provisional?: boolean,
 *   closed?: boolean}} Seek
 * @typedef {Terms & {room: string, from: string, side?: string, setup?: string}} Challenge
 * @typedef {{from: string, text: string, room?: string, to?: string, team_only?: boolean,
 *   watchers_only?: boolean, missed?: number}} Chat
 * @typedef {{name: string, bot?: boolean, playing?: boolean, room?: string}} Person
 * @typedef {{rating?: number, provisional?: boolean}} Rated
 * @typedef {{won: number, drawn: number, lost: number}} Tally
 * @typedef {{name: string, account?: boolean, online?: boolean,
 *   games: (Rated & Tally & {game: string})[]}} Profile
 * @typedef {Rated & {name: string, rounds: number}} Leader
 * @typedef {{rounds: number, view: View, popular?: string, best?: string,
 *   openings: (Tally & {move: string, move_label?: string, played: number})[],
 *   cells?: {cell: number, taken: number, by_winner: number}[]}} Stats
 */

/**
 * Tournaments.
 * @typedef {Terms & {tournament: string, title: string, format: string, status: string,
 *   organiser: string, settings: Values, entrants: number, stage: number, stages?: number,
 *   starts?: number, next_ms?: number, cancelled?: boolean, note?: string, you?: string,
 *   withdrawn?: boolean}} TournamentEntry
 * @typedef {{kind: string, opponent?: string, half_points: number, room?: string}} StageResult
 * @typedef {Tally & {rank: number, name: string, half_points: number, buchholz: number,
 *   sonneborn_berger: number, members?: string[], withdrawn?: boolean,
 *   results: StageResult[]}} Standing
 * @typedef {{board: number, room?: string, names: string[], half_points: number[],
 *   over?: boolean}} Pairing
 * @typedef {TournamentEntry & {may: string[], boards: Pairing[], bye?: string,
 *   standings: Standing[],
 *   next?: string}} Tournament
 */

/**
 * What `ok` carries, by request.
 * @typedef {{games: Catalog, login: Login, resume: Login, password: {token: string},
 *   create: {room: string}, challenge: {room: string}, watch: {room: string},
 *   hint: {move: string, move_label?: string, outcome?: string}, history: History, review: Review,
 *   export: {text: string}, stats: Stats, profile: Profile, leaders: {leaders: Leader[]},
 *   ignore: {ignored: string[]}, unignore: {ignored: string[]}, tournament: Tournament,
 *   tournament_create: {tournament: string}, tournament_export: {text: string, next?: string},
 *   [request: string]: Values}} Replies
 */

/**
 * Events, by type.
 * @typedef {{room: Room, state: State, chat: Chat, challenge: Challenge, lobby: RoomEntry,
 *   seeking: Seek, tournament: TournamentEntry, withdrawn: {room: string},
 *   left: {room: string, reason: string}, hint: {room: string, player: string},
 *   declined: {room: string, player: string, kind: string}, lapsed: {room: string, kind: string},
 *   rating: {game: string, rating: number, change: number, provisional?: boolean},
 *   paired: {room: string, tournament?: string}, unpaired: Terms, seek_ended: Terms,
 *   ended: Round & {result: Result}, notice: {from: string, text: string}}} Events
 */

export {};
