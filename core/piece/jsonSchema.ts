import { z } from 'zod';
import { CURRENT_VERSION } from './migrate';
import { pieceSchema } from './schema';

/** The JSON Schema of a piece file, for editors to complete and check against. */
export function pieceJsonSchema(): object {
  const { $schema, ...schema } = z.toJSONSchema(pieceSchema, {
    io: 'input',
    reused: 'ref',
    override({ zodSchema, jsonSchema }) {
      // A file of an earlier version has the same shape, as far as an editor can tell.
      if (zodSchema === pieceSchema.shape.version) {
        delete jsonSchema.const;
        Object.assign(jsonSchema, { type: 'integer', minimum: 1, maximum: CURRENT_VERSION });
      }
      // The first of some settings may be written alone, which a schema does not learn from a preprocess.
      const inner = (zodSchema instanceof z.ZodPrefault || zodSchema instanceof z.ZodOptional) && zodSchema.unwrap();
      if (!(inner instanceof z.ZodPipe && inner.out instanceof z.ZodObject)) return;
      const lead = Object.values(inner.out.shape)[0].unwrap();
      const inFull = { ...jsonSchema };
      for (const key of Object.keys(jsonSchema)) delete jsonSchema[key];
      jsonSchema.anyOf = [lead instanceof z.ZodEnum ? { enum: lead.options } : { type: 'string' }, inFull];
    },
  });
  return { $schema, title: 'Moyun piece', ...schema };
}
