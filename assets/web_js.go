package assets

import "embed"

// A browser serves nobody, so its download carries no page.
var webFiles embed.FS
