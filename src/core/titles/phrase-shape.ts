import { Case } from './cases';
import { grammarOf } from './grammar';
import { Joint } from './joints';
import { Role } from './role';
import type { Vocabulary } from './vocabulary';

/** What is left of an occurrence's fit for each of these doubts. */
const doubts = { fragment: 0.3, noDeterminer: 0.7, linked: 0.7, doubtfulHead: 0.5, doubtfulAlone: 0.05 };

const isNoun = (role: Role): boolean => role >= Role.Doubtful || role === Role.Rider;

/** Judges runs of tokens as noun phrases. */
export class PhraseShape {
  private readonly word: Int32Array;
  private readonly nounFirst: boolean;
  private readonly mostWords: number;

  constructor(private readonly vocabulary: Vocabulary) {
    const { tokens, language } = vocabulary.text;
    const { nounFirst = false, mostWords = 3 } = grammarOf(language);
    this.word = tokens.word;
    this.nounFirst = nounFirst;
    this.mostWords = mostWords;
  }

  /** Whether one phrase can hold both this token and the one before it. */
  continues(token: number): boolean {
    const joint = this.joint(token);
    if (joint === Joint.Hyphen) return !this.isBarred(token) && !this.isBarred(token - 1);
    if (joint !== Joint.Space) return false;
    const before = this.role(token - 1);
    const role = this.role(token);
    if (role === Role.Linker) return isNoun(before);
    if (role === Role.Determiner) return before === Role.Linker;
    if (role === Role.Number) return before === Role.Noun && this.isName(token - 1);
    const isModifier = role === Role.Adjective || this.joint(token + 1) === Joint.Hyphen;
    if (!isModifier && !isNoun(role)) return false;
    if (before === Role.Determiner) return this.role(token - 2) === Role.Linker;
    if (before === Role.Linker || before === Role.Adjective) return true;
    if (before === Role.Plural) return false;
    if (this.joint(token - 1) === Joint.Hyphen) return true;
    if (this.nounFirst) return isNoun(before) && before !== Role.Doubtful;
    // A name after a common noun tends to start a clause: "the essay Ann wrote".
    return isNoun(before) && !isModifier && !(this.isName(token) && this.isLowerCase(token - 1));
  }

  /** From 0 to 1: how surely these tokens, each of which continues the last, are one whole noun phrase. */
  fit(first: number, last: number): number {
    if (!this.canOpen(first) || !this.canClose(last)) return 0;
    let words = 1;
    let linkers = 0;
    for (let token = first + 1; token <= last; token++) {
      if (this.joint(token) === Joint.Hyphen) continue;
      if (this.role(token) === Role.Linker) linkers++;
      else if (this.role(token) !== Role.Determiner) words++;
    }
    if (linkers > 1 || words > this.mostWords) return 0;

    let fit = linkers > 0 ? doubts.linked : 1;
    const before = this.joint(first) === Joint.Space ? this.role(first - 1) : Role.None;
    if (before === Role.Subject || before === Role.Doubtful || before === Role.Noun) fit *= doubts.fragment;
    else if (before !== Role.Determiner && before !== Role.Linker) fit *= doubts.noDeterminer;
    const runsOn = this.nounFirst ? this.joint(last + 1) === Joint.Space : this.continues(last + 1);
    if (runsOn && isNoun(this.role(last + 1))) fit *= doubts.fragment;
    if (linkers > 0 && this.role(last) === Role.Doubtful) fit *= doubts.fragment;
    if (this.role(this.nounFirst ? first : last) !== Role.Doubtful) return fit;
    return fit * (first === last ? doubts.doubtfulAlone : doubts.doubtfulHead);
  }

  private canOpen(token: number): boolean {
    if (this.joint(token) === Joint.Hyphen || this.joint(token) === Joint.Markup) return false;
    const role = this.role(token);
    return role === Role.Adjective || isNoun(role) || this.joint(token + 1) === Joint.Hyphen;
  }

  private canClose(token: number): boolean {
    if (this.joint(token + 1) === Joint.Hyphen) return false;
    const role = this.role(token);
    return (
      isNoun(role) || role === Role.Number || (this.joint(token) === Joint.Hyphen && role !== Role.Adjective)
    );
  }

  private role(token: number): Role {
    return this.vocabulary.roles[this.word[token]];
  }

  private joint(token: number): Joint {
    return this.vocabulary.joints[token];
  }

  /** Filler and the names of speakers are the content words without a role. */
  private isBarred(token: number): boolean {
    return this.role(token) <= Role.Person && this.vocabulary.text.content.termOfWord[this.word[token]] >= 0;
  }

  private isLowerCase(token: number): boolean {
    return this.vocabulary.cases[this.word[token]] === Case.Lower;
  }

  private isName(token: number): boolean {
    return !this.isLowerCase(token) && this.joint(token) !== Joint.Opening;
  }
}
