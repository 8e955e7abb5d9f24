// What an import has to say about a file before it stores anything: questions, notes and errors.
import { Refused } from "~/domain/basics/problems";

/** By the question's name. The preview keeps them in its query string, and the API takes the same. */
export type Answers = Record<string, string | undefined>;

export type Choice = { value: string; label: string; hint?: string };

/** `rows` words the first of the `count` rows that it is about. */
export type Remark = { text: string; rows?: string[]; count?: number };

export type Question = Remark & { name: string; choices: Choice[]; answer?: string };

export type Imported = { imported: number; notes: string[] };

export type RowError = { row?: number; message: string };

export const wordError = ({ row, message }: RowError): string => (row ? `Row ${row}: ${message}` : message);

export const quoted = (text: string): string => `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;

const wordRemark = ({ text, rows = [], count = 0 }: Remark, shown = rows.length): string =>
  [text, ...rows.slice(0, shown), ...(count > shown ? [`And ${count - shown} more.`] : [])].join(" ");

export class Unanswered extends Refused {
  constructor(readonly question: Question) {
    super(`Nothing was imported. ${wordRemark(question, 5)}`);
  }
}

export class Review {
  readonly questions: Question[] = [];
  readonly notes: Remark[] = [];
  readonly errors: RowError[] = [];

  constructor(readonly answers: Answers = {}) {}

  /** The answer, if it is one of the choices. Only `usual` spares the user from giving one. */
  ask(question: Question, usual?: string): string | undefined {
    const given = this.answers[question.name] ?? usual;
    const answer = question.choices.find(({ value }) => value === given)?.value;
    this.questions.push({ ...question, answer });
    return answer;
  }

  get isAsking(): boolean {
    return this.questions.some(({ answer }) => answer === undefined);
  }

  get isClear(): boolean {
    return !this.isAsking && this.errors.length === 0;
  }

  refuseUnlessClear(): void {
    const open = this.questions.find(({ answer }) => answer === undefined);
    if (open) throw new Unanswered(open);
    if (this.errors[0]) throw new Refused(`Nothing was imported. ${wordError(this.errors[0])}`);
  }

  /** All that was left out or changed, for a caller who has seen no preview. */
  get remarks(): string[] {
    const settled = this.questions.map(({ choices, answer, ...remark }) => {
      const label = choices.find(({ value }) => value === answer)?.label;
      return `${wordRemark(remark)} Done: ${label}.`;
    });
    return [...this.notes.map((note) => wordRemark(note)), ...settled];
  }
}
