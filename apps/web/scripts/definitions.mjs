// A Vite plugin that adds the word games' definitions to the site. They are made from WordNet at each build.
import { definitionPages, definitionsLicence } from '../../../activities/words/scripts/definitions.mjs';

// Browsers keep these files for good, so a change to what they hold needs a new edition in the folder's name.
function makeFiles() {
  const pages = Object.entries(definitionPages());
  return new Map([
    ['wordnet-licence.txt', definitionsLicence()],
    ...pages.map(([letter, page]) => [`on-demand/wordnet-3.1-edition-2/${letter}.json`, JSON.stringify(page)]),
  ]);
}

/** @returns {import('vite').Plugin} */
export function definitions() {
  let files;
  return {
    name: 'definitions',
    generateBundle() {
      if (!/boggle|scrabble/.test(process.env.ONLY ?? 'boggle')) return;
      for (const [fileName, source] of makeFiles()) this.emitFile({ type: 'asset', fileName, source });
    },
    configureServer(server) {
      server.middlewares.use(({ url = '' }, response, next) => {
        const source = url.includes('wordnet-') && (files ??= makeFiles()).get(url.slice(1));
        return source ? response.end(source) : next();
      });
    },
  };
}
