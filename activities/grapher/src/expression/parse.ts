import { countOf } from '@tortile/engine/rules';
import { quote } from '@tortile/read';
import { grapherLimits } from '../limits.ts';
import { suggestionFor } from './advice.ts';
import { type Callable, constants, functions } from './library.ts';
import { comparisons, negate, operators } from './operations.ts';
import { placeOfX, Program } from './program.ts';
import { errorAt, type Token, tokenise } from './tokens.ts';

/** A part of an expression: the place of its value in the program, and how it reads in Python. */
interface Term {
  readonly place: number;
  readonly text: string;
  /** Set if the text ends in a power that was not typed as `**`, and so needs brackets before another. */
  readonly isRaised?: boolean;
}

const closed = (term: Term): Term => (term.isRaised ? { place: term.place, text: `(${term.text})` } : term);

/** Python's grammar, loosest rule first, with the shorthands of handwriting: `2x`, `x²`, `|x|` and `sin x`. */
class Parser {
  readonly program: Program = new Program();
  private readonly source: string;
  private readonly allowsX: boolean;
  private readonly next: () => Token;
  private token: Token;
  private depth: number = 0;
  /** Straight inside `|…|`, a bar closes; anywhere else it opens. */
  private inBars: boolean = false;

  constructor(source: string, allowsX: boolean) {
    this.source = source;
    this.allowsX = allowsX;
    this.next = tokenise(source);
    this.token = this.next();
  }

  whole(): Term {
    if (this.token.type === 'end')
      this.fail(`this is empty. Type ${this.allowsX ? 'a function such as x**2' : 'a number'}.`);
    const term = this.conditional();
    if (this.sees(')')) this.fail('this ")" closes nothing. Remove it, or add a "(" before it.');
    if (this.sees(',')) this.fail('a comma only separates arguments. Write decimals with a point, as in 1.5.');
    if (!this.sees('')) this.expected('an operator such as * or +');
    return term;
  }

  private conditional(): Term {
    const chosen = this.either();
    if (!this.sees('if')) return chosen;
    return this.nested(() => {
      const test = this.either();
      if (!this.sees('else')) this.expected('"else" and a value');
      this.take();
      const other = this.conditional();
      const place = this.program.choose(test.place, chosen.place, other.place);
      return { place, text: `${chosen.text} if ${test.text} else ${other.text}` };
    });
  }

  private either(): Term {
    return this.chain(
      ['or'],
      () => this.both(),
      (a, b) => this.program.choose(a, a, b),
    );
  }

  private both(): Term {
    return this.chain(
      ['and'],
      () => this.negation(),
      (a, b) => this.program.choose(a, b, a),
    );
  }

  private negation(): Term {
    if (!this.sees('not')) return this.comparison();
    const { place, text } = this.nested(() => this.negation());
    return { place: this.program.apply(comparisons['=='], place, this.program.constant(0)), text: `not ${text}` };
  }

  /** `a < b < c` is `a < b and b < c`. */
  private comparison(): Term {
    let middle: number | undefined;
    return this.chain(
      Object.keys(comparisons),
      () => this.sum(),
      (soFar, right, symbol) => {
        const test = this.program.apply(comparisons[symbol], middle ?? soFar, right);
        const place = middle === undefined ? test : this.program.choose(soFar, test, soFar);
        middle = right;
        return place;
      },
    );
  }

  private sum(): Term {
    return this.chain(
      ['+', '-'],
      () => this.product(),
      (a, b, symbol) => this.program.apply(operators[symbol], a, b),
    );
  }

  private product(): Term {
    let term = this.signed();
    for (;;) {
      if (this.sees('*', '/', '//', '%')) term = this.join(term, this.take().text, this.signed());
      else if (this.token.type === 'name' || this.sees('(') || (this.sees('|') && !this.inBars))
        term = this.join(term, '*', this.power());
      else return term;
    }
  }

  private signed(): Term {
    if (!this.sees('-', '+')) return this.power();
    const sign = this.token.text;
    const { place, text } = this.nested(() => this.signed());
    return { place: sign === '-' ? this.program.apply(negate, place) : place, text: sign + text };
  }

  private power(): Term {
    let base = this.atom();
    if (this.token.type === 'exponent') base = this.raised(base, this.number());
    return this.sees('**')
      ? this.join(
          closed(base),
          '**',
          this.nested(() => this.signed()),
        )
      : base;
  }

  private raised(base: Term, exponent: Term): Term {
    return { ...this.join(closed(base), '**', exponent), isRaised: true };
  }

  private atom(): Term {
    const { token } = this;
    if (token.type === 'number') return this.number();
    if (token.type === 'name') return this.name();
    if (this.sees('|')) return this.call('abs', token, this.bracketed('|', false));
    if (!this.sees('(')) this.expected('a number, x or a function');
    const [{ place, text }] = this.bracketed(')', false);
    return { place, text: `(${text})` };
  }

  private number(): Term {
    const { text } = this.take();
    return { place: this.program.constant(Number(text.replaceAll('_', ''))), text };
  }

