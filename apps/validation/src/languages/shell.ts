import { ParseError, parse } from 'sh-syntax';
import { Positions } from '../positions.ts';
import type { Report } from '../report.ts';

export async function check(text: string): Promise<Report> {
  try {
    await parse(text, { keepComments: false });
    return { errors: [] };
  } catch (error) {
    if (!(error instanceof ParseError && error.Pos)) throw error;
    return { errors: [{ message: error.Text, offset: new Positions(text).offsetOfByte(error.Pos.Offset) }] };
  }
}
