/* Usage: build OUTPUT.html VERSION BUILD_FOLDER
 * Bundles the page, its libraries' licences and the images into one file. Run from the top. */
import { readFileSync, writeFileSync } from 'node:fs';

import { buildSync, type Metafile } from 'esbuild';

import { KITS, sizesOf } from './guide/kits';
import { type Image, imageName } from './images';
import { LANGUAGES } from './languages';
import { readImage, stop } from './read_image';

const MOST_PAGE_BYTES = 1_000_000;

/** Every kit's, in every language. Some kits share theirs. */
function readImages(build: string): Image[] {
    const images = new Map<string, Image>();
    for (const kit of KITS) {
        for (const size of sizesOf(kit)) {
            for (const language of LANGUAGES) {
                const name = imageName(kit, size, language);
                images.set(name, images.get(name) ?? readImage(build, kit, size, language));
            }
        }
    }
    return [...images.values()];
}

/** The licence of each package that has code in the bundle. */
function licences({ inputs }: Metafile): string {
    const folders = Object.keys(inputs).flatMap(
        (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
    );
    return [...new Set(folders)]
        .sort()
        .map((folder) => {
            const text = readFileSync(`${folder}/LICENSE`, 'utf8').trim();
            return `${folder.replace(/.*node_modules\//, '')}\n\n${text}`;
        })
        .join('\n\n\n')
        .replaceAll('&', '&amp;')
        .replaceAll('<', '&lt;');
}

const [output = '', version = '', build = ''] = process.argv.slice(2);
const { outputFiles, metafile } = buildSync({
    entryPoints: ['sim/web/main.ts', 'sim/web/style.css'],
    outdir: 'unwritten',
    write: false,
    bundle: true,
    minify: true,
    metafile: true,
    target: ['es2020', 'safari15.4'],
    legalComments: 'none',
    define: { BUILT_IMAGES: JSON.stringify(readImages(build)) },
});
const bundled = (ending: string): string =>
    outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';

const parts: Record<string, string> = {
    style: `<style>${bundled('.css')}</style>`,
    script: `<script>${bundled('.js')}</script>`,
    licences: licences(metafile),
    version,
};
const page = readFileSync('sim/web/index.html', 'utf8').replace(
    /<!-- @(\w+) -->/g,
    (_, part: string) => parts[part] ?? stop(`index.html asks for @${part}, which is not made.`),
);
const bytes = Buffer.byteLength(page);
if (bytes > MOST_PAGE_BYTES) {
    stop(`The page would be ${String(bytes)} bytes, and may be ${String(MOST_PAGE_BYTES)}.`);
}
writeFileSync(output, page);
console.log(`PAGE    ${output}, ${String(bytes)} bytes`);