  private name(): Term {
    const { token } = this;
    const { text } = token;
    const value = constants.get(text);
    if (text === 'x' && !this.allowsX) this.fail('this must be a number, such as 2*pi. It cannot depend on x.');
    if (text === 'x' || value !== undefined) {
      this.take();
      return { place: value === undefined ? placeOfX : this.program.constant(value), text };
    }
    if (!functions.has(text)) this.fail(`unknown name ${quote(text)}.${suggestionFor(text)}`);
    this.take();
    const exponent = this.exponentOfFunction(text);
    const applied = this.application(token);
    return exponent ? this.raised(applied, exponent) : applied;
  }

  /** The 2 of `sin^2(x)` or `sin²x`. A negative one is refused, since it may mean the inverse or the reciprocal. */
  private exponentOfFunction(name: string): Term | undefined {
    if (this.sees('**')) this.take();
    else if (this.token.type !== 'exponent') return undefined;
    const isBracketed = this.sees('(') && Boolean(this.take());
    if (this.token.text.startsWith('-')) {
      const inverse = functions.has(`a${name}`) ? `a${name}(x) for the inverse, or ` : '';
      this.fail(
        `a negative power of ${name} can be read in two ways. Write ${inverse}1/${name}(x) for the reciprocal.`,
      );
    }
    if (this.token.type !== 'number' && this.token.type !== 'exponent') this.expected(`a number, as in ${name}^2(x)`);
    const exponent = this.number();
    if (isBracketed && !this.sees(')')) this.expected('")"');
    if (isBracketed) this.take();
    return exponent;
  }

  private application(token: Token): Term {
    const { text } = token;
    if (this.sees('(')) return this.call(text, token, this.bracketed(')', true));
    if (!this.sees('|') && this.token.type !== 'number' && this.token.type !== 'name')
      this.fail(`${text} needs brackets straight after it, as in ${text}(x) or ${text}(x)**2.`, token);
    return this.call(text, token, [this.deeper(() => this.bareArgument())]);
  }

  /** `sin 2x cos x` is `sin(2*x)*cos(x)`. */
  private bareArgument(): Term {
    let term = this.power();
    while (this.token.type === 'name' && !functions.has(this.token.text)) term = this.join(term, '*', this.power());
    return term;
  }

  private call(name: string, token: Token, terms: readonly Term[]): Term {
    const { least, most, build } = functions.get(name) as Callable;
    if (terms.length < least || terms.length > most) {
      const wanted = least === most ? countOf(least, 'argument') : `${least} or ${most > 2 ? 'more' : most} arguments`;
      this.fail(`${name} takes ${wanted}, but has ${terms.length} here.`, token);
    }
    const place = build(
      this.program,
      terms.map((term) => term.place),
    );
    return { place, text: `${name === 'ln' ? 'log' : name}(${terms.map((term) => term.text).join(', ')})` };
  }

  private bracketed(closer: string, isList: boolean): Term[] {
    const { token: opener, inBars } = this;
    this.inBars = closer === '|';
    const terms = [this.nested(() => this.conditional())];
    while (isList && this.sees(',')) {
      this.take();
      if (!this.sees(closer)) terms.push(this.deeper(() => this.conditional()));
    }
    if (this.sees('')) this.fail(`this "${opener.text}" is never closed. Add a "${closer}".`, opener);
    if (!this.sees(closer)) this.expected(`an operator or "${closer}"`);
    this.take();
    this.inBars = inBars;
    return terms;
  }

  private chain(
    symbols: string[],
    operand: () => Term,
    combine: (a: number, b: number, symbol: string) => number,
  ): Term {
    let term = operand();
    while (this.sees(...symbols)) {
      const symbol = this.take().text;
      const right = operand();
      term = { place: combine(term.place, right.place, symbol), text: `${term.text} ${symbol} ${right.text}` };
    }
    return term;
  }

  private join(left: Term, symbol: string, right: Term): Term {
    return {
      place: this.program.apply(operators[symbol], left.place, right.place),
      text: left.text + symbol + right.text,
    };
  }

  /** Takes the token that opens a level, and reads what is inside it. */
  private nested(read: () => Term): Term {
    return this.deeper(() => (this.take(), read()));
  }

  private deeper(read: () => Term): Term {
    if (++this.depth > grapherLimits.nesting)
      this.fail(`this is nested more than ${grapherLimits.nesting} levels deep. Simplify it.`);
    const term = read();
    this.depth--;
    return term;
  }

  private sees(...symbols: string[]): boolean {
    return symbols.includes(this.token.text);
  }

  private take(): Token {
    const { token } = this;
    this.token = this.next();
    return token;
  }

  private expected(what: string): never {
    this.fail(`expected ${what}, but ${this.sees('') ? 'the expression ends' : `found ${quote(this.token.typed)}`}.`);
  }

  private fail(message: string, token: Token = this.token): never {
    throw errorAt(this.source, token.at, message);
  }
}

/** An expression's steps, the place of its result among them, and how it reads in Python. */
export function parse(source: string, allowsX: boolean): Term & Pick<Program, 'steps' | 'powers'> {
  const parser = new Parser(source, allowsX);
  return { ...parser.whole(), steps: parser.program.steps, powers: parser.program.powers };
}
