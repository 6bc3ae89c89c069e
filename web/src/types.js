// The shapes of what Python sends and of what is stored. Cards are written "TH".

/** @typedef {{key: string, [detail: string]: string | number}} Message */
/** @typedef {Partial<Record<"transfer" | "first_bout_five" | "swap" | "draws", boolean>>} Rules */

/**
 * @typedef {object} GameRecord
 * @property {number} format
 * @property {string} [seed]
 * @property {Rules} [rules]
 * @property {string} [opponent]
 * @property {number} [number]
 * @property {{moves: string, deck?: string, first?: number, resigned?: boolean}[]} games
 */

/**
 * @typedef {object} TableEvent
 * @property {string} kind
 * @property {number} seat 0 is the player
 * @property {string} [card]
 * @property {number} [count]
 * @property {string[]} [drawn]
 * @property {number} [opponentDrew]
 * @property {number} [drewFirst]
 */

/**
 * @typedef {object} Position
 * @property {string[]} hand
 * @property {number} opponentCount
 * @property {string[]} [opponentHand] only where the player may know it
 * @property {string[]} attacks
 * @property {string[]} defences
 * @property {string | null} toBeat
 * @property {string} trump
 * @property {string | null} turned
 * @property {number} talonCount
 * @property {number} discardCount
 * @property {boolean} attacking
 * @property {string[]} legal
 * @property {Record<string, Message>} why
 * @property {Message} status
 * @property {TableEvent} event
 * @property {number} ply
 */

/**
 * @typedef {Position & {format: number, state: string, game: number, canUndo: boolean,
 *   tracker?: {out: string[], known: string[]}}} Screen
 */

/**
 * @typedef {object} GameResult
 * @property {"won" | "lost" | "drawn"} outcome
 * @property {boolean} resigned
 * @property {[number, number]} left
 * @property {number} counted
 * @property {number} points
 * @property {number} number
 * @property {number} first
 */

/**
 * @typedef {object} Summary
 * @property {"daily" | "match" | "game"} mode
 * @property {string} level
 * @property {string | null} date
 * @property {Rules} rules
 * @property {boolean} assisted
 * @property {boolean} mixed the computer's version changed on the way
 * @property {[number, number]} wins
 * @property {number} score
 * @property {number} bonus
 * @property {boolean} [begun] the player has made a move; absent from older saves
 * @property {boolean} over
 * @property {GameResult[]} results
 */

/** @typedef {{move: string, chance: number, exact: boolean, reason: Message | null}} Hint */
/** @typedef {{record: GameRecord, screen: Screen, summary: Summary, start?: number, hint?: Hint}} Reply */

/**
 * @typedef {object} Digest
 * @property {number | null} accuracy
 * @property {number} weight
 * @property {number} dealLuck
 * @property {number} drawLuck
 * @property {number} turningPoint
 * @property {number[]} missedWins
 * @property {number} [reviewed] how many moves, if the game was too long to look at all
 */

/**
 * @typedef {object} Verdict
 * @property {string} played
 * @property {string} best
 * @property {number} before
 * @property {number} after
 * @property {boolean} exact
 * @property {string} grade
 * @property {Message | null} reason
 */

/** @typedef {{ply: number, verdict?: Verdict}} Note */

/**
 * `screen`, `digests` and `hardScore` can always be worked out again from the record.
 * @typedef {object} Save
 * @property {number} format
 * @property {string} id
 * @property {"play" | "ranked" | "retry" | "puzzle" | "tutorial"} kind
 * @property {number} start moves made before the player sat down
 * @property {number} started
 * @property {number} updated
 * @property {number} revision
 * @property {boolean} abandoned
 * @property {GameRecord} record
 * @property {Summary} summary
 * @property {"queued" | "pending" | "verified" | "refused"} [submission]
 * @property {string} [refusal]
 * @property {string} [pending] the player's move, until Python has answered it
 * @property {string} [challenge] the link of the friend whom this daily answers
 * @property {Screen} [screen]
 * @property {Record<number, Digest>} [digests] by game, from 1
 * @property {number} [hardScore]
 */

/**
 * @typedef {object} Profile
 * @property {string | null} secret the key that scores are sent under
 * @property {string} name
 * @property {number} named when the name was last set or cleared
 * @property {string[]} others keys from other devices, whose entries are the player's too
 * @property {string[]} retired keys whose entries were deleted
 */

/** @typedef {{root: HTMLElement, signal: AbortSignal, params: URLSearchParams}} Visit */

export {};
