// Builds a move a word at a time, from the legal moves alone.

export class Pick {
  /** @type {string[]} */
  words = [];
  #moves;

  /** @param {string[]} legal */
  constructor(legal) {
    this.#moves = legal.map((move) => move.split(' '));
    /** The words that may come next. */
    this.next = this.#after([]);
  }

  /** @param {string[]} words */
  #after(words) {
    const longer = this.#moves.filter(
      (move) => move.length > words.length && words.every((word, index) => move[index] === word),
    );
    return new Set(longer.map((move) => move[words.length]));
  }

  /** @param {string[]} words */
  #set(words) {
    this.words = words;
    this.next = this.#after(words);
  }

  get move() {
    return this.words.join(' ');
  }

  /** Whether the words so far are a move, even if more could follow. */
  get isLegal() {
    return this.#moves.some((move) => move.join(' ') === this.move);
  }

  /**
   * Whether a move begins with this word and needs more.
   * @param {string} word
   */
  begins(word) {
    return this.#after([word]).size > 0;
  }

  /**
   * Adds a word, takes back one that is picked again, or begins another move with it.
   * @param {string} word
   * @returns {boolean} False if it fits no move, and the pick is then cleared
   */
  choose(word) {
    if (this.next.has(word)) this.#set([...this.words, word]);
    else if (this.words.at(-1) === word) this.back();
    else this.#set(this.#after([]).has(word) ? [word] : []);
    return this.words.includes(word) || this.next.has(word);
  }

  back() {
    this.#set(this.words.slice(0, -1));
  }

  clear() {
    this.#set([]);
  }
}
