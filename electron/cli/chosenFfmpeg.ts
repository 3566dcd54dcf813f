import { Settings } from '../services/settings/Settings';
import { USER_DATA_FOLDER } from '../services/system/appPaths';

/** The flag's, else the environment's, else the studio's. */
export async function chosenFfmpeg(flag?: string): Promise<string | undefined> {
  return flag ?? (process.env.MOYUN_FFMPEG || (await new Settings(USER_DATA_FOLDER).read()).ffmpeg);
}
