// Only declarations: a browser fetches a face when some text is set in it.
import '@fontsource/exo-2/400.css';
import '@fontsource/exo-2/600.css';
import '@fontsource/zilla-slab/400.css';
import '@fontsource/zilla-slab/600.css';
