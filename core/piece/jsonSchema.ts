import { z } from 'zod';
import { pieceSchema } from './schema';

/** The JSON Schema of a piece file, for editors to complete and check against. */
export function pieceJsonSchema(): object {
  const { $schema, ...schema } = z.toJSONSchema(pieceSchema, {
    io: 'input',
    reused: 'ref',
    override({ zodSchema, jsonSchema }) {
      // The first of some settings may be written alone, which a schema does not learn from a preprocess.
      const inner = (zodSchema instanceof z.ZodPrefault || zodSchema instanceof z.ZodOptional) && zodSchema.unwrap();
      if (!(inner instanceof z.ZodPipe)) return;
      const lead = Object.values((inner.out as z.ZodObject).shape)[0].unwrap();
      const inFull = { ...jsonSchema };
      for (const key of Object.keys(jsonSchema)) delete jsonSchema[key];
      jsonSchema.anyOf = [lead instanceof z.ZodEnum ? { enum: lead.options } : { type: 'string' }, inFull];
    },
  });
  return { $schema, title: 'Moyun piece', ...schema };
}
